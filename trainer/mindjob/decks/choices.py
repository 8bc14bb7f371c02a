"""How the player sees and answers the cards of MINDJOB, kept beside the sessions."""

from typing import ClassVar

from trainer.mindjob.rules.cards import Palette, ShortText
from trainer.mindjob.rules.settings import DeckFiles, Layout, WayToAnswer
from trainer.storage.state_files import StateFile


class CardChoices(StateFile, frozen=True):
    """The decks, palette, keys and way to answer that the player chose.

    An empty one is unchosen.
    """

    FILE: ClassVar[str] = "cards.json"

    decks: tuple[ShortText, ...] = ()
    deck_files: DeckFiles = ()
    palette: Palette | None = None
    keys: Layout | None = None
    answer: WayToAnswer | None = None
