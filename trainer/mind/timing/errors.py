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
"""A miss beyond this, in logs, is censored at it, so that one lapse does not spoil a day."""
SMALLEST_SPREAD = 0.002


class Errors:
    """The errors of some waits, each as a share of the right wait. Below 0, a wait was early.

    A wait that was cut short before its card was due has no error that anybody saw, and is left
    out. Every run keeps its errors in memory, so they are held in arrays.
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
        return [*self._played, *self._cut_short]

    @property
    def sizes(self) -> list[float]:
        return [abs(share) for share in self.shares]

    @property
    def timing_error(self) -> float | None:
        """Half of the waits were off by less than this share."""
        return median(self.sizes) if self else None

    @property
    def bias(self) -> float | None:
        """The share by which the median wait was late. Below 0, it was early."""
        return median(self.shares) if self else None

    def rms_miss(self) -> float:
        """The root mean square of the misses, in logs. The verdict tests this for a change.

        A day has too few waits for its median to show a change. This is the EM algorithm for the
        scale of a normal with mean 0: the E step takes each censored miss at its expected square,
        and the M step takes the root of the mean.
        """
        played = [_miss(share) for share in self._played]
        seen_squares = sum(miss**2 for miss in played if miss < WILDEST)
        bounds = [miss for miss in played if miss >= WILDEST]
        bounds += map(_miss, self._cut_short)
        censored_squares = sum(bound**2 for bound in bounds)
        for _ in range(9):
            rms = max(sqrt((seen_squares + censored_squares) / len(self)), SMALLEST_SPREAD)
            censored_squares = sum(_expected_square(bound, rms) for bound in bounds)
        return rms


def _miss(share: float) -> float:
    """The size of an error in logs, up to `WILDEST`."""
    if share <= -1:
        return WILDEST
    return min(abs(log(1 + share)), WILDEST)


def _expected_square(bound: float, sd: float) -> float:
    """The mean square of a normal variable, given that it lies beyond `bound`."""
    normal, z = NormalDist(), min(bound / sd, 6)
    return sd**2 * (1 + z * normal.pdf(z) / normal.cdf(-z))


class TimedRun(Run):
    """A run of any of The Mind's activities."""

    errors: Errors
    """The errors of the waits that measure the player."""


def timing_error(runs: Iterable[TimedRun]) -> float | None:
    return Errors.of_runs(runs).timing_error


TIMING_ERROR = Gauge("Timing error", timing_error, percent)
