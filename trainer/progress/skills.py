"""The rows of a game's page of progress, and the verdict that is built from those rows.

A row follows one skill, such as speed, through all of a player's practice days.
"""

from collections.abc import Callable, Hashable, Mapping, Sequence
from datetime import date
from functools import cached_property
from itertools import chain
from math import exp, inf, log
from statistics import fmean

from msgspec import Struct

from trainer.progress.runs import Data
from trainer.progress.verdict import (
    BLOCK,
    NO_CLEAR_CHANGE,
    WEEK,
    Day,
    Evidence,
    GameVerdict,
    Verdict,
    change_along,
    days_judged,
    direction_of_change,
    period_of,
)
from trainer.ui.words import capital, listed

Readings = Mapping[date, Mapping[Hashable, float]]
"""A skill's value on each practice day, under each set of conditions that was played that day."""

SHOWN_SHARE = 0.5
"""A row has a direction only if its then and now differ by this share of the least size."""
PLATEAU_DAYS = 30
"""A plateau is this many practice days in which no skill has changed."""
MOVING_SHARE = 0.25
"""A trend over those days is ignored if it is smaller than this share of the least size."""
MOVING_T = 2.0
"""A skill is not on a plateau if the t statistic of its latest trend is beyond this."""
STILL_MOVING_T = 1.0
"""This lower value is enough if the trend continues a change that has already been found."""


class Measure(Struct, frozen=True):
    """How one skill is named, shown and tested."""

    key: str
    """The skill's name in JSON."""
    name: str
    meaning: str
    """What its number is, in a few words, such as "time per card"."""
    label: Callable[[float], str]
    """Formats a value for the screen."""
    rises: bool
    """Whether more is better."""
    needed: Evidence
    describe: Callable[[float, float], str]
    """Puts the change from one value to another into words, such as "14% faster"."""
    better: str
    """The headline's clause for a gain, such as "you are faster"."""
    worse: str
    in_ratios: bool = False
    """Whether the skill changes by factors, as a time does. If so, it is tested in logs."""
    bounds: tuple[float, float] = (0, inf)
    """The lowest and the highest value that the skill can have."""
    note: str = ""
    """A sentence for the details, if the number needs an explanation."""

    def scaled(self, value: float) -> float:
        """Return a value on the scale on which it is averaged and tested."""
        return log(value) if self.in_ratios else value

    def unscaled(self, scaled: float) -> float:
        """Undo `scaled`, and keep the result within the bounds."""
        lowest, highest = self.bounds
        value = exp(scaled) if self.in_ratios else scaled
        return min(max(value, lowest), highest)


class SkillRow:
    """One skill of one player: its value on each day, then and now, and whether it has changed."""

    def __init__(
        self, measure: Measure, readings: Readings, read_all: Callable[[], Readings] | None = None
    ) -> None:
        """If `readings` leaves out days that are slow to read, `read_all` gives every day."""
        self.measure = measure
        self._read_all = read_all
        self.key, self.name, self.meaning = measure.key, measure.name, measure.meaning
        self.label, self.rises = measure.label, measure.rises
        dates = sorted(readings)
        self._scaled_days: list[Day] = []
        for day in dates:
            self._scaled_days.append(
                {conditions: measure.scaled(value) for conditions, value in readings[day].items()}
            )
        values = self._values(len(dates))
        self.days = list(zip(dates, values, strict=True))
        """One continuous series, oldest first, as if all days had the present conditions."""
        all_conditions = set(chain.from_iterable(self._scaled_days))
        self.adjusted = len(all_conditions) > 1
        """Whether some days had other conditions, and were shifted to match the present ones."""
        self.period = period_of(len(values))
        """How many days `then` and `now` each cover. With a single day it is 0."""
        self.then = self._mean(values[: self.period])
        """The mean of the first days, or None before the second day."""
        self.now = self._mean(values[-max(self.period, 1) :])
        """The mean of the latest days, or None before the first day."""
        self.direction = self.direction_by(measure.needed)
        """It is 1 for a gain and -1 for a loss that is beyond chance and matters, or else 0."""

    @cached_property
    def days_to_chart(self) -> list[tuple[date, float]]:
        """The series with all its days, so that a chart shows no break where there was none."""
        if self._read_all is None:
            return self.days
        return SkillRow(self.measure, self._read_all()).days

    @property
    def then_text(self) -> str:
        return "–" if self.then is None else self.label(self.then)

    @property
    def now_text(self) -> str:
        return "–" if self.now is None else self.label(self.now)

    @property
    def change(self) -> str:
        """The change from then to now in words. It is empty if the row has no direction."""
        if not self.direction or self.then is None or self.now is None:
            return ""
        return self.measure.describe(self.then, self.now)

    def direction_by(self, needed: Evidence) -> int:
        """Return 1 if this evidence shows a gain, -1 if it shows a loss, or else 0.

        The test uses the days up to the latest tenth. Then and now move daily, and have to agree
        with the test both on that day and today. So between two tests a direction can only lapse.
        """
        judged = days_judged(len(self.days))
        if not judged:
            return 0
        sign = direction_of_change(self._scaled_days[:judged], needed)
        if not sign:
            return 0
        for count in (judged, len(self.days)):
            if sign * self._rise(self._values(count)) < SHOWN_SHARE * needed.least_size:
                return 0
        return sign if self.rises else -sign

    def is_moving(self) -> bool:
        """Whether the skill may have changed within the last `PLATEAU_DAYS` that were judged."""
        judged = days_judged(len(self.days))
        if judged <= PLATEAU_DAYS and self.direction:
            return True
        if judged < PLATEAU_DAYS:
            return False
        latest = self._scaled_days[judged - PLATEAU_DAYS : judged]
        trend = change_along(range(PLATEAU_DAYS), latest)
        if abs(trend.size) < MOVING_SHARE * self.measure.needed.least_size:
            return False
        gain_t = trend.t if self.rises else -trend.t
        return abs(gain_t) > MOVING_T or gain_t * self.direction > STILL_MOVING_T

    def as_json(self) -> Data:
        return {
            "skill": self.key,
            "days": len(self.days),
            "then": self.then,
            "now": self.now,
            "direction": self.direction,
            "change": self.change or None,
        }

    def _values(self, count: int) -> list[float]:
        """Return the continuous series of the first `count` days, as it stood on the last one."""
        return [self.measure.unscaled(value) for value in joined(self._scaled_days[:count])]

    def _mean(self, values: Sequence[float]) -> float | None:
        if not values:
            return None
        return self.measure.unscaled(fmean(map(self.measure.scaled, values)))

    def _rise(self, values: Sequence[float]) -> float:
        """Return by how much the last days of a series lie above its first, on the tested scale."""
        period = period_of(len(values))
        scaled = self.measure.scaled
        return fmean(map(scaled, values[-period:])) - fmean(map(scaled, values[:period]))


