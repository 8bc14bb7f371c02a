"""MINDJOB cards by kind: speed, accuracy, the wrong answers given, and what is provably weak."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from math import exp, log, sqrt
from statistics import fmean, median, pvariance, quantiles
from typing import NamedTuple

from msgspec import Struct

from trainer.mindjob.mistakes import counts_by_name, mistake_in_answer
from trainer.mindjob.rules.settings import CardKind
from trainer.mindjob.rules.trials import Trial
from trainer.progress.runs import Data

# A difference between two kinds of card barely repeats at 48 cards, and does at several hundred.
FEWEST_CARDS = 480
FEWEST_OF_A_KIND = 40
Z_WEAK = 2.58
"""The z for a one-sided 5% level with a Bonferroni correction for ten tests.

Those are speed and accuracy on each of five kinds of card.
"""
LATELY = 400
"""Half of a weakness must still show in this many of the latest cards, or it counts as cured."""


class Baseline(NamedTuple):
    """What a kind of card is compared with, and how much worse it is for ordinary players."""

    against: str
    slower: float = 0.06
    """The share by which these cards are usually slower."""
    misses: float = 1.4
    """The factor by which they are usually missed more often."""


USUAL: dict[CardKind, Baseline] = {
    "background": Baseline("other cards"),
    "ink": Baseline("other cards"),
    "word": Baseline("other cards"),
    "f-bomb": Baseline("other cards", 0.1, 2.5),
    "switch": Baseline("a repeat", 0.14, 1.6),
}


RelativeTimes = list[tuple[float | None, set[str]]]
"""For each card: its log time minus its run's mean (None for a miss), and its kinds."""


class Answers(NamedTuple):
    """The speed and accuracy of some answers: on one kind of card, in a run, or in many runs."""

    cards: int
    right: int
    median_rt_ms: float | None

    @classmethod
    def of(cls, trials: Sequence[Trial]) -> "Answers":
        times_ms = right_times_ms(trials)
        cards = sum(trial.outcome != "void" for trial in trials)
        return cls(cards, len(times_ms), median_ms(times_ms))

    @property
    def accuracy(self) -> float | None:
        return share_right(self.right, self.cards)

    def as_json(self) -> Data:
        return {"median_rt_ms": self.median_rt_ms, "accuracy": self.accuracy}


def right_times_ms(trials: Iterable[Trial]) -> list[float]:
    """The reaction times of the right answers. No figure of speed counts any other answer."""
    return [trial.rt_ms or 0 for trial in trials if trial.outcome == "correct"]


def median_ms(times_ms: Sequence[float]) -> float | None:
    return median(times_ms) if times_ms else None


def share_right(right: int, cards: int) -> float | None:
    return right / cards if cards else None


class Weakness(Struct, frozen=True):
    """A kind of card on which the player does worse than is usual, with the evidence and its z."""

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


class Breakdown:
    """The cards of some runs by kind, with significance tests for the player's weak spots."""

    def __init__(self, runs: Sequence[Sequence[Trial]]) -> None:
        self._runs = [list(classified(trials)) for trials in runs]
        self._cards = [pair for run in self._runs for pair in run]
        self.runs, self.cards = len(runs), len(self._cards)
        self.rts_ms = right_times_ms(trial for trial, _ in self._cards)
        self.misses = counts_by_name(mistake_in_answer(trial) for trial, _ in self._cards)

    def figures(self, kind: str) -> Answers:
        return Answers.of([trial for trial, kinds in self._cards if kind in kinds])

    @property
    def spread_ms(self) -> tuple[float, float] | None:
        """The 10th and 90th percentiles."""
        if len(self.rts_ms) < 2:
            return None
        deciles = quantiles(self.rts_ms, n=10, method="inclusive")
        return deciles[0], deciles[-1]

    @property
    def weaknesses(self) -> list[Weakness]:
        """The kinds of card that are significantly weak, the clearest first."""
        if self.cards < FEWEST_CARDS:
            return []
        found = (_weakness(kind, self._relative) for kind in USUAL)
        return sorted(filter(None, found), key=lambda weakness: -weakness.z)

    @property
    def unsettled(self) -> list[CardKind]:
        """The kinds that are not shown to be fine: too few were seen, or they look a bit weak."""
        by_kind = {kind: _z_tests(kind, self._relative, FEWEST_OF_A_KIND) for kind in USUAL}
        return [
            kind
            for kind, tests in by_kind.items()
            if not tests or any(test.z > 0 for test in tests.values())
        ]

    @cached_property
    def _relative(self) -> RelativeTimes:
        """Each time relative to its run's mean, so that a slow day is not taken for a weak kind."""
        cards: RelativeTimes = []
        for run in self._runs:
            run_mean = fmean([log(ms or 1) for ms in right_times_ms(t for t, _ in run)] or [0])
            cards += [
                (None if t.missed else log(t.rt_ms or 1) - run_mean, kinds) for t, kinds in run
            ]
        return cards


def _weakness(kind: CardKind, cards: RelativeTimes) -> Weakness | None:
    lately = _z_tests(kind, cards[-LATELY:], fewest=10)
    tests = _z_tests(kind, cards, FEWEST_OF_A_KIND).items()
    half = sqrt(min(LATELY / len(cards), 1)) / 2  # the z of half the weakness, on fewer cards
    found = [
        test
        for way, test in tests
        if test.z > Z_WEAK and way in lately and lately[way].z > half * test.z
    ]
    return max(found, key=lambda weakness: weakness.z, default=None)


def _z_tests(kind: CardKind, cards: RelativeTimes, fewest: int) -> dict[str, Weakness]:
    """One-sided z tests of whether a kind's misses and times are worse than its baseline."""
    baseline = USUAL[kind]
    these = [time for time, kinds in cards if kind in kinds]
    rest = [
        t for t, kinds in cards if ("repeat" in kinds if kind == "switch" else kind not in kinds)
    ]
    times, other_times = ([t for t in group if t is not None] for group in (these, rest))
    if min(len(these), len(rest)) < fewest:
        return {}
    tests, misses, other_misses = {}, these.count(None), rest.count(None)
    if misses:
        # Of all misses, this share would fall on these cards. The half is a continuity correction.
        share, total = (
            baseline.misses * len(these) / (baseline.misses * len(these) + len(rest)),
            misses + other_misses,
        )
        z = (misses - 0.5 - total * share) / sqrt(total * share * (1 - share))
        rates = f"{misses / len(these):.0%} missed, against {other_misses / len(rest):.0%}"
        evidence = f"{rates} on {baseline.against}"
        tests["misses"] = Weakness(kind, evidence, z)
    if times and other_times:
        slower, spread = fmean(times) - fmean(other_times), pvariance(times + other_times) or 1e-6
        z = (slower - log(1 + baseline.slower)) / sqrt(
            spread * (1 / len(times) + 1 / len(other_times))
        )
        evidence = f"{exp(slower) - 1:.0%} slower than {baseline.against}"
        tests["time"] = Weakness(kind, evidence, z)
    return tests
