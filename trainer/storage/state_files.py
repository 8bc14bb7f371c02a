"""State files are the small JSON files that keep a player's choices, such as `practice.json`.

Reading a damaged file keeps every good value in it. Writing rereads the file and changes single
fields, so one window does not undo another window's change. Every fault is reported to
`file_faults`.
"""

import json
import os
import re
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any, ClassVar, Self
from urllib.parse import unquote

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from trainer.errors import CannotWrite, Refusal
from trainer.storage.file_faults import FileFault, Trouble, report, withdraw
from trainer.storage.files import read_limited, replacing
from trainer.storage.paths import data_folder

LIMIT_MB = 1
SET_ASIDE = ".damaged"
"""A copy of a damaged file is kept under its name with this suffix."""
FIELD_NAME = re.compile(r'"(\w{1,40})"\s*:\s*')
END_OF_A_NUMBER = re.compile(r"[\s,}]")


class StateFile(Struct, frozen=True, omit_defaults=True):
    """The base class of any state that is kept as one small JSON file, whose name is `FILE`.

    Every field needs a default, which stands for "not chosen". Each field is checked alone, by its
    type and by `__post_init__`. A number may be written as text, as in `"15"`.
    """

    FILE: ClassVar[str]
    PRIVATE: ClassVar[bool] = False
    """True if only the file's owner may read the file."""
    REMEDY: ClassVar[str] = "choose the rest again in Settings"
    """This phrase completes the advice for a damaged file: "Correct the file, or ..."."""

    @classmethod
    def read(cls, folder: Path) -> Self:
        """Read the file in this folder. A field that is missing or damaged gets its default."""
        path = folder / cls.FILE
        try:
            contents = _contents(path, cls)
        except Refusal as refusal:
            _report_damage(path, f"{refusal}, so nothing in it is used", "cannot be read")
            return cls()
        if contents.damage:
            advice = f"Any good values are used. Correct the file, or {cls.REMEDY}"
            _report_damage(path, f"{contents.damage}. {advice}", "is damaged")
        else:
            withdraw(Trouble.DAMAGED, path)
        return msgspec.convert(contents.values, cls, strict=False)

    @classmethod
    def exists(cls, folder: Path) -> bool:
        """Return whether the file exists in this folder, even if it is empty or damaged."""
        return os.path.lexists(folder / cls.FILE)

    @classmethod
    def change(cls, folder: Path, **fields: Any) -> Self:
        """Save new values for these fields, and return the new state. See `update` for failures."""
        return cls.update(folder, lambda kept: replace(kept, **fields))

    @classmethod
    def update(cls, folder: Path, changed: Callable[[Self], Self]) -> Self:
        """Read the file again, apply `changed` to its state, and save and return the new state.

        A failure to save is reported as a file fault and is not raised. The returned state includes
        the change even then.
        """
        path = folder / cls.FILE
        try:
            return cls.update_or_refuse(folder, changed)
        except CannotWrite as refusal:
            notice = f"Not saved: {path.name} cannot be written."
            report(FileFault(Trouble.NOT_SAVED, path, str(refusal), notice))
            return changed(cls.read(folder))

    @classmethod
    def update_or_refuse(cls, folder: Path, changed: Callable[[Self], Self]) -> Self:
        """Work like `update`, but raise `CannotWrite` if the change cannot be saved."""
        path = folder / cls.FILE
        try:
            contents = _contents(path, cls)
        except Refusal as refusal:
            # The file may hold good values, and be only locked for a moment.
            raise CannotWrite(f"A change was not saved in {path}: {refusal}.") from refusal
        state = changed(msgspec.convert(contents.values, cls, strict=False))
        # A later version may have written fields that this version does not know. Keep them.
        values = msgspec.to_builtins(state)
        for name, value in contents.values.items():
            if name not in cls.__struct_fields__:
                values[name] = value
        try:
            _write(path, values, contents, private=cls.PRIVATE)
        except OSError as error:
            raise CannotWrite(f"A change was not saved in {path}: {error.strerror}.") from error
        withdraw(Trouble.NOT_SAVED, path)
        withdraw(Trouble.DAMAGED, path)
        return state


class _Contents(Struct, frozen=True):
    """The result of reading a state file."""

    data: bytes
    values: dict[str, Any]
    """These are the valid values of known fields, and all values of unknown fields."""
    damage: str
    """This phrase says what is wrong with the file. It is empty if nothing is wrong."""


