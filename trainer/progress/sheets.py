"""Sessions as tidy rows, with what is needed to work out the figures on screen again."""

from collections.abc import Callable, Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from trainer.progress.runs import run_of
from trainer.storage.export import Row
from trainer.storage.store import Store


class Sheet(Struct, frozen=True):
    kind: str
    columns: tuple[str, ...]
    rows: Callable[[Any], Iterator[Row]]


SESSION_COLUMNS = (
    *("session", "started_at", "day", "group", "length", "result"),
    *("completed", "plausible", "practice", "counts", "simulated", "terminal"),
)


def rows(store: Store, sheet: Sheet) -> Iterator[Row]:
    for session in store.sessions(sheet.kind):
        run = run_of(session)
        settings = ((name, "+".join(v) if isinstance(v, tuple) else v) for name, v in run.like)
        about = asdict(run) | {
            "session": run.id,
            "started_at": run.started_at.isoformat(),
            "day": run.day.isoformat(),
            "group": " ".join(f"{name}={value}" for name, value in settings),
            "result": getattr(session, "result", None),
            "counts": run.counts,
        }
        for row in sheet.rows(session):
            yield about | dict(row)
