"""A day's plan, which holds for each game a warm-up, sometimes a remedy, and whole games."""

from collections.abc import Iterator, Sequence
from datetime import date
from functools import cached_property
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from trainer.progress.days import day_of
from trainer.progress.game_path import GamePath, Part
from trainer.progress.overview import Overview
from trainer.progress.rests import Rests
from trainer.progress.runs import Run
from trainer.storage.preferences import PlanNotes

FEWEST_MINUTES_A_GAME = 5
"""With fewer minutes a day than this for each game, the games take turns by day."""
REMEDY_SHARE = 0.2
"""The share of a game's minutes that goes to a remedy, on a day that has one."""
LONGEST_REMEDY_MINUTES = 2.3
ENOUGH_SHARE = 0.8
"""A game's practice goes on until it has taken at least this share of its minutes."""
TOO_LONG_SHARE = 1.6
"""A further game is never dealt if it is expected to end beyond this share of the minutes."""

Role = Literal["measure", "remedy", "stage"]
"""What a slot is for: the warm-up, a drill for a weakness, or the whole games."""


def another_game_is_due(minutes_spent: float, minutes_planned: float, game_minutes: float) -> bool:
    """Return whether to deal one more game, which is expected to take `game_minutes`.

    No game is stopped in the middle. So once the practice is nearly long enough, a whole game has
    to fit into the time that is left. Before that, a game may run over.
    """
    minutes_after_it = minutes_spent + game_minutes
    if minutes_spent < ENOUGH_SHARE * minutes_planned:
        return minutes_after_it <= TOO_LONG_SHARE * minutes_planned
    return minutes_after_it <= minutes_planned


class Slot(Struct, frozen=True):
    """One row of the plan: a part to play, and whether it has been played today."""

    game: str
    role: Role
    part: Part
    state: Literal["open", "done", "skipped"]
    runs: Sequence[Run] = ()
    """The runs that have been played for this slot today."""

    @property
    def id(self) -> str:
        """The name by which `PlanNotes` refers to the slot, such as "mind remedy"."""
        return f"{self.game} {self.role}"

    @property
    def whole_minutes(self) -> int:
        """The minutes that the screens show for the slot, which are at least 1."""
        return max(round(self.part.minutes), 1)


