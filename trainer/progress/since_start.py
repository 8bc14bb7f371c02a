"""Whether a player is better than when they started, over all their practice days.

Skill grows with the logarithm of practice, so that is the line which is tested. Real days drift
for weeks, and neighboring days that lie off the line together count for less.
"""

from collections.abc import Callable, Hashable, Mapping, Sequence
from math import exp, log, sqrt
from statistics import fmean, linear_regression
from typing import NamedTuple

from trainer.progress.trend import BLOCK, DayValue, Verdict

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


def since_start(days: Sequence[DayValue]) -> SinceStart:
    judged = days[: len(days) // BLOCK * BLOCK]
    if not judged:
        return SinceStart("too-early")
    count, values = len(judged), [log(day.value) for day in judged]
    needed = t_needed(count)
    t, dropped = _t(values), _t([day.accuracy or 0 for day in judged]) < -T_DROP
    verdict: Verdict = "declining" if t > needed else "unclear"
    if t < -needed and not dropped:
        verdict = "improving"
    return SinceStart(verdict, exp(_whole_change(values)) - 1, dropped, count)


def t_needed(days: int) -> float:
    return T_LEAST * float(max((AT_DAY / days) ** EARLIER, (days / AT_DAY) ** LATER))


def _line(values: Sequence[float], curve: Callable[[int], float]) -> tuple[float, list[float]]:
    """The slope against a curve of the day, and what is left over."""
    xs = [curve(day) for day in range(1, len(values) + 1)]
    slope, start = linear_regression(xs, values)
    return slope, [y - start - slope * x for x, y in zip(xs, values, strict=True)]


def _t(values: Sequence[float]) -> float:
    return slope_t([{None: value} for value in values])


def slope_t(days: Sequence[Mapping[Hashable, float]]) -> float:
    """The slope against the log of the day, over its standard error.

    A day has a value for each of the conditions that were played. Each of those is set against its
    own mean, so that a change of conditions is no change in the player.

    The error uses the residuals' long-run variance: their variance plus their autocovariances under
    Bartlett's weights, up to a lag of a tenth of the days, and never less than the variance alone.
    Newey and West would also weigh each residual by its day's leverage, which here rests on the
    first few days.
    """
    points: dict[Hashable, list[tuple[float, float]]] = {}
    for number, day in enumerate(days, 1):
        for conditions, value in day.items():
            points.setdefault(conditions, []).append((log(number), value))
    means = {c: [*map(fmean, zip(*own, strict=True))] for c, own in points.items() if own[1:]}
    xs, ys = [], []
    for number, day in enumerate(days, 1):
        if known := [each for each in day if each in means]:
            xs.append(fmean(log(number) - means[each][0] for each in known))
            ys.append(fmean(day[each] - means[each][1] for each in known))
    if (free := len(xs) - len(means) - 1) < BLOCK // 2 or not (reach := sum(x * x for x in xs)):
        return 0
    slope = sum(x * y for x, y in zip(xs, ys, strict=True)) / reach
    left = [y - slope * x for x, y in zip(xs, ys, strict=True)]
    squares, lags = sum(each**2 for each in left), min(len(days) // BLOCK, 30)
    together = sum(
        (1 - lag / (lags + 1)) * sum(a * b for a, b in zip(left, left[lag:], strict=False))
        for lag in range(1, lags + 1)
    )
    return slope / max(sqrt((squares + 2 * max(together, 0)) / free / reach), 1e-6)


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