def joined(days: Sequence[Day]) -> list[float]:
    """Return one value for each day, with the differences between sets of conditions taken out.

    Each set of conditions is shifted to match those that were played before it. The whole series
    is then shifted so that its latest days have the mean that the player really had.
    """
    if not days:
        return []
    played_on: dict[Hashable, dict[int, float]] = {}
    for at, day in enumerate(days):
        for conditions, value in day.items():
            played_on.setdefault(conditions, {})[at] = value
    shifted: list[list[float]] = [[] for _ in days]
    for values in played_on.values():
        shift = _shift_to_match(values, shifted)
        for at, value in values.items():
            shifted[at].append(value + shift)

    series = [fmean(day) for day in shifted]
    latest = max(period_of(len(days)), 1)
    real_mean = fmean(fmean(day.values()) for day in days[-latest:])
    shift = real_mean - fmean(series[-latest:])
    return [value + shift for value in series]


def _shift_to_match(values: Mapping[int, float], earlier: Sequence[Sequence[float]]) -> float:
    """Return what to add to the values of new conditions, so that they match the earlier ones.

    `values` is keyed by the day's index in `earlier`. The days on which both were played are
    compared, if there are enough. Otherwise each of the first days of the new conditions is
    compared with the last week that had earlier conditions.
    """
    shared = [at for at in values if earlier[at]]
    if len(shared) >= min(len(values), WEEK):
        return fmean(fmean(earlier[at]) - values[at] for at in shared)
    differences = []
    for at in list(values)[:WEEK]:
        week_before = [day for day in earlier[: at + 1] if day][-WEEK:]
        if week_before:
            differences.append(fmean(map(fmean, week_before)) - values[at])
    return fmean(differences) if differences else 0.0


def verdict_of(rows: Sequence[SkillRow]) -> GameVerdict:
    """Return a game's verdict, which only sums up the directions of its rows."""
    days = max(len(row.days) for row in rows)
    if not days_judged(days):
        wait = f"That takes {BLOCK} days of practice to tell. You have {days}."
        return GameVerdict("too-early", f"Are you improving? {wait}", days)
    gains = [row.measure.better for row in rows if row.direction > 0]
    losses = [row.measure.worse for row in rows if row.direction < 0]
    verdict: Verdict = "unclear"
    if gains and losses:
        sentence = f"{listed(gains)}, but {listed(losses)}."
    elif gains or losses:
        verdict = "improving" if gains else "declining"
        clauses = gains or losses
        ending = " than when you started." if len(clauses) == 1 else "."
        sentence = listed(clauses) + ending
    else:
        sentence = NO_CLEAR_CHANGE
    plateau = days >= PLATEAU_DAYS and not any(row.is_moving() for row in rows)
    return GameVerdict(verdict, capital(sentence), days, plateau)
