"""Taking the terminal for a while, and what is said once it has been given back."""

import gc
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

from trainer.app.activity import Activities
from trainer.app.loop import Loop
from trainer.progress.history import History
from trainer.storage import players
from trainer.storage.config import pauses_unfocused
from trainer.storage.file_faults import fault_log
from trainer.storage.following import owner_of
from trainer.storage.paths import config_file
from trainer.storage.sessions import ResumableSession
from trainer.terminal.device import taken_over
from trainer.terminal.inputs import Leave
from trainer.terminal.printing import print_lines
from trainer.terminal.streams import abandon, warn
from trainer.ui.text import BOLD, Lines, faint, line


def launch(history: History, activities: Activities, flow: Callable[[Loop], None]) -> int:
    """Take the terminal, call `flow` with a loop on it, and return the program's exit code."""
    gc.freeze()  # What is loaded by now is never garbage, and would make each collection slow.
    exit_code = 0
    with taken_over() as terminal:
        loop = Loop(terminal, history, pause_unfocused=pauses_unfocused())
        try:
            with showing_faults(loop):
                flow(loop)
        except Leave as leave:
            exit_code = leave.exit_code
    if loop.latest:
        players.note_as_playing(loop.history.player)
    if terminal.gone:
        abandon(sys.stdout)
        abandon(sys.stderr)
    _print_farewell(loop, activities)
    return exit_code


@contextmanager
def showing_faults(loop: Loop) -> Iterator[None]:
    """Keep the loop's notice on the most urgent fault in a state file, or else in config.toml."""
    config_fault = _config_fault()

    def show() -> None:
        notices = (fault.notice for fault in log.faults if fault.notice)
        loop.notice = next(notices, config_fault)

    with fault_log() as log:
        log.on_change = show
        show()
        yield


def _config_fault() -> str:
    """The first mistake in config.toml, to be shown again: the game hides what was printed."""
    context = click.get_current_context(silent=True)
    faults = getattr(context and context.obj, "faults", ())
    return faults[0].message.replace(str(config_file()), "config.toml") if faults else ""


def farewell(loop: Loop, activities: Activities) -> Lines:
    """Return the result of the latest session, and where it was saved.

    If that session was a drill, the latest finished game of each kind is named before it, so that
    practice after a game does not hide a win.
    """
    session = loop.latest
    if session is None:
        return []
    games = {}
    if not activities[session.kind].is_published_game:
        for earlier in loop.saved.values():
            if earlier.completed and activities[earlier.kind].is_published_game:
                games[earlier.kind] = earlier

    lines = []
    for each in (*games.values(), session):
        activity = activities[each.kind]
        lines.append(line((f"{activity.title}: ", BOLD), activity.run_of(each).summary, "."))
    if all(unsaved.session is not session for unsaved in loop.unsaved):
        resume = ""
        if isinstance(session, ResumableSession) and session.has_begun and not session.completed:
            advice = f"'trainer {session.kind} --resume' goes on."
            resume = players.addressed_to(owner_of(loop.latest_store), advice)
        lines.append(faint(f"Saved as {session.id}. {resume}".rstrip()))
    return lines


def _print_farewell(loop: Loop, activities: Activities) -> None:
    """Print the latest results, and a warning for each session that was not saved."""
    if lines := farewell(loop, activities):
        print_lines(lines)
    for session, reason, store in loop.unsaved:
        warn(f"{session.id} could not be saved in {store.folder}: {reason}.")
