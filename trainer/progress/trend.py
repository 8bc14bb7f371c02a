"""Whether a player is improving. The day is the unit, and the verdict moves only at checkpoints.

Players look every day, and a test repeated daily ends up calling almost half of unchanged players
changed. So the last ten practice days are compared with the ten before, every tenth day only, by a
two-sample t test on the logarithms of the days' values.
"""

from collections.abc import Sequence
from datetime import date
from math import exp, log, sqrt
from statistics import fmean, variance
from typing import Literal

from msgspec import Struct

BLOCK = 10
"""How many practice days lie between two checkpoints."""
T_CHANGE = 2.356
"""Student's t at 18 degrees of freedom, two-sided 3%: five looks then stay under 15% in all."""
T_DROP = 2.101
"""Student's t at 18 degrees of freedom, two-sided 5%, for a drop in accuracy."""

Verdict = Literal["improving", "declining", "unclear", "too-early"]


class DayValue(Struct, frozen=True):
    """The value of a group's measure on one practice day."""

    day: date
    value: float
    """Lower is better: a reaction time, a deadline, an error, or lives lost per card."""
    accuracy: float | None = None


class Trend(Struct, frozen=True):
    """The verdict on a group's latest two blocks of practice days."""

    verdict: Verdict
    days: int
    """How many practice days there are so far."""
    next_checkpoint: int
    """The number of practice days at which the verdict can next move."""
    change: float | None = None
    """The later block against the earlier: -0.1 is 10% lower."""
    interval: tuple[float, float] | None = None
    """The 97% confidence interval of `change`."""
    accuracy_dropped: bool = False
    """Whether accuracy fell significantly, which rules out a verdict of improving."""


def trend(days: Sequence[DayValue]) -> Trend:
    checkpoint = len(days) // BLOCK * BLOCK
    if checkpoint < 2 * BLOCK:
        return Trend("too-early", len(days), 2 * BLOCK)
    compared = days[checkpoint - 2 * BLOCK : checkpoint]
    shift, error = _shift([log(day.value) for day in compared])
    low, high = shift - T_CHANGE * error, shift + T_CHANGE * error
    accuracy_shift, accuracy_error = _shift([day.accuracy or 0 for day in compared])
    dropped = accuracy_shift + T_DROP * accuracy_error < 0
    verdict: Verdict = "unclear"
    if high < 0 and not dropped:
        verdict = "improving"
    elif low > 0:
        verdict = "declining"
    interval = (exp(low) - 1, exp(high) - 1)
    return Trend(verdict, len(days), checkpoint + BLOCK, exp(shift) - 1, interval, dropped)


def _shift(values: list[float]) -> tuple[float, float]:
    """The later block's mean less the earlier one's, and its standard error."""
    before, after = values[:BLOCK], values[BLOCK:]
    return fmean(after) - fmean(before), sqrt((variance(before) + variance(after)) / BLOCK)
