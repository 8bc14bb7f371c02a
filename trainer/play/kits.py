"""What the two MINDJOB games share: decks, keys, colors and the lesson."""

from collections.abc import Sequence
from typing import TypeVar

from trainer.games.mindjob.cards import Deck
from trainer.games.mindjob.settings import CardSettings
from trainer.play import choices
from trainer.play.activity import Activity, SessionT
from trainer.play.options import Option
from trainer.screens.answers import Kit
from trainer.storage import decks as deck_files
from trainer.storage.config import answer_keys
from trainer.storage.store import Store
from trainer.terminal import abilities
from trainer.ui import letters

CardSettingsT = TypeVar("CardSettingsT", bound=CardSettings)


class CardActivity(Activity[CardSettingsT, SessionT]):
    def __init__(
        self,
        settings: CardSettingsT,
        decks: Sequence[Deck],
        seed: int | None = None,
        watch: bool = False,
    ) -> None:
        super().__init__(settings, seed, watch)
        self._decks = {deck.name: deck for deck in decks}
        self.change(settings)

    def change(self, settings: CardSettingsT) -> None:
        decks = [self._decks[name] for name in sorted(settings.decks)]
        self.kit = Kit.of(decks, settings.palette, answer_keys(settings.keys))
        self.settings, self.game_keys = settings, list(self.kit.keys.values())

    def options(self) -> list[Option]:
        usable = {name: deck for name, deck in deck_files.load_each().items() if deck}
        self._decks = usable | self._decks
        return choices.for_cards(self._decks)

    def prepare(self, store: Store) -> None:
        abilities.require_colors()
        for deck in self.kit.decks:
            for word in deck.words[:40]:
                letters.big(word.text, self.kit.width - 4)
