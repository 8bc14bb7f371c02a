"""Choosing a recent session to review."""

from functools import partial

from rich.text import Text

from trainer.activities import ACTIVITIES
from trainer.play.loop import Loop
from trainer.play.prompts import Act, Entry, Menu
from trainer.play.review import Review
from trainer.progress.runs import Run
from trainer.terminal.size import Size
from trainer.ui.bindings import Binding
from trainer.ui.layout import center_block
from trainer.ui.page import Page
from trainer.ui.text import BLANK, faint, line

LISTED = 100


class SessionPicker(Menu):
    """The list of the latest sessions, newest first. Choosing one opens its review."""

    grows = True

    def __init__(self, loop: Loop, runs: list[Run]) -> None:
        self._loop = loop
        self._entries = [
            Entry(
                [f"{run.started_at:%b %d %H:%M}", ACTIVITIES[run.kind].title, _result(run)],
                partial(self._review, run),
            )
            for run in runs[::-1][:LISTED]
        ]

    def entries(self) -> list[Entry]:
        return self._entries

    def bindings(self) -> list[Binding[Act]]:
        return [*self.pointing(), *self.ways_out("escape", "back")]

    def draw(self, room: Size) -> Page:
        return Page("REVIEW", [BLANK, *center_block(self.listing(room.height - 2), room.width)])

    def _review(self, run: Run) -> None:
        for session in self._loop.store.several([run.id]):
            self._loop.run(Review(self._loop, ACTIVITIES, session))


def _result(run: Run) -> Text:
    return line(run.achievement, faint("" if run.completed else " · left"))
