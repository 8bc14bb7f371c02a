"""The test of whether a skill has changed. Every row of both games uses it.

The test takes one value for each practice day. Players look every day, and a test that is repeated
daily ends up calling almost half of unchanged players changed. So the test is repeated only on
every tenth practice day.
"""

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from math import ceil, log, sqrt
from operator import mul
from statistics import fmean
from typing import Literal, NamedTuple

from msgspec import Struct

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
MOST_STEPS = 6
"""A sudden change is looked for at this many places at most, so a long history stays quick."""
LONGEST_LAG = 30
"""Days that lie further apart than this are taken to be independent."""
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
    """Return how many of these practice days the test uses. Of 27 days, it uses the first 20."""
    return days // BLOCK * BLOCK


def period_of(days: int) -> int:
    """Return how many days the figures for "then" and "now" each cover, out of `days` days."""
    return min(days // 2, WEEK)


class Evidence(Struct, frozen=True):
    """The evidence that is needed to say that one skill has changed."""

    least_size: float
    """A smaller change does not matter. It is in the units of the days' values."""
    gradual_t: float
    """The critical value of t for a change along a practice curve, at `LOWEST_AT_DAY`."""
    sudden_t: float
    """The critical value of t for a change from one block of days to the next."""


class Change(Struct, frozen=True):
    """How much the days' values rose along some shape, and the t statistic of that rise."""

    size: float
    t: float


def direction_of_change(days: Sequence[Day], needed: Evidence) -> int:
    """Return 1 if the values have risen beyond chance and by enough to matter.

    Return -1 if they have fallen in that way, and otherwise 0. Skill mostly grows with the
    logarithm of practice, but it can also jump. So the values are fitted both to that curve and to
    steps between blocks of days, and the clearest fit decides.
    """
    count = len(days)
    shorter = min((LOWEST_AT_DAY / count) ** RISE_IF_SHORTER, MOST_RISE)
    longer = (count / LOWEST_AT_DAY) ** RISE_IF_LONGER
    practice_curve = [log(number) for number in range(1, count + 1)]
    shapes = [(practice_curve, needed.gradual_t * max(shorter, longer))]
    days_between_steps = BLOCK * ceil(count / BLOCK / MOST_STEPS)
    for step_at in range(count - BLOCK, 0, -days_between_steps):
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
    """Regress the days' values on a shape, which has one number for each day.

    Each set of conditions is compared with its own mean (fixed effects), so that a change of
    conditions is no change in the player. With too few days to tell, the change is 0.
    """
    played_on: dict[Hashable, list[int]] = defaultdict(list)
    for at, day in enumerate(days):
        for conditions in day:
            played_on[conditions].append(at)
    repeated = {conditions: ats for conditions, ats in played_on.items() if len(ats) > 1}
    x_deviations: dict[int, list[float]] = defaultdict(list)
    y_deviations: dict[int, list[float]] = defaultdict(list)
    for conditions, its_days in repeated.items():
        mean_x = fmean([shape[at] for at in its_days])
        mean_y = fmean([days[at][conditions] for at in its_days])
        for at in its_days:
            x_deviations[at].append(shape[at] - mean_x)
            y_deviations[at].append(days[at][conditions] - mean_y)
    in_order = sorted(x_deviations)
    xs = [fmean(x_deviations[at]) for at in in_order]
    ys = [fmean(y_deviations[at]) for at in in_order]

    degrees_of_freedom = len(xs) - len(repeated) - 1
    x_squares = sum(x * x for x in xs)
    if degrees_of_freedom < BLOCK // 2 or not x_squares:
        return Change(0, 0)
    slope = sum(x * y for x, y in zip(xs, ys, strict=True)) / x_squares
    residuals = [y - slope * x for x, y in zip(xs, ys, strict=True)]
    squares = _long_run_squares(residuals, lags=min(len(days) // BLOCK, LONGEST_LAG))
    standard_error = sqrt(squares / degrees_of_freedom / x_squares)
    ends = period_of(len(days))
    rise = fmean(shape[-ends:]) - fmean(shape[:ends])
    return Change(slope * rise, slope / max(standard_error, 1e-6))


def _long_run_squares(residuals: Sequence[float], lags: int) -> float:
    """Return the residuals' sum of squares, plus their autocovariances under the Bartlett kernel.

    Real days drift for weeks, so neighboring days that lie off the line together count for less.
    The result is never less than the squares alone. The Newey-West estimator would also weigh each
    residual by its day's leverage, which here rests on the first few days.
    """
    autocovariances = 0.0
    for lag in range(1, lags + 1):
        products = sum(map(mul, residuals, residuals[lag:]))
        autocovariances += (1 - lag / (lags + 1)) * products
    return sum(residual**2 for residual in residuals) + 2 * max(autocovariances, 0)
