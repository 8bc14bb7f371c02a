"""This module shows the plan of today's practice, from which each part is played or skipped."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from trainer.activities import ACTIVITIES, GAME_NAMES
from trainer.app.flow import play_through
from trainer.app.loop import Loop
from trainer.app.prompts import Act, Entry
from trainer.app.seat import Seat
from trainer.cast.characters import character
from trainer.home.daily_summary import DailySummary
from trainer.home.day import Day
from trainer.home.questions import ask_what_the_plan_needs, questions_are_due
from trainer.home.reading import DayMenu, HistoryReader
from trainer.home.settings import change_settings
from trainer.home.small_table import host_of
from trainer.progress.plan import Slot
from trainer.progress.runs import Run
from trainer.storage.preferences import PlanNotes
from trainer.terminal.keys import ARROWS, Key
from trainer.terminal.size import Size
from trainer.ui.bindings import Binding
from trainer.ui.layout import center_block, center_line, widest
from trainer.ui.menus import listing
from trainer.ui.page import TABLE, Host, Page
from trainer.ui.text import GOOD, Lines, Part, faint, line, pad_or_cut
from trainer.ui.words import count_of

HOW_GAMES_ARE_DEALT = "Games are dealt until your minutes are used. The last may run over."


def practice(loop: Loop, reading: HistoryReader) -> None:
    """Run today's practice: any question that is due, the plan, and a summary of the play."""
    reading.again()
    day = reading.finished(loop)
    if day and questions_are_due(day):
        if not ask_what_the_plan_needs(loop, day):
            return
        reading.again()
        day = reading.finished(loop)
    if day:
        menu = PlanMenu(loop, reading, day)
        loop.run(menu)
        if menu.played:
            loop.run(DailySummary(menu.day))


def play_slot(loop: Loop, reading: HistoryReader, day: Day, slot: Slot) -> Run | None:
    """Play one slot of the plan, and return the last run that was played, or None.

    Afterward `reading` is up to date, or has been started afresh.
    """
    played_before = {run.id: run.played for run in day.overview.runs}
    setup = ACTIVITIES[slot.part.kind].starter(loop.history).planned(slot.part)
    play_through(Seat(loop), ACTIVITIES, setup)
    reading.again()
    after = reading.finished(loop)
    runs = after.overview.runs if after else []
    new = [run for run in runs if run.took_part and run.played > played_before.get(run.id, 0)]
    finished = [run for run in new if run.completed and run.daily]
    if slot.role == "remedy" and finished:
        day.replan(day.plan.having_played(slot, finished[0].id))
        reading.again()
    return new[-1] if new else None


