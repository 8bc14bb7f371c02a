"""MINDJOB cards by kind: speed, accuracy, the wrong answers given, and what is provably weak."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import exp, log, sqrt
from statistics import fmean, median, quantiles

from msgspec import Struct

from trainer.games.mindjob.cards import SWEAR
from trainer.games.mindjob.settings import CardKind
from trainer.games.mindjob.trials import Trial

TRAINABLE: tuple[CardKind, ...] = ("background", "ink", "word", "f-bomb", "switch")

# A difference between two kinds of card barely repeats at 48 cards, and does at several hundred.
FEWEST_CARDS = 480
FEWEST_OF_A_KIND = 40
Z_WEAK = 2.58
"""One-sided 5%, shared among ten tests: speed and accuracy on each of five kinds."""
SLOWER_BY = 0.04


class KindFigures(Struct, frozen=True):
    cards: int
    median_rt_ms: float | None
    accuracy: float | None


class Weakness(Struct, frozen=True):
    kind: CardKind
    evidence: str
    z: float


def classified(trials: Sequence[Trial]) -> Iterator[tuple[Trial, set[str]]]:
    """Each answered card with the kinds it is of. A pause breaks the chain from the card before."""
    before = None
    for trial in trials:
        if trial.outcome == "void":
            before = None
            continue
        kinds: set[str] = {trial.rule}
        if trial.role == "f-bomb":
            kinds.add("f-bomb")
        if before and before.missed:
            kinds.add("after-error")
        if before and "word" not in (before.rule, trial.rule):
            kinds.add("switch" if before.rule != trial.rule else "repeat")
        yield trial, kinds
        before = trial


def blunder(trial: Trial) -> str | None:
    """What went wrong with a card, if anything did."""
    if trial.outcome != "wrong":
        return {"timeout": "too slow", "early": "too soon"}.get(trial.outcome)
    if trial.role == "f-bomb" and trial.answer == trial.spoken:
        return "said the F-bomb"
    if trial.answer != SWEAR and trial.answer in (trial.spoken, trial.word.lower()):
        return "read the word"
    if trial.answer in (trial.ink, trial.background):
        return "named a color on a swear word" if trial.rule == "word" else "named the other color"
    return "another key"


class Breakdown:
    def __init__(self, runs: Sequence[Sequence[Trial]]) -> None:
        self._runs = [list(classified(trials)) for trials in runs]
        self._cards = [pair for run in self._runs for pair in run]
        self.cards = len(self._cards)
        self.rts_ms = _rts([trial for trial, _ in self._cards])
        self.blunders = Counter(filter(None, (blunder(trial) for trial, _ in self._cards)))

    def figures(self, kind: str) -> KindFigures:
        trials = [trial for trial, kinds in self._cards if kind in kinds]
        times = _rts(trials)
        accuracy = len(times) / len(trials) if trials else None
        return KindFigures(len(trials), median(times) if times else None, accuracy)

    @property
    def spread_ms(self) -> tuple[float, float] | None:
        """The 10th and 90th percentiles."""
        if len(self.rts_ms) < 2:
            return None
        deciles = quantiles(self.rts_ms, n=10, method="inclusive")
        return deciles[0], deciles[-1]

    @property
    def weaknesses(self) -> list[Weakness]:
        """The clearest first."""
        if self.cards < FEWEST_CARDS:
            return []
        # Each time is taken against its own run's, so that a slow day is not a slow kind of card.
        cards = []
        for run in self._runs:
            usual = fmean(map(log, _rts([trial for trial, _ in run]) or [1]))
            cards += [(None if t.missed else log(t.rt_ms or 1) - usual, kinds) for t, kinds in run]
        found = (_weakness(kind, cards) for kind in TRAINABLE)
        return sorted(filter(None, found), key=lambda weakness: -weakness.z)


def _rts(trials: list[Trial]) -> list[float]:
    return [trial.rt_ms for trial in trials if trial.outcome == "correct" and trial.rt_ms]


def _weakness(kind: CardKind, cards: list[tuple[float | None, set[str]]]) -> Weakness | None:
    """`cards` holds the relative log time of each right answer, and None for each miss."""
    these = [time for time, kinds in cards if kind in kinds]
    rest = [
        t for t, kinds in cards if ("repeat" in kinds if kind == "switch" else kind not in kinds)
    ]
    times, other_times = ([t for t in group if t is not None] for group in (these, rest))
    if min(len(these), len(rest)) < FEWEST_OF_A_KIND:
        return None
    found = []
    missed, others_missed = these.count(None) / len(these), rest.count(None) / len(rest)
    pooled = (these + rest).count(None) / len(these + rest)
    if missed > others_missed:
        # The half card is a continuity correction: misses are few, and the test would flatter them.
        scale = 1 / len(these) + 1 / len(rest)
        z = (missed - others_missed - scale / 2) / sqrt(pooled * (1 - pooled) * scale)
        found.append(Weakness(kind, f"{missed:.0%} missed, against {others_missed:.0%}", z))
    if times and other_times and (slower := fmean(times) - fmean(other_times)) > SLOWER_BY:
        spread = fmean(time * time for time in times + other_times)
        z = slower / sqrt(spread * (1 / len(times) + 1 / len(other_times)))
        found.append(Weakness(kind, f"{exp(slower) - 1:.0%} slower than the rest", z))
    return max((each for each in found if each.z > Z_WEAK), key=lambda each: each.z, default=None)
