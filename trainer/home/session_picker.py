"""On this screen, the player chooses a recent session to review."""

from functools import partial

from rich.text import Text

from trainer.activities import ACTIVITIES
from trainer.app.loop import Loop
from trainer.app.prompts import Act, Entry, Menu
from trainer.app.review import Review
from trainer.progress import stage_words
from trainer.progress.runs import Run
from trainer.storage.sessions import Session
from trainer.terminal.size import Size
from trainer.ui.bindings import Binding
from trainer.ui.layout import center_block, center_line, wrap
from trainer.ui.page import Page
from trainer.ui.text import BLANK, faint, line

LISTED = 100


class SessionPicker(Menu):
    """The list of the latest sessions, newest first. Choosing one opens its review."""

    grows = True

    def __init__(self, loop: Loop, runs: list[Run]) -> None:
        self._loop = loop
        self._runs = runs[::-1][:LISTED]
        self._entries = [
            Entry(
                [f"{run.started_at:%b %d %H:%M}", _what_was_played(run), _result(run)],
                partial(self._review, run),
            )
            for run in self._runs
        ]

    def entries(self) -> list[Entry]:
        return self._entries

    def bindings(self) -> list[Binding[Act]]:
        return [*self.pointing(label="review"), *self.ways_out("escape", "back")]

    def draw(self, room: Size) -> Page:
        listing = center_block(self.listing(room.height - 4), room.width)
        settings = wrap(faint(self._runs[self.at].comparable.name), width=room.width)[:2]
        under = [center_line(row, width=room.width) for row in settings]
        note = ""
        if any(run.day != run.started_at.date() for run in self._runs):
            note = "play before 4 a.m. counts for the day before"
        return Page("REVIEW", [BLANK, *listing, BLANK, *under], status=faint(note))

    def _review(self, run: Run) -> None:
        for session in self._loop.history.sessions_of(Session, [run]):
            self._loop.run(Review(self._loop, ACTIVITIES, session))


def _what_was_played(run: Run) -> str:
    """Return the activity's title with its most important setting, such as "The Mind, stage 3"."""
    parts = [ACTIVITIES[run.kind].title]
    if run.practice:
        parts.append("practice")
    elif run.stage:
        parts.append(f"stage {run.stage}")
    elif run.length:
        parts.append(run.length)
    elif players := getattr(run.conditions, "players", None):
        parts.append(f"{players} players")
    return ", ".join(parts)


def _result(run: Run) -> Text:
    """Return the run's result. A game at a stage also has a mark for a met or a missed goal."""
    has_a_verdict = run.stage and (run.completed or run.met_goal)
    mark = stage_words.mark(run) if has_a_verdict else " "
    return line(mark, " ", run.achievement, faint("" if run.completed else " · left"))