class PlanMenu(DayMenu):
    """The menu of today's plan. Each part shows its minutes or, once it is played, its result.

    A character from the next game gives the reason for the part that the pointer is at.
    """

    def __init__(self, loop: Loop, reading: HistoryReader, day: Day) -> None:
        super().__init__(loop, reading)
        self.played = False
        self._just_played: Run | None = None
        """This is the run that the player has just played. The next key resets it to None."""
        self._show(day)

    def entries(self) -> list[Entry]:
        return [Entry(self._cells(slot), partial(self._play, slot)) for slot in self._slots]

    def bindings(self) -> list[Binding[Act]]:
        plan, slot = self.day.plan, self._slots[self.at]
        keys = self.pointing(label="" if slot.state == "done" else "play")
        if slot in plan.slots and slot.state != "done":
            label = "skip" if slot.state == "open" else "bring back"
            keys.append(Binding("s", label, lambda: self._note(plan.skipping(slot), self.at)))
        if plan.takes_turns:
            keys.append(
                Binding("g", "other game", lambda: self._note(plan.turning_to_the_other_game()))
            )
        return [*keys, Binding("o", "settings", self._settings), *self.ways_out("q", "back")]

    def heeds(self, t_ms: float, key: Key) -> bool:
        return super().heeds(t_ms, key) and (key.name in ARROWS or not key.repeats)

    def draw(self, room: Size) -> Page:
        plan = self.day.plan
        status: Part = ""
        if plan.open:
            status = f"about {count_of(plan.whole_minutes_left, 'minute')}"
        elif plan.done:
            status = ("✓ done", GOOD)
        detail = f"{plan.paths[0].title} today: the games take turns" if plan.takes_turns else ""
        return Page("TODAY'S PRACTICE", self._rows(), faint(detail), status, self._host())

    def press(self, t_ms: float, key: Key) -> None:
        self._just_played = None
        super().press(t_ms, key)

    def read_again(self) -> None:
        self._reading.again()
        self._refresh()

    def _host(self) -> Host:
        """Return the host, who reacts to a part that was just played before naming the next."""
        slot = self._slots[self.at]
        path = self.day.paths[slot.game]
        remarks = {"open": slot.part.why, "done": "That one is done.", "skipped": "Another day."}
        host = host_of(path, path.next_game, remarks[slot.state])
        if slot not in self.day.plan.slots:
            return replace(host, remark=f"One more game? {host.remark}", happy=True)
        run = self._just_played
        if run is None:
            return host
        went_well = run.met_goal if run.stage else run.completed and not run.doubt
        occasion = "cheer" if went_well else "console"
        reaction = character(host.name).say(occasion, len(self.day.overview.runs))
        return replace(host, remark=f"{reaction} {host.remark}", happy=went_well)

    def _rows(self) -> Lines:
        """Return a row for each part and, while games are to come, a note on how many.

        The games that were played today have a row of their own, above the game to come.
        """
        cells: list[list[Part]] = []
        pointed = 0
        for at, slot in enumerate(self._slots):
            played = _games_played(slot)
            if played and slot.state != "done":
                cells.append([_games_name(slot, played), _games_done(played)])
            if at == self.at:
                pointed = len(cells)
            cells.append(self._cells(slot))
        rows = listing(cells, pointed, TABLE.height)
        width = min(widest(rows), TABLE.width)
        rows = center_block([pad_or_cut(row, width) for row in rows])
        if any(slot.role == "stage" for slot in self.day.plan.open):
            rows.append(center_line(faint(HOW_GAMES_ARE_DEALT)))
        return rows

    def _cells(self, slot: Slot) -> list[Part]:
        if slot not in self.day.plan.slots:
            return [slot.part.name, faint(f"about {slot.whole_minutes} min")]
        return [_name(slot), _state(slot)]

    def _show(self, day: Day, start: int = 0) -> None:
        """Show this day's plan, and point at the first open part from row `start` on.

        If no part is open from there on, the pointer goes to the first open part, or else stays.
        """
        self.day, plan = day, day.plan
        offers_encore = not plan.open and plan.slots[-1].state != "skipped"
        self._slots = [*plan.slots, plan.encore] if offers_encore else plan.slots
        open_rows = [row for row, slot in enumerate(self._slots) if slot.state == "open"]
        later_rows = [row for row in open_rows if row >= start]
        if later_rows:
            self.at = later_rows[0]
        elif open_rows:
            self.at = open_rows[0]
        else:
            self.at = start

    def _refresh(self) -> None:
        if day := self._reading.finished(self._loop):
            self._show(day)
        else:
            self.close()

    def _note(self, notes: PlanNotes, start: int = 0) -> None:
        """Save these notes, and show the plan that follows from them."""
        self.day.replan(notes)
        self._show(self.day, start)
        if self.played and not self.day.plan.open:
            self.close()

    def _settings(self) -> None:
        change_settings(self._loop)
        self.read_again()

    def _play(self, slot: Slot) -> None:
        if self._reading.outdated:
            self.read_again()
        elif slot.state != "done":
            played = play_slot(self._loop, self._reading, self.day, slot)
            self.played |= played is not None
            self._just_played = played
            self._refresh()
            if played and not self.day.plan.open:
                self.close()


def _games_played(slot: Slot) -> list[Run]:
    """Return the slot's games that have a result, apart from one that is about to be resumed."""
    if slot.role != "stage":
        return []
    games = [run for run in slot.runs if run.completed or run.met_goal]
    if slot.state != "done" and slot.part.resumes:
        return [run for run in games if run.id != slot.part.resumes.id]
    return games


def _games_name(slot: Slot, games: Sequence[Run]) -> str:
    return f"{GAME_NAMES[slot.game]}, {count_of(len(games), 'game')}"


def _games_done(games: Sequence[Run]) -> Part:
    """Return a tick for today's games, with the number of goals that were met.

    Games with friends have no goal. If all were with friends, show the last game's result.
    """
    if not any(run.stage for run in games):
        return _ticked(games[-1])
    goals_met = sum(run.met_goal for run in games)
    if not goals_met:
        return line(("✓ ", GOOD), "played")
    return line(("✓ ", GOOD), f"played, {count_of(goals_met, 'goal')} met")


def _ticked(run: Run) -> Part:
    return line(("✓ ", GOOD), run.summary)


def _name(slot: Slot) -> str:
    """Return a slot's name. Finished games are named by their count, and not by the next stage."""
    if slot.role == "stage" and slot.state == "done":
        return _games_name(slot, _games_played(slot))
    return slot.part.name


def _state(slot: Slot) -> Part:
    """Return what stands beside a slot's name: its minutes, or its results."""
    if slot.state == "skipped":
        return faint("skipped")
    if slot.state == "open" and slot.role == "stage":
        left = " left" if slot.runs else ""
        return faint(f"{slot.whole_minutes} min of games{left}")
    if slot.state == "open":
        return faint(f"{slot.whole_minutes} min")
    if slot.role == "stage":
        return _games_done(_games_played(slot))
    return _ticked(slot.runs[-1])
