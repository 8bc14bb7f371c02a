"""Runs that can be compared with each other, and their figures day by day."""

import re
from collections.abc import Iterable, Sequence
from datetime import date
from functools import cached_property
from itertools import pairwise
from typing import Any, Generic

from trainer.errors import Refusal
from trainer.progress.runs import Comparable, Measure, RunT
from trainer.progress.since_start import SinceStart, since_start
from trainer.progress.trend import DayValue, Trend, trend

LAST_DAYS = (3, 20)
"""The second decides between groups that share the first. One odd run displaces nothing."""


class Group(Generic[RunT]):
    def __init__(self, runs: list[RunT]) -> None:
        self.runs = runs
        self.latest = runs[-1]
        self.counted = [run for run in runs if run.counts]
        self.name = self.latest.comparable.name
        self.measure: Measure[RunT] = self.latest.measure

    @cached_property
    def sound(self) -> list[RunT]:
        """The runs behind the totals. Unfinished ones are among them, implausible ones not."""
        return [run for run in self.runs if run.plausible]

    @cached_property
    def days(self) -> list[DayValue]:
        by_day: dict[date, list[RunT]] = {}
        for run in self.counted:
            if not run.misdated:
                by_day.setdefault(run.day, []).append(run)
        days = (self.measure.of_day(by_day[day]) for day in sorted(by_day))
        return [day for day in days if day]

    @cached_property
    def trend(self) -> Trend:
        return trend(self.days)

    @cached_property
    def since_start(self) -> SinceStart:
        return since_start(self.days)

    @property
    def bests(self) -> dict[str, RunT]:
        """The best run of each length. Of equals, the earliest holds the record."""
        bests: dict[str, RunT] = {}
        for run in self.counted:
            best = bests.get(run.length)
            if run.can_be_a_best and (best is None or run.merit > best.merit):
                bests[run.length] = run
        return bests

    @property
    def terminal_change(self) -> tuple[date, str] | None:
        """The day of the latest change, which can pass for a change in speed, and the new name."""
        changes = map(self._latest_change, ("terminal_program", "terminal"))
        return max(filter(None, changes), key=lambda change: change[0], default=None)

    @property
    def gap_change(self) -> tuple[date, int] | None:
        """The same for the time between cards."""
        return self._latest_change("gap_ms")

    @property
    def shifts(self) -> list[str]:
        """Changes that were not in the player, and can pass for a change in speed."""
        notes = []
        if self.terminal_change and self.measure.timed:
            notes.append(f"A new terminal since {self.terminal_change[0]:%b %d}")
        if self.gap_change:
            day, gap_ms = self.gap_change
            notes.append(f"Cards come {gap_ms / 1000:g} s apart since {day:%b %d}")
        return [f"{note}: times can shift." for note in notes]

    def _latest_change(self, name: str) -> tuple[date, Any] | None:
        known = [(run.day, value) for run in self.counted if (value := getattr(run, name))]
        return next((new for new, old in pairwise(reversed(known)) if new[1] != old[1]), None)


def groups_of(runs: Iterable[RunT]) -> list[Group[RunT]]:
    """What is played now comes first: the group with most of the last few practice days."""
    alike: dict[Comparable, list[RunT]] = {}
    for run in runs:
        alike.setdefault(run.comparable, []).append(run)
    groups = [Group(each) for each in alike.values()]
    days = sorted({run.day for group in groups for run in group.counted if not run.misdated})

    def prominence(group: Group[RunT]) -> tuple[float, ...]:
        own = {run.day for run in group.counted}
        return (
            *(len(own.intersection(days[-last:])) for last in LAST_DAYS),
            sum(run.played for run in group.counted),
            group.latest.started_at.timestamp(),
        )

    return sorted(groups, key=prominence, reverse=True)


def chosen(groups: Sequence[Group[RunT]], which: str) -> Group[RunT]:
    """By its number from 1, or by some of its settings. Of several that fit, the plainest."""

    def words(text: str) -> set[str]:
        return set(re.findall(r"[^\s,+()]+", text.casefold()))

    def told(group: Group[RunT]) -> str:
        settings = group.latest.comparable.as_json().items()
        values = ((n, v) for n, each in settings for v in (each if type(each) is tuple else [each]))
        return " ".join([group.name, *(f"{name}={value} {value}" for name, value in values)])

    if which.isdecimal():
        fitting = [group for at, group in enumerate(groups, 1) if str(at) == which.lstrip("0")]
    else:
        fitting = [group for group in groups if set() < words(which) <= words(told(group))]
    if not fitting:
        listed = "; ".join(f"{at}: {group.name}" for at, group in enumerate(groups[:12], 1))
        raise Refusal(f"There is no group {which[:60]}. The groups are {listed}.")
    return min(fitting, key=lambda group: len(words(group.name)))
