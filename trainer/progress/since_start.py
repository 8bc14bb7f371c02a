"""Whether a player is better than when they started, over all their practice days.

Skill grows with the logarithm of practice, so that is the line which is tested. Real days drift
for weeks, and neighboring days that lie off the line together count for less.
"""

from collections.abc import Callable, Sequence
from math import exp, log, sqrt
from statistics import linear_regression, pvariance
from typing import NamedTuple

from trainer.progress.trend import BLOCK, Day, Verdict

T_LEAST, AT_DAY = 2.6, 60
EARLIER, LATER = 0.35, 0.15
"""A short history needs a clearer slope, and so does a long one, which has been looked at often."""
T_DROP = 2.5


class SinceStart(NamedTuple):
    verdict: Verdict
    change: float | None = None
    """Now against the first day: -0.25 is a quarter lower."""
    accuracy_dropped: bool = False
    days: int = 0
    """How many it was judged on."""


def since_start(days: Sequence[Day]) -> SinceStart:
    judged = days[: len(days) // BLOCK * BLOCK]
    if not judged:
        return SinceStart("too-early")
    count, values = len(judged), [log(day.value) for day in judged]
    needed = T_LEAST * max((AT_DAY / count) ** EARLIER, (count / AT_DAY) ** LATER)
    t, dropped = _t(values), _t([day.accuracy or 0 for day in judged]) < -T_DROP
    verdict: Verdict = "declining" if t > needed else "unclear"
    if t < -needed and not dropped:
        verdict = "improving"
    return SinceStart(verdict, exp(_whole_change(values)) - 1, dropped, count)


def _line(values: Sequence[float], curve: Callable[[int], float]) -> tuple[float, list[float]]:
    """The slope against a curve of the day, and what is left over."""
    xs = [curve(day) for day in range(1, len(values) + 1)]
    slope, start = linear_regression(xs, values)
    return slope, [y - start - slope * x for x, y in zip(xs, values, strict=True)]


def _t(values: Sequence[float]) -> float:
    """The slope over its least-squares standard error, with the residuals' long-run variance.

    That is their variance plus their autocovariances under Bartlett's weights, up to a lag of a
    tenth of the days, and never less than the variance alone. Newey and West would also weigh each
    residual by its day's leverage, which here rests on the first few days.
    """
    count, (slope, left) = len(values), _line(values, log)
    squares, lags = sum(each**2 for each in left), min(count // BLOCK, 30)
    together = sum(
        (1 - lag / (lags + 1)) * sum(a * b for a, b in zip(left, left[lag:], strict=False))
        for lag in range(1, lags + 1)
    )
    reach = count * pvariance([log(day) for day in range(1, count + 1)])
    error = sqrt((squares + 2 * max(together, 0)) / (count - 2) / reach)
    return slope / max(error, 1e-6)


def _whole_change(values: Sequence[float]) -> float:
    """People level off early, late or not at all. Each curve has a say, by how well it fits."""
    count = len(values)

    def leveling_off(share: float) -> Callable[[int], float]:
        return lambda day: -exp(-day / (share * count))

    fits = []
    curves: list[Callable[[int], float]] = [log, float, *map(leveling_off, (0.08, 0.16, 0.33))]
    for curve in curves:
        slope, left = _line(values, curve)
        fits.append((sum(each**2 for each in left) + 1e-12, slope * (curve(count) - curve(1))))
    least, _ = min(fits)
    weighed = [((least / squares) ** (count / 2), change) for squares, change in fits]
    return sum(weight * change for weight, change in weighed) / sum(w for w, _ in weighed)
