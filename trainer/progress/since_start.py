"""Whether a player is better than when they started, over all their practice days.

Skill grows with the logarithm of practice, so this is a t test on the slope of a least-squares
regression against the log of the day. Real days drift for weeks, so the standard error allows for
autocorrelation: neighboring days that lie off the line together count for less.
"""

from collections.abc import Hashable, Mapping, Sequence
from math import log, sqrt
from statistics import fmean

from trainer.progress.trend import BLOCK

T_LEAST, AT_DAY = 2.6, 60
"""The critical value of t is lowest, at `T_LEAST`, for a history of `AT_DAY` days."""
EARLIER, LATER = 0.35, 0.15
"""The exponents by which the critical value rises for a shorter history, and for a longer one.

A short history needs a clearer slope, and so does a long one, which has been looked at often.
"""
T_DROP = 2.5
"""The critical value of t for a drop in accuracy, which rules out a verdict of improving."""


def t_needed(days: int) -> float:
    """The critical value that `slope_t` has to pass, for a history of this many days."""
    return T_LEAST * float(max((AT_DAY / days) ** EARLIER, (days / AT_DAY) ** LATER))


def slope_t(days: Sequence[Mapping[Hashable, float]]) -> float:
    """The t statistic of the regression slope against the log of the day.

    A day has a value for each of the conditions that were played. Each of those is set against its
    own mean (fixed effects), so that a change of conditions is no change in the player.

    The standard error uses the residuals' long-run variance: their variance plus their
    autocovariances under the Bartlett kernel, up to a lag of a tenth of the days (30 at most), and
    never less than the variance alone. The Newey-West estimator would also weigh each residual by
    its day's leverage, which here rests on the first few days.
    """
    points: dict[Hashable, list[tuple[float, float]]] = {}
    for number, day in enumerate(days, 1):
        for conditions, value in day.items():
            points.setdefault(conditions, []).append((log(number), value))
    means = {c: [*map(fmean, zip(*pairs, strict=True))] for c, pairs in points.items() if pairs[1:]}
    xs, ys = [], []
    for number, day in enumerate(days, 1):
        if known := [conditions for conditions in day if conditions in means]:
            xs.append(fmean(log(number) - means[conditions][0] for conditions in known))
            ys.append(fmean(day[conditions] - means[conditions][1] for conditions in known))
    degrees_of_freedom, x_squares = len(xs) - len(means) - 1, sum(x * x for x in xs)
    if degrees_of_freedom < BLOCK // 2 or not x_squares:
        return 0
    slope = sum(x * y for x, y in zip(xs, ys, strict=True)) / x_squares
    residuals = [y - slope * x for x, y in zip(xs, ys, strict=True)]
    squares, lags = sum(residual**2 for residual in residuals), min(len(days) // BLOCK, 30)
    autocovariances = sum(
        (1 - lag / (lags + 1))
        * sum(a * b for a, b in zip(residuals, residuals[lag:], strict=False))
        for lag in range(1, lags + 1)
    )
    standard_error = sqrt((squares + 2 * max(autocovariances, 0)) / degrees_of_freedom / x_squares)
    return slope / max(standard_error, 1e-6)
