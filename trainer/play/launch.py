"""Taking the terminal for a while, and what is said once it has been given back."""

import gc
import sys
from collections.abc import Callable

from trainer.play.stage import Stage
from trainer.progress.runs import run_of
from trainer.storage.store import Store
from trainer.terminal.device import Leave, taken_over
from trainer.terminal.printing import print_lines
from trainer.terminal.streams import abandon, warn
from trainer.ui import layout, records
from trainer.ui.text import BOLD, faint, line


def launch(store: Store, flow: Callable[[Stage], None]) -> int:
    """Run a flow on the terminal, and return the program's exit code."""
    gc.freeze()  # What is loaded by now is never garbage, and would make each collection slow.
    exit_code = 0
    with taken_over() as terminal:
        stage = Stage(terminal, store)
        try:
            flow(stage)
        except Leave as leave:
            exit_code = leave.exit_code
    if terminal.gone:
        abandon(sys.stdout)
        abandon(sys.stderr)
    _farewell(stage)
    return exit_code


def _farewell(stage: Stage) -> None:
    if session := stage.latest:
        run = run_of(session)
        lines = [line((f"{layout.TITLES[run.kind]}: ", BOLD), records.figures(run), ".")]
        if session.id not in stage.unsaved:
            resume = " 'trainer mind --resume' goes on." * (
                run.kind == "mind" and not run.completed
            )
            lines.append(faint(f"Saved as {session.id}.{resume}"))
        print_lines(lines)
    for name, reason in stage.unsaved.items():
        warn(f"{name} could not be saved in {stage.store.folder}: {reason}.")
