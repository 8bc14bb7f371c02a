"""The history is read in small steps, so that every screen can take keys in the meantime."""

from collections.abc import Iterator

from trainer.activities import ACTIVITIES
from trainer.app.loop import Loop
from trainer.app.prompts import Act, Menu, Prompt
from trainer.home.day import Day
from trainer.progress.days import day_of
from trainer.progress.history import History
from trainer.progress.overview import Overview
from trainer.storage import sessions
from trainer.terminal.size import Size
from trainer.ui.bindings import Binding
from trainer.ui.layout import center_line
from trainer.ui.page import Page
from trainer.ui.text import BLANK, faint

LOOK_AT_THE_DATE_MS = 20_000


class HistoryReader:
    """A reader of the player's history.

    Exhausting `steps` reads the history, and then sets `day`.
    """

    def __init__(self, history: History) -> None:
        self.history = history
        self.again()

    def again(self) -> None:
        """Start reading again.

        Finished sessions cannot change, so they are not read a second time.
        """
        self.history.look_again()
        self.day: Day | None = None
        self.steps = self._read()

    @property
    def outdated(self) -> bool:
        """Whether a new day has begun since the history was read."""
        return self.day is not None and self.day.overview.today != day_of(sessions.now())

    def finished(self, loop: Loop) -> Day | None:
        """Return the `Day`, showing a waiting screen until it is ready.

        Return None if the player leaves.
        """
        if self.outdated:
            self.again()
        if self.day is None:
            loop.run(_Waiting(self))
        return self.day

    def _read(self) -> Iterator[None]:
        yield from self.history.reading()
        day = Day(Overview(self.history, ACTIVITIES))
        # These properties are cached and slow, so they are computed here, between keys.
        for path in day.own:
            yield
            _ = path.next_game
        yield
        _ = day.plan.slots
        self.day = day


class DayMenu(Menu):
    """A menu that shows today's state. If it is left open overnight, it updates to the new day."""

    def __init__(self, loop: Loop, reading: HistoryReader) -> None:
        self._loop, self._reading = loop, reading
        self._looked_ms = 0.0

    @property
    def due_ms(self) -> float:
        return self._looked_ms + LOOK_AT_THE_DATE_MS

    def wake(self, t_ms: float) -> None:
        self._looked_ms = t_ms
        if self._reading.outdated:
            self.read_again()

    def read_again(self) -> None:
        self._reading.again()
        self.work = self._reading.steps


class _Waiting(Prompt):
    """The screen that is shown until the history has been read."""

    def __init__(self, reading: HistoryReader) -> None:
        self._reading, self.work = reading, reading.steps

    @property
    def over(self) -> bool:
        return super().over or self._reading.day is not None

    def bindings(self) -> list[Binding[Act]]:
        return self.ways_out("escape", "back")

    def draw(self, room: Size) -> Page:
        return Page("", [*[BLANK] * 9, center_line(faint("Reading your sessions…"))])
