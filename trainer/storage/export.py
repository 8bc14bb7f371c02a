"""Writing rows as CSV or JSON, one at a time, so that a long history takes no more memory."""

import csv
import json
from collections.abc import Iterable, Mapping, Sequence
from typing import TextIO

Row = Mapping[str, object]

FORMULA_STARTS = ("=", "+", "-", "@")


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
    if isinstance(value, bool):
        return "TRUE" if value else "FALSE"  # the one spelling that pandas, R and Excel all read
    if isinstance(value, str):
        text = "".join(letter if letter.isprintable() else "\ufffd" for letter in value)
        return f"'{text}" if text.lstrip().startswith(FORMULA_STARTS) else text
    return value
