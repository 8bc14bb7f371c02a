"""A teammate's estimate of the table's timing.

It is a Kalman filter on the line log(wait / gap) = log pace + bend × log(gap / 10). A wait that
ended in a play is a point on that line. A wait that something else cut short is censored: it only
says "at least this long". Leaving those out would make every table look faster than it is.

The filter is fairly sure of its pace, so that one slip moves it little. A two-sided CUSUM
(cumulative sum) test watches for a run of surprises to one side, and makes it unsure again.
"""

from math import erfc, exp, log, pi, sqrt
from typing import Annotated, Self

from msgspec import Meta, Struct

from trainer.mind.rules.timing import MOTOR_MS, REFERENCE_GAP, Timing

WAIT_VARIANCE = 0.3**2
"""The filter's measurement noise: the variance of the log of one wait."""
MOTOR_SD_MS = 150
"""The standard deviation of a seat's motor delay around `MOTOR_MS`."""
PROCESS_VARIANCE = 0.012**2
"""The filter's process noise, added at each play so that a change of pace is followed."""
SURPRISE_LIMIT = 2.5
"""An innovation is clipped at this many standard deviations, so that a lapse moves little."""
LOG_PACES = (log(0.1), log(3.0))
"""The lowest and highest log pace. A belief that `--pace` starts outside them may stay there."""
BENDS = (-0.45, 0.45)
"""The lowest and highest `Belief.bend`. A belief that starts outside them may stay there."""
SETTLED = 0.2**2
"""The variance of the log pace at the start of a game."""
UNSETTLED = 0.8**2
"""The variance of the log pace after the CUSUM has detected a change of pace."""
CUSUM_SLACK = 0.5
"""The CUSUM ignores this many standard deviations of the error of each wait."""
CUSUM_THRESHOLD = 3.0
"""The CUSUM detects a change of pace when a sum exceeds this many standard deviations."""
HEAD_START_SLOWER, HEAD_START_QUICKER = 2.3, 1.7
"""The CUSUM's two sums start at these values if the player's pace is unknown.

One large error is then enough to detect a different pace (a fast initial response). The first
value is higher because other cards cut a slow player's waits short, which hides their slowness.
"""
SCATTER_RATE = 0.12
"""The weight of the newest wait in `Belief.scatter`, an exponentially weighted moving average."""
WILDEST_MISS = 0.6
"""The error of a log wait is clipped at this value before it is added to `Belief.scatter`."""

_Small = Annotated[float, Meta(ge=-10, le=10)]
_Variance = Annotated[float, Meta(ge=0, le=10)]


