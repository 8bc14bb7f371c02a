"""What the two MINDJOB games share: decks, keys, colors and the lesson."""

from collections.abc import Mapping, Sequence
from typing import Self, TypeVar, cast

from msgspec.structs import replace

from trainer.activities.mindjob.answers import CardSet
from trainer.activities.mindjob.figures import CardSessionT
from trainer.errors import Refusal
from trainer.games.mindjob.cards import Deck
from trainer.games.mindjob.optional import RULES
from trainer.games.mindjob.rules_in_play import offered
from trainer.games.mindjob.settings import CardSettings
from trainer.play.options import Checklist, Option, simple
from trainer.play.setup import Setup
from trainer.storage import decks as deck_files
from trainer.storage.config import answer_keys
from trainer.storage.store import Store
from trainer.terminal import abilities
from trainer.ui import letters

CardSettingsT = TypeVar("CardSettingsT", bound=CardSettings)


class CardSetup(Setup[CardSettingsT, CardSessionT]):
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

    @classmethod
    def like(cls, session: CardSessionT) -> Self | None:
        try:
            decks = deck_files.load_all(session.settings.decks)
        except Refusal:
            return None
        if not decks or not set(session.settings.rules) <= RULES.keys():
            return None
        settings = replace(session.settings, decks=tuple(deck.name for deck in decks))
        return cls(cast(CardSettingsT, settings), decks)

    def check_terminal(self) -> None:
        abilities.require_colors()

    def change(self, settings: CardSettingsT) -> None:
        decks = [self._decks[name] for name in sorted(settings.decks)]
        self.card_set = CardSet.of(decks, settings.palette, answer_keys(settings.keys))
        self.settings, self.game_keys = settings, list(self.card_set.keys.values())

    def options(self) -> list[Option]:
        usable = {name: deck for name, deck in deck_files.load_each().items() if deck}
        self._decks = usable | self._decks
        return deck_options(self._decks)

    def prepare(self, store: Store) -> None:
        self.check_terminal()
        for deck in self.card_set.decks:
            for word in deck.words[:40]:
                letters.big(word.text, self.card_set.width - 4)


def deck_options(decks: Mapping[str, Deck]) -> list[Option]:
    items = {
        name: (name, deck.title + ": it has real swear words" * deck.explicit)
        for name, deck in decks.items()
    }
    palettes = {"standard": "Six colors.", "colorblind": "Red, yellow, blue and white."}
    layouts = {"initials": "r o y g b p, and s", "home-row": "a s d f j k, and l"}
    return [
        Checklist("Decks", "decks", items, may_be_empty=False),
        simple("Palette", "palette", palettes),
        simple("Keys", "keys", layouts),
    ]


def rule_checklist(card_set: CardSet, *, for_drill: bool) -> Checklist:
    ids = offered(for_drill=for_drill)
    items = {rule: (card_set.rule_title(rule), card_set.rule_summary(rule)) for rule in ids}
    return Checklist("Optional rules", "rules", items)
