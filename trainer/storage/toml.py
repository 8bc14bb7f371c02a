"""This module reads TOML files that people write by hand, and explains the usual mistakes."""

import io
import re
import tomllib
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from trainer.errors import Refusal
from trainer.names import JOINERS, name_key
from trainer.storage.files import read_limited

LIMIT_MB = 1
MOST_KEY_PARTS = 8
"""A dotted key such as `a.b.c` may have this many parts.

tomllib's time and memory grow with the square of the number of parts.
"""
MOST_ENTRIES = 5000
"""A file may have this many settings, lists and tables. A full config.toml has about a hundred."""
TEXT_OR_COMMENT = re.compile(
    r"""
    "{3} (?: [^"\\] | \\. | "(?!"") )*+ "{0,5}   # text of several lines
    | '{3} (?: [^'] | '(?!'') )*+ '{0,5}
    | " (?: [^"\\\n] | \\. )*+ "?               # text of one line
    | ' [^'\n]*+ '?
    | \# [^\n]*+
    """,
    re.VERBOSE | re.DOTALL,
)
"""This pattern matches a TOML string or comment.

It also matches a string whose closing quote is missing, so that no part of the file is scanned
twice.
"""


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Add the file's path to the start of any `Refusal` that is raised within the block."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(f"{path}: {str(refusal).removesuffix('.')}.") from refusal


def read_toml(path: Path, *, people_under: str = "") -> dict[str, Any]:
    """Return the contents of a TOML file, or raise a `Refusal` that says what is wrong with it.

    Strings are trimmed and normalized to NFC. Keys are converted to lower case with hyphens. The
    keys of the table named `people_under` are people's names, and keep their capitals and spaces.
    """
    text = ""
    try:
        text = io.TextIOWrapper(io.BytesIO(read_limited(path, LIMIT_MB)), "utf-8-sig").read()
        _check_limits(text)
        table = tomllib.loads(text.replace("\N{NO-BREAK SPACE}", " "))
        return _tidy_table(table, people_under)
    except UnicodeDecodeError:
        raise Refusal("it is not UTF-8 text; save it as UTF-8") from None
    except ValueError as error:
        raise Refusal(f"it is not valid TOML: {error}{_hint(str(error), text)}") from error
    except RecursionError:
        raise Refusal("it is nested too deeply") from None


def _hint(error: str, text: str) -> str:
    """Return advice to append to the parser's error if that shows a common mistake, or else ""."""
    if re.search(r"^ *```", text, re.MULTILINE):
        return "; take out the lines that start with ```"
    if "Invalid value" in error:
        return '; text goes in straight quotes, "like this"'
    if "end of a table declaration" in error or "initial character for a key" in error:
        return '; a name with spaces or accents goes in straight quotes, "like this"'
    return ""


def _check_limits(text: str) -> None:
    """Raise a `Refusal` if the text would take too long to parse or to check."""
    structure = TEXT_OR_COMMENT.sub("", text)
    for key_or_value in re.split(r"[=,\n]", structure):
        if key_or_value.count(".") >= MOST_KEY_PARTS:
            raise Refusal(f"a key has more than the limit of {MOST_KEY_PARTS} parts between dots")
    if structure.count("=") + structure.count("[") > MOST_ENTRIES:
        raise Refusal(f"it has more than the limit of {MOST_ENTRIES:,} settings, lists and tables")


def _tidy(value: Any) -> Any:
    match value:
        case str():
            return _tidy_text(value)
        case list():
            return [_tidy(item) for item in value]
        case dict():
            return _tidy_table(value)
    return value


def _tidy_table(table: dict[str, Any], people_under: str = "") -> dict[str, Any]:
    tidied = {}
    for key, item in table.items():
        name = _tidy_text(key).lower().replace("_", "-").replace(" ", "-")
        if name in tidied:
            raise Refusal(f"'{name}' is given twice")
        if name == people_under and isinstance(item, dict):
            tidied[name] = _tidy_people(item)
        else:
            tidied[name] = _tidy(item)
    return tidied


def _tidy_people(table: dict[str, Any]) -> dict[str, Any]:
    tidied, seen = {}, set()
    for key, item in table.items():
        name = _tidy_text(key)
        if name_key(name) in seen:
            raise Refusal(f"'{name}' is given twice")
        seen.add(name_key(name))
        tidied[name] = _tidy(item)
    return tidied


def _tidy_text(text: str) -> str:
    text = text.strip()
    for character in set(text) - JOINERS:
        if unicodedata.category(character) in ("Cc", "Cf", "Zl", "Zp"):
            raise Refusal(f"{text[:40]!a} holds the control character U+{ord(character):04X}")
    return unicodedata.normalize("NFC", " ".join(text.split()))
