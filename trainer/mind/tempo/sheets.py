"""Tempo drills as rows to export."""

from collections.abc import Iterator

from msgspec.structs import asdict

from trainer.mind.sessions import TempoSession
from trainer.progress.sheets import Sheet
from trainer.storage.export import Row


def round_rows(session: TempoSession) -> Iterator[Row]:
    for number, round_ in enumerate(session.rounds, 1):
        yield asdict(round_) | {
            "number": number,
            "gap": round_.card - round_.top,
            "error": round_.error,
        }


COLUMNS = ("number", "top", "card", "gap", "ideal_ms", "wait_ms", "error", "outcome")
TEMPO_SHEETS = {"tempo": Sheet(COLUMNS, round_rows)}
