"""Sessions as tidy rows, with what is needed to work out the figures on screen again."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from msgspec import Struct

from trainer.progress.runs import Run
from trainer.storage.export import Row
from trainer.storage.sessions import SessionT


class Sheet(Struct, frozen=True):
    """A table that `trainer export` can write, with a row for each card, round or the like."""

    columns: tuple[str, ...]
    rows: Callable[[Any], Iterator[Row]]
    """Gives the rows of one session of its activity, without the `SESSION_COLUMNS`."""


SESSION_COLUMNS = (
    *("session", "started_at", "day", "group", "length", "result"),
    *("completed", "plausible", "practice", "counts", "simulated", "terminal"),
)
"""The columns that every row starts with, which describe its session."""
EQUIPMENT_COLUMNS = ("terminal_program", "link_in_times")
"""The columns that every row ends with. They come last so that the others keep their places."""


def columns_of(sheet: Sheet) -> tuple[str, ...]:
    return SESSION_COLUMNS + sheet.columns + EQUIPMENT_COLUMNS


def rows(
    sessions: Iterable[SessionT], run_of: Callable[[SessionT], Run], sheet: Sheet
) -> Iterator[Row]:
    """The sheet's rows for all these sessions, each with its `SESSION_COLUMNS` filled in."""
    for session in sessions:
        run = run_of(session)
        settings = (
            (name, "+".join(map(str, v)) if isinstance(v, tuple) else v)
            for name, v in run.comparable.as_json().items()
        )
        about = {
            "session": run.id,
            "started_at": run.started_at.isoformat(),
            "day": run.day.isoformat(),
            "group": " ".join(f"{name}={value}" for name, value in settings),
            "result": getattr(session, "result", None),
            "counts": run.counts,
            "length": run.length,
            "completed": run.completed,
            "plausible": run.plausible,
            "practice": run.practice,
            "simulated": run.simulated,
            "terminal": run.equipment.terminal,
            "terminal_program": run.equipment.program,
            "link_in_times": run.link_in_times,
        }
        for row in sheet.rows(session):
            yield about | dict(row)
