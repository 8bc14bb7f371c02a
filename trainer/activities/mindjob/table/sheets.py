"""Table games as rows to export."""

from collections.abc import Iterator

from msgspec.structs import asdict

from trainer.activities.mindjob.sheets import CARDS
from trainer.progress.sheets import Sheet
from trainer.storage.export import Row
from trainer.storage.formats import TableSession


def slap_rows(session: TableSession) -> Iterator[Row]:
    return map(asdict, session.slaps)


SHEETS = {"mindjob": CARDS, "slaps": Sheet(("t_ms", "outcome", "rt_ms"), slap_rows)}
