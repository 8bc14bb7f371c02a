"""Reading a TOML file that a person typed."""

import io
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


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Put the file's name before any refusal of what is in it."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(f"{path}: {str(refusal).removesuffix('.')}.") from refusal


def read_toml(path: Path, *, people_under: str = "") -> dict[str, Any]:
    """The file's table, with its text trimmed and with composed accents.

    Keys come back in lower case with hyphens. The keys of the table `people_under` are people's
    names, and keep their capitals and spaces.
    """
    try:
        text = io.TextIOWrapper(io.BytesIO(read_limited(path, LIMIT_MB)), "utf-8-sig").read()
        table = tomllib.loads(text.replace("\N{NO-BREAK SPACE}", " "))
        return _tidy_table(table, people_under)
    except UnicodeDecodeError:
        raise Refusal("it is not UTF-8 text; save it as UTF-8") from None
    except ValueError as error:
        hint = (
            '; text goes in straight quotes, "like this"' if "Invalid value" in str(error) else ""
        )
        raise Refusal(f"it is not valid TOML: {error}{hint}") from error
    except RecursionError:
        raise Refusal("it is nested too deeply") from None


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
