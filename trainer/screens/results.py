"""The results of one session of any game."""

from trainer.activities import ACTIVITIES
from trainer.progress.outcome import Outcome
from trainer.progress.runs import Run
from trainer.storage.sessions import Session
from trainer.ui import records
from trainer.ui.text import BLANK, Lines, line

ROWS = 15
"""What the game's own figures may take, above the tip, the record and the rank."""


def closing(session: Session, run: Run, outcome: Outcome | None) -> Lines:
    lines = [line(text)] if (text := ACTIVITIES[run.kind].figures.tip(session)) else [BLANK]
    if outcome:
        lines += [
            records.record(run, outcome),
            line("Rank: ", records.rank(outcome.standing, promoted=outcome.promoted)),
        ]
    return lines
