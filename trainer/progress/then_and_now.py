"""An activity's page compares a player's first days with their latest, without any verdict."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date
from typing import Any, NamedTuple

from msgspec import Struct

from trainer.progress.days import day_of
from trainer.progress.runs import Run
from trainer.progress.verdict import period_of


class Gauge(Struct, frozen=True):
    """A quantity, such as accuracy, that can be measured over any set of an activity's runs."""

    name: str
    of: Callable[[Sequence[Any]], float | None]
    """This function returns the value over some runs, or None if they have none."""
    label: Callable[[float], str]
    """This function formats a value for the screen."""

    def shown(self, runs: Sequence[Run]) -> str:
        """Return the value over these runs as text, or a dash if they have none."""
        value = self.of(runs)
        return "–" if value is None else self.label(value)


class Fact(NamedTuple):
    """A fact is one row of an activity's page: a quantity in the first period and in the last."""

    name: str
    then: str
    now: str


class Series(Struct, frozen=True):
    """A gauge's value on each practice day, for a chart."""

    title: str
    days: list[tuple[date, float]]
    label: Callable[[float], str]


class Progress(Struct, frozen=True):
    """The figures and the chart of an activity's page of progress."""

    days: int
    """How many days each period has. With a single day played it is 0, and there is only a now."""
    facts: list[Fact]
    series: Series
    notes: Sequence[str] = ()
    """Notes to show under the chart, such as that runs on another terminal are left out."""


def ended_on(run: Run) -> date:
    """Return the practice day of a run's last sitting."""
    return day_of(run.sittings[-1].at)


class Periods:
    """The two periods are the first and the last days of some runs. They never share a day."""

    def __init__(self, runs: Iterable[Run]) -> None:
        played = sorted({ended_on(run) for run in runs if not run.misdated})
        self.days = period_of(len(played))
        self._until = played[self.days - 1] if self.days else date.min
        self._since = played[-self.days] if self.days else date.min

    def split(self, runs: Iterable[Run]) -> tuple[list[Run], list[Run]]:
        """Return the runs of the first period, and those of the last."""
        dated = [(ended_on(run), run) for run in runs if not run.misdated]
        then = [run for day, run in dated if day <= self._until]
        now = [run for day, run in dated if day >= self._since]
        return then, now

    def fact(self, gauge: Gauge, runs: Iterable[Run]) -> Fact:
        then, now = self.split(runs)
        return Fact(gauge.name, gauge.shown(then), gauge.shown(now))

    def wins(self, games: Iterable[Run], won: Callable[[Any], bool]) -> Fact:
        """Count the games that were won in each period, as in "2 of 3"."""

        def count(period: Sequence[Run]) -> str:
            return f"{sum(map(won, period))} of {len(period)}" if period else "–"

        then, now = self.split(games)
        return Fact("Games won", count(then), count(now))


def by_day(gauge: Gauge, runs: Iterable[Run]) -> Series:
    """Return the gauge's value on each day that has one, oldest first."""
    days: dict[date, list[Run]] = {}
    for run in runs:
        if not run.misdated:
            days.setdefault(ended_on(run), []).append(run)
    values = []
    for day in sorted(days):
        value = gauge.of(days[day])
        if value is not None:
            values.append((day, value))
    return Series(gauge.name, values, gauge.label)
