"""A teammate's estimate of the table's timing.

It is a Kalman filter on the line  log(wait / gap) = log pace + bend × log(gap / 10).
A wait that ended in a play is a point on that line. A wait that something else cut short only
says "at least this long"; leaving those out would make every table look faster than it is.

The filter is fairly sure of its pace, so that one slip moves it little. A two-sided CUSUM watches
for a run of surprises to one side, and makes it unsure again.
"""

from math import erfc, exp, log, pi, sqrt
from typing import Annotated, Self

from msgspec import Meta, Struct

from trainer.games.mind.timing import MOTOR_MS, REFERENCE_GAP, Timing

WAIT_VARIANCE = 0.3**2
MOTOR_SD_MS = 150
DRIFT = 0.012**2
"""Added to the variance at each play, so that a player who changes pace is followed."""
SURPRISE_LIMIT = 2.5
LOG_PACES = (log(0.1), log(3.0))
"""No player can pull a teammate past these, though `--pace` may start it there."""
BENDS = (-0.45, 0.45)
SETTLED, UNSETTLED = 0.2**2, 0.8**2
"""The variance of the pace as a game starts, and after a run of surprises."""
SLACK, ALARM = 0.5, 3.0
"""In standard deviations: what the CUSUM forgives each wait, and the sum that ends its patience."""
HEAD_START_SLOWER, HEAD_START_QUICKER = 2.3, 1.7
"""Where the sums start beside a player whose pace is unknown, so that one big surprise is enough.

A slow player's waits are cut short, and so surprise less than a quick one's.
"""
SCATTER_RATE = 0.12
WILDEST_MISS = 0.6

_Small = Annotated[float, Meta(ge=-10, le=10)]
_Variance = Annotated[float, Meta(ge=0, le=10)]


class Belief(Struct):
    log_pace: _Small
    bend: Annotated[float, Meta(ge=-0.9, le=2)] = 0.0
    """The exponent minus 1. Below 0, long gaps are rushed."""
    pace_variance: _Variance = SETTLED
    bend_variance: _Variance = 0.07**2
    covariance: _Small = 0.0
    scatter: _Variance = 0.2**2
    """The mean square of the latest misses: how unsteady the others are."""
    slower: _Variance = 0.0
    quicker: _Variance = 0.0
    """These two are the CUSUM's sums: of waits that were longer than expected, and shorter."""

    @classmethod
    def at_the_start(cls, log_pace: float, *, known: bool) -> Self:
        """`known` is whether this is the player's own pace, as earlier games have shown it."""
        if known:
            return cls(log_pace)
        return cls(log_pace, slower=HEAD_START_SLOWER, quicker=HEAD_START_QUICKER)

    @classmethod
    def of(cls, timing: Timing) -> Self:
        """Of somebody who comes with a pace of their own, and does not give it up at once."""
        return cls(log(timing.pace_s), timing.exponent - 1, pace_variance=0.3**2)

    def adopt(self, timing: Timing) -> None:
        self.log_pace, self.bend = log(timing.pace_s), timing.exponent - 1

    def learn(self, gap: int, wait_ms: float, played: bool, lean: float, weight: float) -> None:
        """Take in that a seat with this gap and lean played after `wait_ms`, or had not yet."""
        x = log(gap / REFERENCE_GAP)
        expected = self.log_pace + lean + self.bend * x
        miss = log(max(wait_ms - MOTOR_MS, 50) / 1000 / gap) - expected
        # The motor delay is only a guess, and it blurs short waits far more than long ones.
        blur = MOTOR_SD_MS / (1000 * gap * exp(expected))
        if played or miss > sqrt(self.scatter):
            seen = min(miss * miss - blur * blur, WILDEST_MISS**2)
            self.scatter = max(self.scatter + SCATTER_RATE * weight * (seen - self.scatter), 0)
        self._watch(miss, sqrt(self._variance(x, blur)), played, weight)
        along_pace = self.pace_variance + self.covariance * x
        along_bend = self.covariance + self.bend_variance * x
        variance = self._variance(x, blur)
        spread = sqrt(variance)
        z = max(-SURPRISE_LIMIT, min(miss / spread, SURPRISE_LIMIT))
        if played:
            shift, shrink = z, 1.0
            self.pace_variance += DRIFT * weight
        elif z > -SURPRISE_LIMIT:
            shift = _mean_beyond(z)
            shrink = shift * (shift - z)
        else:
            return
        shift *= weight / spread
        shrink *= weight / variance
        lowest, highest = min(LOG_PACES[0], self.log_pace), max(LOG_PACES[1], self.log_pace)
        self.log_pace = max(lowest, min(self.log_pace + along_pace * shift, highest))
        lowest, highest = min(BENDS[0], self.bend), max(BENDS[1], self.bend)
        self.bend = max(lowest, min(self.bend + along_bend * shift, highest))
        self.pace_variance -= along_pace * along_pace * shrink
        self.covariance -= along_pace * along_bend * shrink
        self.bend_variance -= along_bend * along_bend * shrink

    def _variance(self, x: float, blur: float) -> float:
        """Of the log of the next wait, at a gap whose log over ten is `x`."""
        of_the_line = self.pace_variance + 2 * self.covariance * x + self.bend_variance * x * x
        return max(of_the_line, 0) + WAIT_VARIANCE + blur * blur

    def _watch(self, miss: float, spread: float, played: bool, weight: float) -> None:
        """Add a wait to the CUSUM. A short silence says nothing."""
        if not played and miss < 0:
            return
        z = max(-SURPRISE_LIMIT, min(miss / spread, SURPRISE_LIMIT))
        surprise = z if played else _mean_beyond(z)
        self.slower = max(self.slower + weight * (surprise - SLACK), 0)
        self.quicker = max(self.quicker - weight * (surprise + SLACK), 0)
        if max(self.slower, self.quicker) > ALARM:
            self.pace_variance = max(self.pace_variance, UNSETTLED)
            self.slower = self.quicker = 0.0


def _mean_beyond(z: float) -> float:
    """The mean of a standard normal that is known to be over `z`: the inverse Mills ratio."""
    return sqrt(2 / pi) * exp(-z * z / 2) / erfc(z / sqrt(2))
