"""The cards of a Stroop test, in their order."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random

from trainer.chance import stream
from trainer.mindjob.rules.cards import Card, Deck, printed
from trainer.mindjob.rules.colors import BLACK
from trainer.mindjob.rules.drill import Drill
from trainer.mindjob.rules.settings import DrillSettings
from trainer.mindjob.rules.stroop import (
    BLOCK,
    CONDITIONS,
    DEADLINE_MS,
    INKS,
    NEUTRAL,
    StroopSettings,
)


def stroop_drill(settings: StroopSettings, decks: Sequence[Deck], seed: int) -> Drill:
    drill = DrillSettings(
        palette=settings.palette,
        cards=settings.cards,
        deadline_ms=DEADLINE_MS,
        answer=settings.answer,
    )
    return Drill(drill, decks, seed, StroopDealer(settings, decks, stream(seed, "cards")))


class StroopDealer:
    """Deals a Stroop test's cards in shuffled blocks, with no ink twice running.

    A word appears as often in one other ink as in its own, so it gives no hint of the answer.
    """

    def __init__(self, settings: StroopSettings, decks: Sequence[Deck], rng: Random) -> None:
        inks = rng.sample(INKS[settings.palette], 4)
        words = [{word.color: word for word in deck.words} for deck in decks]

        def card(at: int) -> Card:
            ink, other, deck = inks[at % 4], inks[(at + 1) % 4], at // BLOCK % len(decks)
            if CONDITIONS[at % 3] == "neutral":
                return Card(word=NEUTRAL, ink=ink, background=BLACK, deck=decks[deck].name)
            return printed(words[deck][other if at % 3 else ink], ink, BLACK)

        self._cards: list[Card] = []
        while (dealt := len(self._cards)) < settings.cards:
            end = dealt + BLOCK if dealt + 2 * BLOCK <= settings.cards else settings.cards
            block = [card(at) for at in range(dealt, end)]
            rng.shuffle(block)
            while any(a.ink == b.ink for a, b in pairwise(self._cards[-1:] + block)):
                rng.shuffle(block)
            self._cards += block
        self._last: Card | None = None

    def next_card(self, *, last_card: bool = False) -> Card:
        self._last = self._cards.pop(0)
        return self._last

    def put_back(self, card: Card) -> None:
        """Put a card back at the last place where neither neighbor has its ink."""
        line = [self._last, *self._cards, None]
        free = [
            at
            for at, pair in enumerate(pairwise(line))
            if all(neighbor is None or neighbor.ink != card.ink for neighbor in pair)
        ]
        self._cards.insert(max(free, default=len(self._cards)), card)
