"""This module sorts runs into groups, within which they can be compared with each other."""

import re
from collections.abc import Iterable, Sequence
from datetime import date
from functools import cached_property
from itertools import chain
from typing import Generic

from trainer.errors import Refusal
from trainer.progress.equipment import Equipment, with_programs_filled_in
from trainer.progress.runs import Comparable, RunT

LAST_DAYS = (3, 20)
"""Groups are ranked by how many of the last 3 practice days they have, and then of the last 20.

So one odd run does not displace the group that is usually played.
"""


class Group(Generic[RunT]):
    """A group holds the runs of one activity that have the same `Comparable`, oldest first.

    Bests are worked out within a group, and never across groups.
    """

    def __init__(self, runs: list[RunT]) -> None:
        self.runs = runs
        self.latest = runs[-1]
        self.counted = [run for run in runs if run.counts]
        """The runs that can set a record or move a verdict."""
        self.name = self.latest.comparable.name

    @cached_property
    def plausible(self) -> list[RunT]:
        """The plausible runs, finished or not. Totals such as accuracy are taken over these."""
        return [run for run in self.runs if run.plausible]

    @cached_property
    def by_day(self) -> dict[date, list[RunT]]:
        """The runs that count, by their practice day, oldest first."""
        days: dict[date, list[RunT]] = {}
        for run in self.counted:
            if not run.misdated:
                days.setdefault(run.day, []).append(run)
        return dict(sorted(days.items()))

    @property
    def bests(self) -> dict[str, RunT]:
        """The best run of each length. If several are equally good, the earliest is the best."""
        bests: dict[str, RunT] = {}
        for run in self.counted:
            best = bests.get(run.length)
            if run.can_be_a_best and (best is None or run.merit > best.merit):
                bests[run.length] = run
        return bests

    @property
    def latest_best(self) -> RunT | None:
        """The best run at the length that was played last, or None if there is none."""
        return self.bests.get(self.counted[-1].length) if self.counted else None

    @cached_property
    def by_equipment(self) -> "list[Group[RunT]]":
        """One smaller group for each equipment, starting with the one that is used most lately.

        A group whose runs have no reaction times is not divided.
        """
        if not self.latest.has_reaction_times:
            return [self]
        alike: dict[Equipment, list[RunT]] = {}
        equipments = with_programs_filled_in([run.equipment for run in self.runs])
        for run, equipment in zip(self.runs, equipments, strict=True):
            alike.setdefault(equipment, []).append(run)
        if len(alike) == 1:
            return [self]
        return _most_played_first([Group(runs) for runs in alike.values()])

    @property
    def on_usual_equipment(self) -> "Group[RunT]":
        """The part of the group within which a page compares the first days with the latest."""
        return self.by_equipment[0]

    @property
    def terminal_changed(self) -> bool:
        """Whether some run that counts was played on another terminal than the usual one."""
        usual = self.on_usual_equipment.latest.equipment
        others = (part.latest.equipment for part in self.by_equipment if part.counted)
        return any(usual.differs_in_terminal(other) for other in others)

    @property
    def gap_changed(self) -> bool:
        """Whether the runs that count differ in the time between their cards."""
        return len({run.equipment.gap_ms for run in self.counted}) > 1

    @property
    def equipment_notes(self) -> list[str]:
        """A sentence on the runs that a page leaves out for their equipment, or else nothing."""
        left_out = len(self.counted) - len(self.on_usual_equipment.counted)
        if not left_out:
            return []
        runs = "1 run is" if left_out == 1 else f"{left_out:,} runs are"
        cause = "another terminal" if self.terminal_changed else "a change to the cards"
        return [f"{runs} left out: {cause} shifts times."]


def groups_of(runs: Iterable[RunT]) -> list[Group[RunT]]:
    """Sort runs into groups. The group with most of the last few practice days comes first."""
    alike: dict[Comparable, list[RunT]] = {}
    for run in runs:
        alike.setdefault(run.comparable, []).append(run)
    return _most_played_first([Group(members) for members in alike.values()])


def _most_played_first(groups: list[Group[RunT]]) -> list[Group[RunT]]:
    days = sorted(set(chain.from_iterable(group.by_day for group in groups)))

    def prominence(group: Group[RunT]) -> tuple[float, ...]:
        its_days = {run.day for run in group.counted}
        recent_days = [len(its_days.intersection(days[-last:])) for last in LAST_DAYS]
        cards = sum(run.played for run in group.counted)
        return *recent_days, cards, group.latest.started_at.timestamp()

    return sorted(groups, key=prominence, reverse=True)


def chosen(groups: Sequence[Group[RunT]], which: str) -> Group[RunT]:
    """Return the group that `which` names, by its number from 1 or by some of its settings.

    If several groups fit, the one with the shortest name is returned. If none does, this raises a
    `Refusal` that lists the groups.
    """

    def words(text: str) -> set[str]:
        return set(re.findall(r"[^\s,+()]+", text.casefold()))

    def description(group: Group[RunT]) -> str:
        terms = [group.name]
        for name, setting in group.latest.comparable.as_json().items():
            values = setting if isinstance(setting, tuple) else [setting]
            terms += [f"{name}={value} {value}" for value in values]
        return " ".join(terms)

    if which.isdecimal():
        fitting = [group for at, group in enumerate(groups, 1) if str(at) == which.lstrip("0")]
    else:
        wanted = words(which)
        fitting = [group for group in groups if wanted and wanted <= words(description(group))]
    if not fitting:
        listed = "; ".join(f"{at}: {group.name}" for at, group in enumerate(groups[:12], 1))
        raise Refusal(f"There is no group {which[:60]}. The groups are {listed}.")
    return min(fitting, key=lambda group: len(words(group.name)))
