"""Exports are written as CSV or JSON one row at a time, so a long history needs no extra memory."""

import csv
import io
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import BinaryIO, TextIO

from trainer.errors import CannotWrite, Refusal
from trainer.storage.files import replacing
from trainer.storage.paths import is_own

Row = Mapping[str, object]

FORMULA_STARTS = ("=", "+", "-", "@")


@contextmanager
def to_file(path: Path, *, marked: bool) -> Iterator[TextIO]:
    """Open a file for an export. A `marked` file has the byte-order mark that Excel needs."""
    if is_own(path.absolute().parent):
        raise Refusal(f"{path} is among your sessions. Export to another folder.")
    try:
        # A device or a pipe, such as /dev/stdout, is written to and never replaced.
        if path.exists() and not path.is_file():
            opened: AbstractContextManager[BinaryIO] = path.open("wb")
        else:
            opened = replacing(path.resolve())
        with opened as file:
            text = io.TextIOWrapper(file, "utf-8-sig" if marked else "utf-8", newline="")
            yield text
            text.detach()
    except OSError as error:
        raise CannotWrite(f"Cannot write {path}: {error.strerror}.") from error


def write_csv(out: TextIO, columns: Sequence[str], rows: Iterable[Row]) -> None:
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(columns)
    writer.writerows([_cell(row[column]) for column in columns] for row in rows)


def write_json(out: TextIO, columns: Sequence[str], rows: Iterable[Row]) -> None:
    out.write("[")
    for at, row in enumerate(rows):
        out.write(",\n" if at else "\n")
        out.write(json.dumps({column: row[column] for column in columns}))
    out.write("\n]\n")


def _cell(value: object) -> object:
    """Convert a value for a CSV cell. Text that looks like a formula gets a leading apostrophe."""
    if isinstance(value, bool):
        return "TRUE" if value else "FALSE"  # pandas, R and Excel all read this spelling.
    if isinstance(value, str):
        text = "".join(letter if letter.isprintable() else "\ufffd" for letter in value)
        return f"'{text}" if text.lstrip().startswith(FORMULA_STARTS) else text
    return value
