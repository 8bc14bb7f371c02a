"""A player's first days beside their latest, as plain facts. None of them is a verdict."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date
from typing import Any, NamedTuple

from trainer.progress.days import day_of
from trainer.progress.runs import Run

WINS = "Games won"
"""The name of the fact that counts games won."""
MOST_DAYS = 7
"""The first period and the last each have at most this many practice days."""


class Gauge(NamedTuple):
    """A quantity, such as accuracy, that can be measured over any set of an activity's runs."""

    name: str
    of: Callable[[Sequence[Any]], float | None]
    """Gives its value over some runs, or None if they have none."""
    label: Callable[[float], str]
    """Formats a value for the screen."""
    rises: bool = False
    """Whether more is better."""
    words: tuple[str, str] | None = None
    """The words for better and for worse, such as "faster", if a change is given in percent."""

    def shown(self, runs: Sequence[Run]) -> str:
        return "–" if (value := self.of(runs)) is None else self.label(value)


class Fact(NamedTuple):
    """One row of a page of progress: a quantity in the first period and in the last, as text."""

    name: str
    then: str
    now: str
    way: int = 0
    """It is 1 for a change for the better, -1 for the worse, and 0 for none."""
    change: str = ""
    """The change in words, such as "12% faster", if its gauge has words for it."""


class Series(NamedTuple):
    """A gauge's value on each practice day, for a chart."""

    title: str
    days: list[tuple[date, float]]
    label: Callable[[float], str]


class Progress(NamedTuple):
    """What a page of progress is made of."""

    days: int
    """How many days each period has. With a single day played it is 0, and there is only a now."""
    facts: list[Fact]
    series: Series
    notes: Sequence[str] = ()
    """Notes to show under the chart, such as that runs on another terminal are left out."""


def ended_on(run: Run) -> date:
    return day_of(run.sittings[-1].at)


class Periods:
    """The first and the last days of some runs. The two never share a day."""

    def __init__(self, runs: Iterable[Run]) -> None:
        played = sorted({ended_on(run) for run in runs if not run.misdated})
        self.days = min(len(played) // 2, MOST_DAYS)
        self._until = played[self.days - 1] if self.days else date.min
        self._since = played[-self.days] if self.days else date.min

    def split(self, runs: Iterable[Run]) -> tuple[list[Run], list[Run]]:
        """The runs of the first period, and those of the last."""
        dated = [(ended_on(run), run) for run in runs if not run.misdated]
        then = [run for day, run in dated if day <= self._until]
        return then, [run for day, run in dated if day >= self._since]

    def fact(self, gauge: Gauge, runs: Iterable[Run]) -> Fact:
        then, now = self.split(runs)
        fact = Fact(gauge.name, gauge.shown(then), gauge.shown(now))
        before, after = gauge.of(then), gauge.of(now)
        if before is None or after is None or fact.then == fact.now:
            return fact
        better = (after > before) == gauge.rises
        if gauge.words is None:
            return fact._replace(way=1 if better else -1)
        share = f"{abs(after / before - 1):.0%}"
        change = f"{share} {gauge.words[not better]}"
        return fact if share == "0%" else fact._replace(way=1 if better else -1, change=change)

    def wins(self, games: Iterable[Run], won: Callable[[Any], bool]) -> Fact:
        then, now = (
            f"{sum(map(won, period))} of {len(period)}" if period else "–"
            for period in self.split(games)
        )
        return Fact(WINS, then, now)


def by_day(gauge: Gauge, runs: Iterable[Run]) -> Series:
    days: dict[date, list[Run]] = {}
    for run in (run for run in runs if not run.misdated):
        days.setdefault(ended_on(run), []).append(run)
    values = ((day, gauge.of(days[day])) for day in sorted(days))
    return Series(
        gauge.name, [(day, value) for day, value in values if value is not None], gauge.label
    )
