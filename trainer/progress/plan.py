"""A day's plan. For each game: the daily measure, what most stands in the way, and the stage."""

from collections.abc import Iterator, Sequence
from datetime import date
from functools import cached_property
from math import ceil
from typing import Literal, NamedTuple

from msgspec.structs import replace

from trainer.progress.days import day_of
from trainer.progress.game_path import GamePath, Part, Remedy
from trainer.progress.overview import Overview
from trainer.progress.runs import Run
from trainer.storage.preferences import PlanNotes, Practiced

STAGE_SHARE = 0.5
"""The share of a game's minutes that goes to its stage. The measure and remedies get the rest."""
FEWEST_MINUTES_A_GAME = 5
"""With fewer minutes a day than this for each game, the games take turns by day."""
LONGEST_REMEDY, SHORTEST_REMEDY = 2.3, 0.8
"""The most and the least minutes that are planned for one remedy."""
NEED_BY_DAYS_SINCE = (0, 0.25, 0.6)
"""What a remedy's need is multiplied by on the day that it was played, and on the days after."""

Role = Literal["measure", "remedy", "stage"]


class Slot(NamedTuple):
    """A place in the plan, and what fills it."""

    id: str
    """Its game, role and number, such as "mind remedy 1". `PlanNotes` refers to a slot by this."""
    game: str
    role: Role
    part: Part
    state: Literal["open", "done", "skipped"]
    runs: Sequence[Run] = ()
    """What has been played for it today."""


