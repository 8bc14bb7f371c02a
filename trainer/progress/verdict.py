"""Whether a player is better than when they started: the one test of change, for both games.

The day is the unit. Players look every day, and a test that is repeated daily ends up calling
almost half of unchanged players changed, so a verdict moves only on every tenth practice day.
"""

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from math import log, sqrt
from statistics import fmean
from typing import Literal, NamedTuple

BLOCK = 10
"""How many practice days lie between two looks at the verdict."""
WEEK = 7
"""The size of a change is measured from the first so many practice days to the last so many."""
LOWEST_AT_DAY = 60
"""The critical value of t for a gradual change is lowest for a history of this many days."""
RISE_IF_SHORTER = 0.45
"""The exponent by which that critical value rises for a shorter history, which has fewer days."""
MOST_RISE = 1.87
"""The factor at which that rise stops, so that a large gain can show at the first look."""
RISE_IF_LONGER = 0.15
"""The exponent by which it rises for a longer history, which has been looked at more often."""
LONGEST_LAG = 30
NO_CLEAR_CHANGE = "No clear trend yet."

Verdict = Literal["improving", "declining", "unclear", "too-early"]
Day = Mapping[Hashable, float]
"""A practice day's value of one skill, under each set of conditions that was played that day."""


class GameVerdict(NamedTuple):
    """Whether the player is improving at one game, with the sentence that says so."""

    verdict: Verdict
    sentence: str
    days: int
    """How many practice days there are to judge by. The verdict moves only on every tenth."""
    plateau: bool = False
    """Whether no skill has changed for weeks. That can also be so after an earlier gain."""


def days_judged(days: int) -> int:
    """How many of these practice days a verdict uses: all up to the latest tenth."""
    return days // BLOCK * BLOCK


class Evidence(NamedTuple):
    """What it takes to say that one skill has changed."""

    least_size: float
    """A smaller change does not matter. It is in the units of the days' values."""
    gradual_t: float
    """The critical value of t for a change along a practice curve, at `LOWEST_AT_DAY`."""
    sudden_t: float
    """The critical value of t for a change from one block of days to the next."""


class Change(NamedTuple):
    """How much the days' values rose along some shape, and the t statistic of that rise."""

    size: float
    t: float


def direction_of_change(days: Sequence[Day], needed: Evidence) -> int:
    """1 if the values have risen beyond chance and by enough to matter, -1 if fallen, or else 0.

    Two kinds of shape are tried. Skill mostly grows with the logarithm of practice, but it can
    also jump, so a step after each tenth day is tried too. The clearest of them decides.
    """
    count = len(days)
    shorter = min((LOWEST_AT_DAY / count) ** RISE_IF_SHORTER, MOST_RISE)
    longer = (count / LOWEST_AT_DAY) ** RISE_IF_LONGER
    practice_curve = [log(number) for number in range(1, count + 1)]
    shapes = [(practice_curve, needed.gradual_t * max(shorter, longer))]
    for step_at in range(BLOCK, count - BLOCK + 1, BLOCK):
        step = [0.0] * step_at + [1.0] * (count - step_at)
        shapes.append((step, needed.sudden_t * max(longer, 1)))

    clear = []
    for shape, critical_t in shapes:
        change = change_along(shape, days)
        if abs(change.t) > critical_t and abs(change.size) >= needed.least_size:
            clear.append(change.t)
    if not clear:
        return 0
    return 1 if max(clear, key=abs) > 0 else -1


def change_along(shape: Sequence[float], days: Sequence[Day]) -> Change:
    """The least-squares regression of the days' values on a shape, which has a number a day.

    Each set of conditions is set against its own mean (fixed effects), so that a change of
    conditions is no change in the player.
    """
    played_on: dict[Hashable, list[int]] = defaultdict(list)
    for at, day in enumerate(days):
        for conditions in day:
            played_on[conditions].append(at)
    mean_x, mean_y = {}, {}
    for conditions, its_days in played_on.items():
        if len(its_days) > 1:
            mean_x[conditions] = fmean(shape[at] for at in its_days)
            mean_y[conditions] = fmean(days[at][conditions] for at in its_days)
    xs, ys = [], []
    for x, day in zip(shape, days, strict=True):
        known = [conditions for conditions in day if conditions in mean_x]
        if known:
            xs.append(fmean(x - mean_x[conditions] for conditions in known))
            ys.append(fmean(day[conditions] - mean_y[conditions] for conditions in known))

    degrees_of_freedom = len(xs) - len(mean_x) - 1
    x_squares = sum(x * x for x in xs)
    if degrees_of_freedom < BLOCK // 2 or not x_squares:
        return Change(0, 0)
    slope = sum(x * y for x, y in zip(xs, ys, strict=True)) / x_squares
    residuals = [y - slope * x for x, y in zip(xs, ys, strict=True)]
    squares = _long_run_squares(residuals, lags=min(len(days) // BLOCK, LONGEST_LAG))
    standard_error = sqrt(squares / degrees_of_freedom / x_squares)
    ends = min(WEEK, len(days) // 2)
    rise = fmean(shape[-ends:]) - fmean(shape[:ends])
    return Change(slope * rise, slope / max(standard_error, 1e-6))


def _long_run_squares(residuals: Sequence[float], lags: int) -> float:
    """The residuals' sum of squares, plus their autocovariances under the Bartlett kernel.

    Real days drift for weeks, so neighboring days that lie off the line together count for less.
    The result is never less than the squares alone. The Newey-West estimator would also weigh each
    residual by its day's leverage, which here rests on the first few days.
    """
    autocovariances = 0.0
    for lag in range(1, lags + 1):
        products = sum(a * b for a, b in zip(residuals, residuals[lag:], strict=False))
        autocovariances += (1 - lag / (lags + 1)) * products
    return sum(residual**2 for residual in residuals) + 2 * max(autocovariances, 0)
