"""A player's first days beside their latest, as plain facts. None of them is a verdict."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date
from typing import Any, NamedTuple

from trainer.progress.days import day_of
from trainer.progress.runs import Run

WINS = "Games won"
MOST_DAYS = 7
"""In each of the two periods."""


class Gauge(NamedTuple):
    """A figure that any runs of an activity can be measured by."""

    name: str
    of: Callable[[Sequence[Any]], float | None]
    label: Callable[[float], str]
    rises: bool = False
    """Whether more is better."""
    words: tuple[str, str] | None = None
    """For better and for worse, if a change is to be told in percent."""

    def shown(self, runs: Sequence[Run]) -> str:
        return "–" if (value := self.of(runs)) is None else self.label(value)


class Fact(NamedTuple):
    name: str
    then: str
    now: str
    way: int = 0
    """1 if it has got better, and -1 if worse."""
    change: str = ""


class Series(NamedTuple):
    """What a chart shows."""

    title: str
    days: list[tuple[date, float]]
    label: Callable[[float], str]


class Progress(NamedTuple):
    """What a page of progress is made of."""

    days: int
    """In each period. With a single day played it is 0, and there is only a now."""
    facts: list[Fact]
    series: Series
    notes: Sequence[str] = ()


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
        told = f"{share} {gauge.words[not better]}"
        return fact if share == "0%" else fact._replace(way=1 if better else -1, change=told)

    def wins(self, games: Iterable[Run], won: Callable[[Any], bool]) -> Fact:
        then, now = (
            f"{sum(map(won, each))} of {len(each)}" if each else "–" for each in self.split(games)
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
