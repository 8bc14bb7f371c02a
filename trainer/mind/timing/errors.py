"""How far off a player's waits were. This is the one definition of the timing error."""

from array import array
from collections.abc import Iterable
from math import log, sqrt
from statistics import NormalDist, median

from trainer.mind.timing.waits import GradedWait
from trainer.progress.runs import Run
from trainer.progress.then_and_now import Gauge
from trainer.ui.words import percent

WILDEST = 1.0
"""A larger miss, in logs, counts as "at least this large", so one lapse cannot spoil a day."""
SMALLEST_SPREAD = 0.002
"""The least value of `Errors.rms_miss`, which keeps its logarithm finite for a perfect day."""
EM_ROUNDS = 9


class Errors:
    """The errors of some waits. An error of -0.2 means that a wait was 20% too short.

    A wait is cut short when another card ends it. If the player's card was overdue by then, the
    error so far is kept as a lower bound. If not, the wait shows no error and is left out. Every
    run keeps its errors in memory, so they are held in arrays.
    """

    def __init__(self, waits: Iterable[GradedWait] = ()) -> None:
        self._played = array("d")
        self._cut_short = array("d")
        for wait in waits:
            if wait.played:
                self._played.append(wait.error)
            elif wait.error > 0:
                self._cut_short.append(wait.error)

    @classmethod
    def of_runs(cls, runs: Iterable["TimedRun"]) -> "Errors":
        pooled = cls()
        for run in runs:
            pooled._played += run.errors._played
            pooled._cut_short += run.errors._cut_short
        return pooled

    def __len__(self) -> int:
        return len(self._played) + len(self._cut_short)

    @property
    def shares(self) -> list[float]:
        """Every error, including the lower bounds of the waits that were cut short."""
        return [*self._played, *self._cut_short]

    @property
    def sizes(self) -> list[float]:
        return [abs(share) for share in self.shares]

    @property
    def timing_error(self) -> float | None:
        """The median size of the errors, or None if there are no waits."""
        return median(self.sizes) if self else None

    @property
    def bias(self) -> float | None:
        """The median error, which is below 0 for an early player, or None if there are no waits."""
        return median(self.shares) if self else None

    def rms_miss(self) -> float:
        """Return the root mean square of the misses, in logs. There must be at least one wait.

        The verdict tests this figure, because one day has too few waits for a steady median. Some
        misses are known only as lower bounds, so the figure is found by the EM algorithm for a
        normal distribution with mean 0. Each round replaces those bounds by their expected squares.
        """
        played = [_miss(share) for share in self._played]
        seen_squares = sum(miss**2 for miss in played if miss < WILDEST)
        bounds = [miss for miss in played if miss >= WILDEST]
        bounds += map(_miss, self._cut_short)
        censored_squares = sum(bound**2 for bound in bounds)
        for _ in range(EM_ROUNDS):
            rms = max(sqrt((seen_squares + censored_squares) / len(self)), SMALLEST_SPREAD)
            censored_squares = sum(_expected_square(bound, rms) for bound in bounds)
        return rms


def _miss(share: float) -> float:
    """Return the size of an error in logs, up to `WILDEST`."""
    if share <= -1:
        return WILDEST
    return min(abs(log(1 + share)), WILDEST)


def _expected_square(bound: float, sd: float) -> float:
    """Return the mean square of a normal variable with mean 0, given that it exceeds `bound`."""
    normal = NormalDist()
    z = min(bound / sd, 6)
    return sd**2 * (1 + z * normal.pdf(z) / normal.cdf(-z))


class TimedRun(Run):
    """A run of any of The Mind's activities."""

    errors: Errors
    """The errors of the waits that measure the player."""


def timing_error(runs: Iterable[TimedRun]) -> float | None:
    return Errors.of_runs(runs).timing_error


TIMING_ERROR = Gauge("Timing error", timing_error, percent)
