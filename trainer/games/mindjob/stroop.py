"""The classic Stroop test: name the ink, whether the word agrees, says nothing, or disagrees."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import sqrt
from random import Random
from statistics import fmean
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct
from msgspec.structs import asdict, astuple

from trainer.chance import stream
from trainer.games.mindjob.cards import Card, Deck, printed
from trainer.games.mindjob.colors import BLACK, Color
from trainer.games.mindjob.drill import Drill
from trainer.games.mindjob.settings import CardSettings, DrillSettings
from trainer.games.mindjob.trials import Trial

Condition = Literal["congruent", "neutral", "incongruent"]
CONDITIONS: tuple[Condition, ...] = get_args(Condition)
INKS: dict[str, tuple[Color, ...]] = {
    "standard": ("red", "yellow", "green", "blue"),
    "colorblind": ("red", "yellow", "blue", "white"),
}
BLOCK = 12
"""Each ink once in each condition."""
STANDARD_CARDS = 96
NEUTRAL = "XXXXX"
DEADLINE_MS = 4000
"""Long, since a deadline cuts the slow answers off, and most of those are on conflict cards."""
PEOPLE_MS = 55
"""107 people with keys: Hedge, Powell and Sumner (2018), second sitting, 0.3 to 1.4 s."""


class StroopSettings(CardSettings, frozen=True):
    cards: Annotated[int, Meta(ge=1, le=1_000_000)] = STANDARD_CARDS
    answer: Literal["keys", "voice"] = "keys"


class StroopTrial(Trial, frozen=True, kw_only=True):
    condition: Condition


def with_condition(trial: Trial) -> StroopTrial:
    named: dict[str | None, Condition] = {trial.ink: "congruent", None: "neutral"}
    return StroopTrial(**asdict(trial), condition=named.get(trial.word_color, "incongruent"))


def stroop_drill(settings: StroopSettings, decks: Sequence[Deck], seed: int) -> Drill:
    drill = DrillSettings(
        palette=settings.palette,
        cards=settings.cards,
        deadline_ms=DEADLINE_MS,
        answer=settings.answer,
    )
    return Drill(drill, decks, seed, StroopDealer(settings, decks, stream(seed, "cards")))


class StroopDealer:
    """A word appears as often in one other ink as in its own, so it predicts no answer better."""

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
        """As late as it can lie between two other answers."""
        line = [self._last, *self._cards, None]
        free = [
            at
            for at, pair in enumerate(pairwise(line))
            if all(each is None or each.ink != card.ink for each in pair)
        ]
        self._cards.insert(max(free, default=len(self._cards)), card)


class Times(Struct, frozen=True):
    """The right answers of one condition, as sums that can be added over tests."""

    count: int = 0
    total_ms: float = 0
    squares: float = 0
    """Around the mean of their own test."""
    freedom: int = 0

    @classmethod
    def of(cls, trials: Iterable[StroopTrial], condition: Condition) -> "Times":
        times = [t.rt_ms or 0 for t in trials if (t.condition, t.outcome) == (condition, "correct")]
        mean = fmean(times or [0])
        squares = sum((each - mean) ** 2 for each in times)
        return cls(len(times), sum(times), squares, max(len(times) - 1, 0))

    @classmethod
    def pooled(cls, parts: Iterable["Times"]) -> "Times":
        return cls(*map(sum, zip(astuple(cls()), *map(astuple, parts), strict=True)))

    @property
    def mean_ms(self) -> float | None:
        return self.total_ms / self.count if self.count else None


class Interference(Struct, frozen=True):
    ms: float
    interval: tuple[float, float] | None

    @property
    def clear(self) -> bool:
        """Whether it can be told from none."""
        return self.interval is not None and not self.interval[0] <= 0 <= self.interval[1]


def interference(congruent: Times, incongruent: Times) -> Interference | None:
    """With Welch's 95% interval. A slow day slows both kinds alike, and so does not widen it."""
    if congruent.mean_ms is None or incongruent.mean_ms is None:
        return None
    effect_ms, both = incongruent.mean_ms - congruent.mean_ms, (congruent, incongruent)
    if (freedom := min(each.freedom for each in both)) < 2:
        return Interference(effect_ms, None)
    error_ms = sqrt(sum(each.squares / each.freedom / each.count for each in both))
    reach_ms = error_ms * (1.96 + 1.2 / freedom + 1.4 / freedom**2)  # Student's t
    return Interference(effect_ms, (effect_ms - reach_ms, effect_ms + reach_ms))
