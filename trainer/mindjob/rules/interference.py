"""The Stroop effect, and its interval."""

from collections.abc import Iterable
from math import sqrt
from statistics import fmean

from msgspec import Struct

from trainer.mindjob.rules.stroop import Condition, StroopTrial


class Times(Struct, frozen=True):
    """Summary statistics of one condition's right answers, which can be added across tests."""

    count: int = 0
    total_ms: float = 0
    sum_of_squares: float = 0
    """The sum of squared deviations, each from the mean of its own test."""
    degrees_of_freedom: int = 0

    @classmethod
    def of(cls, trials: Iterable[StroopTrial], condition: Condition) -> "Times":
        in_condition = [trial for trial in trials if trial.condition == condition]
        times = [trial.rt_ms or 0 for trial in in_condition if trial.outcome == "correct"]
        if not times:
            return cls()
        mean = fmean(times)
        sum_of_squares = sum((rt_ms - mean) ** 2 for rt_ms in times)
        return cls(len(times), sum(times), sum_of_squares, len(times) - 1)

    @classmethod
    def pooled(cls, parts: Iterable["Times"]) -> "Times":
        """Add up the statistics of several tests."""
        tests = list(parts)
        return cls(
            count=sum(test.count for test in tests),
            total_ms=sum(test.total_ms for test in tests),
            sum_of_squares=sum(test.sum_of_squares for test in tests),
            degrees_of_freedom=sum(test.degrees_of_freedom for test in tests),
        )

    @property
    def mean_ms(self) -> float | None:
        return self.total_ms / self.count if self.count else None


class Interference(Struct, frozen=True):
    """How much slower incongruent cards were than congruent ones, with a confidence interval."""

    ms: float
    interval: tuple[float, float] | None

    @property
    def clear(self) -> bool:
        """Return whether the confidence interval excludes zero."""
        return self.interval is not None and not self.interval[0] <= 0 <= self.interval[1]


def interference(congruent: Times, incongruent: Times) -> Interference | None:
    """Return the Stroop effect, or None if either condition has no right answer.

    The 95% t interval is Welch's. A slow day slows both conditions alike, and so does not widen
    the interval.
    """
    if congruent.mean_ms is None or incongruent.mean_ms is None:
        return None
    effect_ms = incongruent.mean_ms - congruent.mean_ms
    both = (congruent, incongruent)
    if min(times.degrees_of_freedom for times in both) < 2:
        return Interference(effect_ms, None)
    variance = satterthwaite_sum = 0.0
    for times in both:
        variance_of_mean = times.sum_of_squares / times.degrees_of_freedom / times.count
        variance += variance_of_mean
        satterthwaite_sum += variance_of_mean**2 / times.degrees_of_freedom
    margin_ms = 0.0
    if satterthwaite_sum:
        margin_ms = sqrt(variance) * _critical_t(variance**2 / satterthwaite_sum)
    return Interference(effect_ms, (effect_ms - margin_ms, effect_ms + margin_ms))


def _critical_t(df: float) -> float:
    """Return the 97.5th percentile of Student's t, by its Cornish-Fisher series.

    From 2 degrees of freedom on, the result is within 1% of the true value.
    """
    return 1.96 + 2.372 / df + 2.822 / df**2 + 2.556 / df**3 + 1.59 / df**4
