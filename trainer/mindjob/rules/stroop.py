"""The classic Stroop test: name the ink, whether the word agrees, says nothing, or disagrees."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random
from typing import Annotated, Literal, get_args

from msgspec import Meta
from msgspec.structs import asdict

from trainer.chance import stream
from trainer.mindjob.rules.cards import BLACK, Card, Color, Deck, printed
from trainer.mindjob.rules.drill import Drill
from trainer.mindjob.rules.settings import CARD_COUNTS, CardSettings, DrillSettings, answer_setting
from trainer.mindjob.rules.trials import Trial
from trainer.setting import Flag, Row, Setting
from trainer.ui.words import count_of

Condition = Literal["congruent", "neutral", "incongruent"]
CONDITIONS: tuple[Condition, ...] = get_args(Condition)
INKS: dict[str, tuple[Color, ...]] = {
    "standard": ("red", "yellow", "green", "blue"),
    "colorblind": ("red", "yellow", "blue", "white"),
}
BLOCK = 12
"""The number of cards in which each ink comes once in each condition."""
STANDARD_CARDS = 96
NEUTRAL = "XXXXX"
DEADLINE_MS = 4000
"""The deadline is long because it cuts off slow answers, most of which are on incongruent cards."""
PEOPLE_AT_FIRST_MS, PEOPLE_LATER_MS = 86, 63
"""The mean Stroop effect of 107 people who answered by key, in their first and second sittings.

It is computed from all their right answers, in the data of Hedge, Powell and Sumner (2018).
"""

_CARDS = Setting(
    flag=Flag(
        "--cards", CARD_COUNTS, "N", "How many cards, best a multiple of 12. Default: {default}."
    ),
    row=Row("Length", (48, 96, 192), words=lambda cards: count_of(cards, "card")),
    condition=None,
)


class StroopSettings(CardSettings, frozen=True):
    cards: Annotated[int, Meta(ge=1, le=1_000_000), _CARDS] = STANDARD_CARDS
    answer: Annotated[Literal["keys", "voice"], answer_setting("keys", "voice")] = "keys"


class StroopTrial(Trial, frozen=True, kw_only=True):
    """A trial of the Stroop test, with its condition."""

    condition: Condition


def with_condition(trial: Trial) -> StroopTrial:
    condition: Condition = "incongruent"
    if trial.word_color is None:
        condition = "neutral"
    elif trial.word_color == trial.ink:
        condition = "congruent"
    return StroopTrial(**asdict(trial), condition=condition)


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
            # Four inks and three conditions cycle together, so twelve cards hold every pair.
            ink, other = inks[at % 4], inks[(at + 1) % 4]
            deck = at // BLOCK % len(decks)
            condition = CONDITIONS[at % 3]
            if condition == "neutral":
                return Card(word=NEUTRAL, ink=ink, background=BLACK, deck=decks[deck].name)
            named_color = ink if condition == "congruent" else other
            return printed(words[deck][named_color], ink, BLACK)

        self._cards: list[Card] = []
        while len(self._cards) < settings.cards:
            dealt = len(self._cards)
            # The last block also takes any cards that would not fill another block.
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
