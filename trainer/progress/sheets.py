"""This module turns sessions into rows to export, from which the figures can be recomputed."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from msgspec import Struct

from trainer.progress.runs import Run
from trainer.storage.export import Row
from trainer.storage.sessions import SessionT


class Sheet(Struct, frozen=True):
    """A sheet is a table that `trainer export` can write, such as one with a row for each card."""

    columns: tuple[str, ...]
    rows: Callable[[Any], Iterator[Row]]
    """This function yields the rows of one session, without the `SESSION_COLUMNS`."""


SESSION_COLUMNS = (
    "session", "started_at", "day", "group", "length", "result",
    "completed", "plausible", "practice", "counts", "simulated", "terminal",
)  # fmt: skip
"""The columns that every row starts with, which describe its session."""
EQUIPMENT_COLUMNS = ("terminal_program", "link_in_times")
"""The columns that every row ends with. They come last so that the others keep their places."""


def columns_of(sheet: Sheet) -> tuple[str, ...]:
    return SESSION_COLUMNS + sheet.columns + EQUIPMENT_COLUMNS


def rows(
    sessions: Iterable[SessionT], run_of: Callable[[SessionT], Run], sheet: Sheet
) -> Iterator[Row]:
    """Yield the sheet's rows for all these sessions, each with its `SESSION_COLUMNS` filled in."""
    for session in sessions:
        run = run_of(session)
        about = {
            "session": run.id,
            "started_at": run.started_at.isoformat(),
            "day": run.day.isoformat(),
            "group": _group_of(run),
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


def _group_of(run: Run) -> str:
    """Return a run's conditions as one cell, as in "decks=clean+de players=4"."""
    pairs = []
    for name, value in run.comparable.as_json().items():
        if isinstance(value, tuple):
            value = "+".join(map(str, value))
        pairs.append(f"{name}={value}")
    return " ".join(pairs)