class Plan:
    """Today's plan as it stands, worked out afresh from the sessions and the notes.

    A plan never changes. `skipping`, `swapping` and the like return new notes, from which the
    caller makes the next plan.
    """

    def __init__(
        self, overview: Overview, paths: Sequence[GamePath], minutes: int, notes: PlanNotes
    ) -> None:
        self.overview, self.today, self.minutes = overview, overview.today, minutes
        self.notes = notes.on(self.today)
        self.takes_turns = minutes < FEWEST_MINUTES_A_GAME * len(paths) and len(paths) > 1
        self._all_paths = paths
        self.paths = [self._whose_turn()] if self.takes_turns else paths
        """The paths of the games that are played today."""

    @cached_property
    def slots(self) -> list[Slot]:
        return [slot for path in self.paths for slot in self._slots_of(path)]

    @property
    def open(self) -> list[Slot]:
        """The slots that are neither done nor skipped."""
        return [slot for slot in self.slots if slot.state == "open"]

    @property
    def done(self) -> bool:
        return not self.open and any(slot.state == "done" for slot in self.slots)

    @cached_property
    def encore(self) -> Slot:
        """A slot that plays the stage once more, for a player who wants more than the plan."""
        path = self.paths[-1]
        part = path.stage_part(path.offered, STAGE_SHARE * self.minutes / len(self.paths))
        return Slot("encore", path.game, "stage", part, "open")

    @cached_property
    def next_slot(self) -> Slot:
        """The one thing to do now. Later parts are not worked out for it."""
        slots = (slot for path in self.paths for slot in self._slots_of(path))
        return next((slot for slot in slots if slot.state == "open"), None) or self.encore

    @property
    def next_step(self) -> Part:
        return self.next_slot.part

    def skipping(self, slot: Slot) -> PlanNotes:
        """The notes with this slot skipped, or brought back if it was skipped."""
        return replace(self.notes, skipped=tuple(sorted({*self.notes.skipped} ^ {slot.id})))

    def swapping(self, slot: Slot) -> PlanNotes:
        """The notes with this slot's remedy swapped for the next, in order of need.

        Remedies in other slots are passed over, and the last is followed by the first.
        """
        [path] = (path for path in self.paths if path.game == slot.game)
        taken = {other.part.name for other in self.slots if other.id != slot.id}
        names = [p.name for p in self._by_need(path, slot.part.minutes) if p.name not in taken]
        following = names[(names.index(slot.part.name) + 1) % len(names)]
        return replace(self.notes, swapped=self.notes.swapped | {slot.id: following})

    def turning_to_the_other_game(self) -> PlanNotes:
        """The notes with today given to the other game, where the two take turns."""
        return replace(
            self.notes, game=next(p.game for p in self._all_paths if p not in self.paths)
        )

    def having_played(self, slot: Slot, session_id: str) -> PlanNotes:
        """The notes with this slot's remedy played. For other slots, the sessions say enough."""
        practiced = {slot.part.name: Practiced(self.today, slot.id, session_id)}
        return replace(self.notes, practiced=self.notes.practiced | practiced)

    def _whose_turn(self) -> GamePath:
        """The game that was asked for, or else the one that has waited longer for its day."""

        def last_day(path: GamePath) -> date:
            days = (day_of(s.at) for run in path.runs for s in run.sittings if s.daily)
            return max((day for day in days if day < self.today), default=date.min)

        chosen = (path for path in self._all_paths if path.game == self.notes.game)
        return next(chosen, None) or min(self._all_paths, key=last_day)

    def _slots_of(self, path: GamePath) -> Iterator[Slot]:
        minutes = self.minutes / len(self.paths)
        measure = path.measure(minutes)
        todays = [run for run in path.runs if run.minutes_on(self.today)]
        measured = [
            run for run in todays if run.completed and run.took_part and path.is_measure(run)
        ]
        yield self._slot(path, "measure", "measure", measure, measured, done=bool(measured))
        for_remedies = (1 - STAGE_SHARE) * minutes - measure.minutes
        yield from self._remedies(path, max(for_remedies, SHORTEST_REMEDY), todays)
        games = [run for run in todays if run.stage and run.took_part]
        left = STAGE_SHARE * minutes - sum(run.minutes_on(self.today) for run in games)
        done = bool(games) and left < path.least_stage_minutes
        stage = path.stage_part(path.offered, STAGE_SHARE * minutes if done else left)
        if path.place.cleared_on.get(cleared := path.place.cleared) == self.today:
            stage = replace(stage, why=f"Stage {cleared} is cleared! {path.goal(path.offered)}.")
        yield self._slot(path, "stage", "stage", stage, games, done=done)

    def _remedies(self, path: GamePath, minutes: float, todays: Sequence[Run]) -> Iterator[Slot]:
        count = ceil(minutes / LONGEST_REMEDY)
        parts = {part.name: part for part in self._by_need(path, minutes / count)}
        played = {
            p.slot: (name, p) for name, p in self.notes.practiced.items() if p.day == self.today
        }
        taken = {name for name, _ in played.values()} | set(self.notes.swapped.values())
        spare = (part for name, part in parts.items() if name not in taken)
        for place in (f"remedy {number + 1}" for number in range(count)):
            name, practiced = played.get(f"{path.game} {place}", ("", None))
            if runs := [run for run in todays if practiced and run.id == practiced.session]:
                # Playing it may have left it with no reason, and so off the list.
                done = parts.get(name) or replace(next(iter(parts.values())), name=name)
                yield self._slot(path, place, "remedy", done, runs, done=True)
            elif part := parts.get(self.notes.swapped.get(f"{path.game} {place}", "")) or next(
                spare, None
            ):
                yield self._slot(path, place, "remedy", part, [], done=False)

    def _by_need(self, path: GamePath, minutes: float) -> list[Part]:
        """A game's remedies, most needed first. One that was played lately counts for less."""

        def need(remedy: Remedy) -> float:
            last = self.notes.practiced.get(remedy.part.name)
            days = (self.today - last.day).days if last else len(NEED_BY_DAYS_SINCE)
            return remedy.need * (
                NEED_BY_DAYS_SINCE[days] if 0 <= days < len(NEED_BY_DAYS_SINCE) else 1
            )

        by_name: dict[str, Part] = {}
        for _, part in sorted(path.remedies(minutes), key=need, reverse=True):
            by_name.setdefault(part.name, part)
        return list(by_name.values())

    def _slot(
        self, path: GamePath, place: str, role: Role, part: Part, runs: Sequence[Run], *, done: bool
    ) -> Slot:
        name = f"{path.game} {place}"
        if done:
            return Slot(name, path.game, role, part, "done", runs)
        return Slot(
            name, path.game, role, part, "skipped" if name in self.notes.skipped else "open", runs
        )
