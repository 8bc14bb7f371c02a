"""Table games as rows to export."""

from collections.abc import Iterator

from msgspec.structs import asdict

from trainer.storage.export import Row
from trainer.storage.sessions import TableSession


def slap_rows(session: TableSession) -> Iterator[Row]:
    return map(asdict, session.slaps)
