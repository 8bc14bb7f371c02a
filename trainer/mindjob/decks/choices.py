"""The cards that the player has chosen, and which decks may be dealt without being chosen."""

from collections.abc import Collection
from functools import cache
from typing import ClassVar

from trainer.mindjob.decks.files import built_in, find_again, load
from trainer.mindjob.rules.cards import Deck, Palette, ShortText
from trainer.mindjob.rules.settings import CardSettings, DeckFiles, Layout, WayToAnswer
from trainer.storage.state_files import StateFile


class CardChoices(StateFile, frozen=True):
    """The decks, palette, keys and way to answer that the player chose.

    A field is empty or None if the player has not chosen it.
    """

    FILE: ClassVar[str] = "cards.json"

    decks: tuple[ShortText, ...] = ()
    deck_files: DeckFiles = ()
    palette: Palette | None = None
    keys: Layout | None = None
    answer: WayToAnswer | None = None


def is_mild(deck: Deck) -> bool:
    """Return whether a deck is free of real swear words, as far as the trainer can tell.

    A player's own deck may have such words without saying that it is explicit, so its words are
    also compared with those of the built-in explicit decks.
    """
    if deck.explicit:
        return False
    if deck.name in built_in():
        return True
    return not any(word.text in _explicit_words() for word in deck.words)


def is_chosen_or_mild(settings: CardSettings, chosen: Collection[str]) -> bool:
    """Return whether every deck of these settings is named in `chosen` or known to be mild."""
    for name in settings.decks:
        if name in chosen:
            continue
        found = find_again(name, settings.deck_files)
        if found is None:
            return False
        _, deck = found
        if not is_mild(deck):
            return False
    return True


@cache
def _explicit_words() -> frozenset[str]:
    """Return the swear words that are in a built-in explicit deck and in no mild one."""
    explicit: set[str] = set()
    mild: set[str] = set()
    for name in built_in():
        deck = load(name)
        swears = {word.text for word in deck.words if word.role != "color"}
        if deck.explicit:
            explicit |= swears
        else:
            mild |= swears
    return frozenset(explicit - mild)