class Belief(Struct):
    """One seat's estimate of the table's timing: the Kalman filter's state and covariance."""

    log_pace: _Small
    bend: Annotated[float, Meta(ge=-0.9, le=2)] = 0.0
    """The exponent minus 1. Below 0, long gaps are rushed."""
    pace_variance: _Variance = SETTLED
    bend_variance: _Variance = 0.07**2
    covariance: _Small = 0.0
    scatter: _Variance = 0.2**2
    """The mean squared error of the latest log waits. It measures how unsteady the others are."""
    slower: _Variance = 0.0
    """The CUSUM's sum over waits that were longer than expected."""
    quicker: _Variance = 0.0
    """The CUSUM's sum over waits that were shorter than expected."""

    @classmethod
    def at_the_start(cls, log_pace: float, *, known: bool) -> Self:
        """Return a seat's first belief. `known` means that earlier games measured this pace."""
        if known:
            return cls(log_pace)
        return cls(log_pace, slower=HEAD_START_SLOWER, quicker=HEAD_START_QUICKER)

    @classmethod
    def from_timing(cls, timing: Timing) -> Self:
        """Return the first belief of a teammate who has a pace and an exponent of their own."""
        return cls(log(timing.pace_s), timing.exponent - 1, pace_variance=0.3**2)

    def adopt(self, timing: Timing) -> None:
        """Take over the pace and the exponent of `timing`, and keep the variances."""
        self.log_pace = log(timing.pace_s)
        self.bend = timing.exponent - 1

    def open_to(self, share: float) -> None:
        """Raise the pace's variance so that the next update corrects about `share` of its error."""
        self.pace_variance = max(self.pace_variance, WAIT_VARIANCE * share / (1 - share))

    def learn(self, gap: int, wait_ms: float, played: bool, lean: float, weight: float) -> None:
        """Make one Kalman update: a seat with this gap and lean played after `wait_ms`.

        If it had not `played` yet, the update uses the mean and variance of a truncated normal, as
        a Tobit Kalman filter does. `weight`, from 0 to 1, scales the whole update.
        """
        x = log(gap / REFERENCE_GAP)
        expected = self.log_pace + lean + self.bend * x
        innovation = log(max(wait_ms - MOTOR_MS, 50) / 1000 / gap) - expected
        # The motor delay is only a guess, and it blurs short waits far more than long ones.
        motor_sd = MOTOR_SD_MS / (1000 * gap * exp(expected))
        if played or innovation > sqrt(self.scatter):
            square = min(innovation * innovation - motor_sd * motor_sd, WILDEST_MISS**2)
            self.scatter = max(self.scatter + SCATTER_RATE * weight * (square - self.scatter), 0)
        self._update_cusum(innovation, sqrt(self._innovation_variance(x, motor_sd)), played, weight)
        pace_covariance = self.pace_variance + self.covariance * x
        bend_covariance = self.covariance + self.bend_variance * x
        variance = self._innovation_variance(x, motor_sd)
        sd = sqrt(variance)
        z = max(-SURPRISE_LIMIT, min(innovation / sd, SURPRISE_LIMIT))
        if played:
            shift, shrink = z, 1.0
            self.pace_variance += PROCESS_VARIANCE * weight
        elif z > -SURPRISE_LIMIT:
            shift = _inverse_mills_ratio(z)
            shrink = shift * (shift - z)
        else:
            return
        shift *= weight / sd
        shrink *= weight / variance
        lowest, highest = min(LOG_PACES[0], self.log_pace), max(LOG_PACES[1], self.log_pace)
        self.log_pace = max(lowest, min(self.log_pace + pace_covariance * shift, highest))
        lowest, highest = min(BENDS[0], self.bend), max(BENDS[1], self.bend)
        self.bend = max(lowest, min(self.bend + bend_covariance * shift, highest))
        self.pace_variance -= pace_covariance * pace_covariance * shrink
        self.covariance -= pace_covariance * bend_covariance * shrink
        self.bend_variance -= bend_covariance * bend_covariance * shrink

    def _innovation_variance(self, x: float, motor_sd: float) -> float:
        """Return the predicted variance of the next log wait. `x` is log(gap / 10)."""
        line_variance = self.pace_variance + 2 * self.covariance * x + self.bend_variance * x * x
        return max(line_variance, 0) + WAIT_VARIANCE + motor_sd * motor_sd

    def _update_cusum(self, innovation: float, sd: float, played: bool, weight: float) -> None:
        """Add a wait to the CUSUM, unless it was cut short before it was due."""
        if not played and innovation < 0:
            return
        z = max(-SURPRISE_LIMIT, min(innovation / sd, SURPRISE_LIMIT))
        surprise = z if played else _inverse_mills_ratio(z)
        self.slower = max(self.slower + weight * (surprise - CUSUM_SLACK), 0)
        self.quicker = max(self.quicker - weight * (surprise + CUSUM_SLACK), 0)
        if max(self.slower, self.quicker) > CUSUM_THRESHOLD:
            self.pace_variance = max(self.pace_variance, UNSETTLED)
            self.slower = self.quicker = 0.0


def _inverse_mills_ratio(z: float) -> float:
    """Return the mean of a standard normal variable, given that the variable exceeds `z`."""
    return sqrt(2 / pi) * exp(-z * z / 2) / erfc(z / sqrt(2))