def _contents(path: Path, kind: type[StateFile]) -> _Contents:
    """Read and check a state file.

    A missing file gives empty contents. A file that cannot be read raises a `Refusal`.
    """
    try:
        data = read_limited(path, LIMIT_MB)
    except Refusal as refusal:
        if isinstance(refusal.__cause__, FileNotFoundError | NotADirectoryError):
            return _Contents(b"", {}, "")
        raise
    found, damage = _parse(data, kind.__struct_fields__)
    values, bad_fields = {}, []
    for name, value in found.items():
        if name not in kind.__struct_fields__ or _fits(kind, name, value):
            values[name] = value
            continue
        bad_fields.append(f"'{name}'")
        good_items = _good_items(kind, name, value)
        if good_items:
            values[name] = good_items
    if bad_fields and not damage:
        damage = f"it has a bad value for {' and '.join(bad_fields)}"
    return _Contents(data, values, damage)


def _parse(data: bytes, fields: tuple[str, ...]) -> tuple[dict[str, Any], str]:
    """Return the values in a JSON object, and a phrase that describes any damage to the JSON.

    Any byte-order mark is accepted.
    """
    # A byte that is not UTF-8 becomes a lone surrogate, which spoils only the value that holds it.
    encoding = json.detect_encoding(data)
    text = data.decode(encoding, "surrogateescape" if encoding.startswith("utf-8") else "ignore")
    if not text.strip():
        return {}, "it is empty"
    try:
        found = json.loads(text)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        return _salvage(text, fields), f"it is cut short or is not valid JSON, at {place}"
    except (ValueError, RecursionError):
        return _salvage(text, fields), "it is not valid JSON"
    if not isinstance(found, dict):
        return {}, "it is not a JSON object"
    return found, ""


def _salvage(text: str, fields: tuple[str, ...]) -> dict[str, Any]:
    """Return the fields whose values can still be read from a text that is not valid JSON."""
    found = {}
    untried = set(fields)
    position = 0
    while match := FIELD_NAME.search(text, position):
        name, position = match[1], match.end()
        if name not in untried:
            continue
        untried.remove(name)
        try:
            value, position = json.JSONDecoder().raw_decode(text, position)
        except (ValueError, RecursionError):
            continue
        # A file that ends in `"minutes": 1` may have said 15.
        if type(value) not in (int, float) or END_OF_A_NUMBER.match(text, position):
            found[name] = value
    return found


def _fits(kind: type[StateFile], name: str, value: object) -> bool:
    """Return whether `value` is valid for the field `name` of this kind of state file."""
    try:
        msgspec.json.decode(json.dumps({name: value}), type=kind, strict=False)
    except (msgspec.DecodeError, ValueError, RecursionError):
        return False
    return True


def _good_items(kind: type[StateFile], name: str, value: object) -> object:
    """Return a list or dictionary without its invalid items, or None if it is still not valid."""
    good: object = None
    if isinstance(value, dict):
        good = {key: item for key, item in value.items() if _fits(kind, name, {key: item})}
    elif isinstance(value, list):
        good = [item for item in value if _fits(kind, name, [item])]
    return good if _fits(kind, name, good) else None


def _report_damage(path: Path, account: str, in_brief: str) -> None:
    notice = f"{_with_its_owner(path)} {in_brief}. 'trainer doctor' says more."
    report(FileFault(Trouble.DAMAGED, path, f"{path}: {account}.", notice))


def _with_its_owner(path: Path) -> str:
    """Return the file's name, with its owner's name if several people share the computer."""
    players = data_folder() / "players"
    if path.is_relative_to(players):
        return f"{unquote(path.relative_to(players).parts[0])}'s {path.name}"
    if players.is_dir():
        return f"The first player's {path.name}"
    return path.name


def _write(path: Path, values: dict[str, Any], old: _Contents, *, private: bool) -> None:
    """Replace the file with these values. If the old file was damaged, save a copy of it first."""
    path.parent.mkdir(parents=True, exist_ok=True)
    copy = None
    if old.damage and old.data.strip():
        copy = _name_for_a_copy(path)
        with replacing(copy, private=private) as file:
            file.write(old.data)
    target = Path(os.path.realpath(path))  # If the path is a symbolic link, it stays one.
    with replacing(target, private=private) as file:
        file.write(json.dumps(values, ensure_ascii=False).encode(errors="backslashreplace"))
    if copy:
        message = f"{path} was damaged, and has been written afresh. The old one is {copy.name}."
        report(FileFault(Trouble.REPAIRED, path, message, notice=""))


def _name_for_a_copy(path: Path) -> Path:
    """Return an unused path for the copy of a damaged file, in the same folder as the file."""
    copy = path.with_name(path.name + SET_ASIDE)
    numbers = count(2)
    while os.path.lexists(copy):
        copy = path.with_name(f"{path.name}.{next(numbers)}{SET_ASIDE}")
    return copy
