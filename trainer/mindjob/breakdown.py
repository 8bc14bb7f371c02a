"""MINDJOB cards by kind: speed, accuracy, and the wrong answers given."""

from collections.abc import Iterable, Iterator, Sequence
from statistics import median, quantiles

from msgspec import Struct

from trainer.mindjob.mistakes import counts_by_name, mistake_in_answer
from trainer.mindjob.rules.trials import Trial
from trainer.progress.runs import Data


class Answers(Struct, frozen=True):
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
    """Return the reaction times of the right answers. Figures of speed use only these."""
    return [trial.rt_ms or 0 for trial in trials if trial.outcome == "correct"]


def median_ms(times_ms: Sequence[float]) -> float | None:
    return median(times_ms) if times_ms else None


def share_right(right: int, cards: int) -> float | None:
    return right / cards if cards else None


def classified(trials: Sequence[Trial]) -> Iterator[tuple[Trial, set[str]]]:
    """Yield each trial that is not void, with the kinds of card that the trial belongs to.

    Some kinds depend on the previous card. A card that follows a void trial has no previous card.
    """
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
    """The answers of some runs, grouped by kind of card."""

    def __init__(self, runs: Sequence[Sequence[Trial]]) -> None:
        self._cards = [pair for trials in runs for pair in classified(trials)]
        self.runs, self.cards = len(runs), len(self._cards)
        self.rts_ms = right_times_ms(trial for trial, _ in self._cards)
        self.misses = counts_by_name(mistake_in_answer(trial) for trial, _ in self._cards)

    def figures(self, kind: str) -> Answers:
        return Answers.of([trial for trial, kinds in self._cards if kind in kinds])

    @property
    def spread_ms(self) -> tuple[float, float] | None:
        """Return the 10th and 90th percentiles of the times, or None with fewer than two times."""
        if len(self.rts_ms) < 2:
            return None
        deciles = quantiles(self.rts_ms, n=10, method="inclusive")
        return deciles[0], deciles[-1]
