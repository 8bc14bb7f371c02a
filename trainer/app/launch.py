"""This module takes over the terminal for a series of scenes, and prints a summary afterward."""

import gc
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

from trainer.app.activity import Activities
from trainer.app.loop import Loop
from trainer.progress.history import History
from trainer.progress.run_words import why_no_record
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
    gc.freeze()  # Loaded objects are never garbage, and would slow each collection.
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
    """Within the block, show the most urgent fault in a state file as the loop's notice.

    If no state file has a fault, the notice is the first mistake in config.toml, if there is one.
    """
    config_fault = _config_fault()

    def show() -> None:
        notices = (fault.notice for fault in log.faults if fault.notice)
        loop.notice = next(notices, config_fault)

    with fault_log() as log:
        log.on_change = show
        show()
        yield


def _config_fault() -> str:
    """Return the first mistake in config.toml, or "".

    The mistake was printed at the start, but the game's screen hides that output.
    """
    context = click.get_current_context(silent=True)
    faults = getattr(context.obj, "faults", ()) if context else ()
    if not faults:
        return ""
    message: str = faults[0].message
    return message.replace(str(config_file()), "config.toml")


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
        run = activity.run_of(each)
        lines.append(line((f"{run.title or activity.title}: ", BOLD), run.summary, "."))
    if all(unsaved.session is not session for unsaved in loop.unsaved):
        remark = ""
        if isinstance(session, ResumableSession):
            if session.has_begun and not session.completed:
                advice = f"'trainer {session.kind} --resume' goes on."
                remark = players.addressed_to(owner_of(loop.latest_store), advice)
        elif not session.completed:
            remark = why_no_record(activities[session.kind].run_of(session))
        lines.append(faint(f"Saved as {session.id}. {remark}".rstrip()))
    return lines


def _print_farewell(loop: Loop, activities: Activities) -> None:
    """Print the latest results, and a warning for each session that was not saved."""
    if lines := farewell(loop, activities):
        print_lines(lines)
    for session, reason, store in loop.unsaved:
        warn(f"{session.id} could not be saved in {store.folder}: {reason}.")
