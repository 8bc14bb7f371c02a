"""Slap drills as rows to export."""

from collections.abc import Iterator

from msgspec.structs import asdict

from trainer.mindjob.sessions import SlapSession
from trainer.mindjob.slap.figures import fooled_by
from trainer.progress.sheets import Sheet
from trainer.storage.export import Row


def call_rows(session: SlapSession) -> Iterator[Row]:
    for number, call in enumerate(session.calls, 1):
        derived = {"number": number, "call": call.said, "outcome": call.outcome}
        yield asdict(call) | asdict(call.card) | derived | {"fooled_by": fooled_by(call)}


COLUMNS = (
    *("number", "seat", "word", "ink", "background", "role", "deck", "last_card", "rule"),
    *("expected", "call", "mistake", "slapped", "outcome", "rt_ms", "fooled_by", "onset_ms"),
    "off_ms",
)
SLAP_SHEETS = {"slap": Sheet(COLUMNS, call_rows)}