class Plan:
    """Today's plan, computed from the saved sessions and the notes in `plan.json`.

    A plan is immutable. Methods such as `skipping` return new notes, from which the caller makes a
    new plan.
    """

    def __init__(
        self, overview: Overview, paths: Sequence[GamePath], minutes: int, notes: PlanNotes
    ) -> None:
        self.overview = overview
        self.today = overview.today
        self.minutes = minutes
        self.notes = notes.on(self.today)
        self.takes_turns = minutes < FEWEST_MINUTES_A_GAME * len(paths) and len(paths) > 1
        self._all_paths = paths
        self.paths = [self._whose_turn()] if self.takes_turns else paths
        """The paths of the games that are played today."""
        self._minutes_a_game = minutes / len(self.paths)

    @cached_property
    def slots(self) -> list[Slot]:
        slots: list[Slot] = []
        for path in self.paths:
            slots += self._slots_of(path)
        return slots

    @property
    def open(self) -> list[Slot]:
        """The slots that are neither done nor skipped."""
        return [slot for slot in self.slots if slot.state == "open"]

    @property
    def whole_minutes_left(self) -> int:
        """The sum of the minutes that the screens show for the open slots."""
        return sum(slot.whole_minutes for slot in self.open)

    @property
    def done(self) -> bool:
        """Whether no slot is open. A day on which every slot was skipped is not done."""
        return not self.open and any(slot.state == "done" for slot in self.slots)

    @cached_property
    def encore(self) -> Slot:
        """A slot with one more game, for a player who wants more than the plan."""
        path = self.paths[-1]
        return Slot(path.game, "stage", path.part_for(path.next_game), "open")

    @cached_property
    def next_slot(self) -> Slot:
        """The first open slot, or the encore if there is none.

        The slots after it are not computed, because finding a remedy reads many sessions.
        """
        for path in self.paths:
            for slot in self._slots_of(path):
                if slot.state == "open":
                    return slot
        return self.encore

    @property
    def next_step(self) -> Part:
        return self.next_slot.part

    def skipping(self, slot: Slot) -> PlanNotes:
        """Return the notes with this slot skipped, or brought back if it was skipped."""
        skipped = set(self.notes.skipped).symmetric_difference([slot.id])
        return replace(self.notes, skipped=tuple(sorted(skipped)))

    def turning_to_the_other_game(self) -> PlanNotes:
        """Return the notes with today given to the other game. The games must be taking turns."""
        other = next(path for path in self._all_paths if path not in self.paths)
        return replace(self.notes, game=other.game)

    def having_played(self, slot: Slot, session_id: str) -> PlanNotes:
        """Return the notes with this slot's remedy recorded as played. Other slots need no note."""
        rests = Rests(self.notes.practiced, self.today)
        return replace(self.notes, practiced=rests.after(slot.part.name, slot.id, session_id))

    def _whose_turn(self) -> GamePath:
        """Return the game that the player chose for today, or else the one that waited longer."""
        for path in self._all_paths:
            if path.game == self.notes.game:
                return path
        return min(self._all_paths, key=self._last_day_of)

    def _last_day_of(self, path: GamePath) -> date:
        """Return the last day before today on which a plan's part was played for this game."""
        last_day = date.min
        for run in path.runs:
            for sitting in run.sittings:
                if sitting.daily and day_of(sitting.at) < self.today:
                    last_day = max(last_day, day_of(sitting.at))
        return last_day

    def _slots_of(self, path: GamePath) -> Iterator[Slot]:
        todays = [run for run in path.runs if run.took_part and run.minutes_on(self.today)]
        games = [run for run in todays if run.stage or run.with_friends]

        measured = [run for run in todays if run.completed and path.is_measure(run)]
        warm_up = self._slot(path, "measure", path.measure(), measured, done=bool(measured))
        yield warm_up
        drill_minutes = self._minutes_of(warm_up)

        remedy = self._remedy(path, todays, games)
        if remedy:
            yield remedy
            drill_minutes += self._minutes_of(remedy)

        yield self._games(path, games, drill_minutes)

    def _remedy(self, path: GamePath, todays: Sequence[Run], games: Sequence[Run]) -> Slot | None:
        """Return the remedy that was played today, or else the most needed one that is due.

        None means that the game has no remedy today.
        """
        for name, practiced in self.notes.practiced.items():
            runs = [run for run in todays if run.id == practiced.session]
            if runs:
                # Playing the drill may have removed its reason, so only its name is still known.
                played = replace(path.measure(), name=name, why="")
                return self._slot(path, "remedy", played, runs, done=True)
        if any(run.sittings[-1].daily for run in games):
            return None  # What today's games show waits until tomorrow, so that the day can end.
        rests = Rests(self.notes.practiced, self.today)
        if rests.holds_back_all_of(path.game):
            return None
        minutes = min(REMEDY_SHARE * self._minutes_a_game, LONGEST_REMEDY_MINUTES)
        due = [
            remedy for remedy in path.remedies(minutes) if not rests.holds_back(remedy.part.name)
        ]
        if not due:
            return None
        most_needed = max(due, key=lambda remedy: remedy.need)
        return self._slot(path, "remedy", most_needed.part, [], done=False)

    def _games(self, path: GamePath, games: Sequence[Run], drill_minutes: float) -> Slot:
        """Return the slot of the whole games. It is open until at least one game is finished."""
        minutes_spent = drill_minutes + sum(run.minutes_on(self.today) for run in games)
        finished_one = any(run.completed for run in games)
        one_more = another_game_is_due(minutes_spent, self._minutes_a_game, path.game_minutes)
        done = finished_one and not one_more
        minutes_left = self._minutes_a_game - minutes_spent
        part = replace(path.part_for(path.next_game), minutes=max(minutes_left, path.game_minutes))
        return self._slot(path, "stage", part, games, done=done)

    def _minutes_of(self, slot: Slot) -> float:
        """Return the minutes that a drill took or, if it is not played yet, its planned minutes."""
        return slot.runs[-1].minutes_on(self.today) if slot.runs else slot.part.minutes

    def _slot(
        self, path: GamePath, role: Role, part: Part, runs: Sequence[Run], *, done: bool
    ) -> Slot:
        slot = Slot(path.game, role, part, "done" if done else "open", runs)
        if not done and slot.id in self.notes.skipped:
            return replace(slot, state="skipped")
        return slot
