"""The results of a session: its own figures, a tip, the record and the rank."""

from collections.abc import Iterator
from functools import partial

from trainer.play.activity import Activity
from trainer.play.prompts import Act, Prompt
from trainer.play.seat import Seat
from trainer.play.setup import AnySetup
from trainer.progress.outcome import Outcome, outcome_of
from trainer.storage.sessions import Session
from trainer.terminal.keys import Key
from trainer.terminal.size import WIDTH, Size
from trainer.ui import records
from trainer.ui.bindings import PAUSE, Binding
from trainer.ui.layout import folded
from trainer.ui.page import ROOM, Page, indented, with_foot
from trainer.ui.text import Lines, line

LATE_MS = 800
"""For this long, a key of the game is taken to have been meant for the game."""
CLOSING_ROWS = 3


class Results(Prompt):
    grows = True

    def __init__(self, seat: Seat, activity: Activity, setup: AnySetup, session: Session) -> None:
        self.chosen: AnySetup | None = None
        self.work = self._work()
        self._seat, self._activity, self._setup, self._session = seat, activity, setup, session
        self._run = activity.run_of(session)
        self._picture = activity.screens.results(session)
        self._outcome: Outcome | None = None
        self._among: Lines = []
        self._offers = [] if setup.daily else [Binding("a", "again", setup)]
        if seat.is_own:
            if mistakes := setup.of_mistakes(session):
                self._offers.append(Binding("m", "practice these mistakes", mistakes))
            self._offers += setup.sequels(session)

    def bindings(self) -> list[Binding[Act]]:
        offers = [Binding(b.key, b.label, partial(self._choose, b.action)) for b in self._offers]
        if self._setup.daily:
            return [Binding("enter", "go on", self.close), *offers, *self.ways_out("", "")]
        return [*offers, *self.ways_out("q", "quit")]

    def heeds(self, t_ms: float, key: Key) -> bool:
        late = t_ms < LATE_MS and key.name in (*self._setup.game_keys, PAUSE.key, "enter")
        return super().heeds(t_ms, key) and not late

    def draw(self, room: Size) -> Page:
        closing = indented(folded(self._closing(), WIDTH), room.width)
        rows = room.height - max(len(closing), CLOSING_ROWS)
        figures = self._picture.draw(Size(room.width, rows - 1))
        rows = min(rows, max(len(figures) + 1, ROOM.height - CLOSING_ROWS))
        return Page("RESULTS", [*with_foot(figures, [], rows), *closing], self._activity.title)

    def _closing(self) -> Lines:
        if not self._seat.is_own:
            return []
        lines = [*self._among, line(self._activity.figures.tip(self._session) or "")]
        if outcome := self._outcome:
            rank = records.rank(outcome.standing, promoted=outcome.promoted)
            lines += [records.record(self._run, outcome), line("Rank: ", rank)]
        return lines

    def _choose(self, setup: AnySetup) -> None:
        self.chosen = setup
        self.close()

    def _work(self) -> Iterator[object]:
        if self._seat.is_own:
            saved = []
            for session in self._seat.loop.store.sessions(self._activity.kind):
                saved.append(self._activity.run_of(session))
                yield None
            self._outcome = outcome_of(self._run, saved, self._activity.figures.ladder)
            self._among = self._activity.screens.among(self._run, saved)
        yield from self._picture.work()
