"""The small JSON files in which a player's choices are kept, such as `practice.json`.

Reading keeps every good value of a damaged file. Writing changes single fields of what the file
holds at that moment, so one window does not undo another's change. Whatever goes wrong is reported
to `file_faults`.
"""

import json
import os
import re
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any, ClassVar, NamedTuple, Self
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
"""What is added to the name of the copy that is kept of a damaged file."""
FIELD_NAME = re.compile(r'"(\w{1,40})"\s*:\s*')
END_OF_A_NUMBER = re.compile(r"[\s,}]")


class StateFile(Struct, frozen=True, omit_defaults=True):
    """The base of whatever is kept as one small JSON file, named `FILE`.

    Every field needs a default, which stands for "not chosen". Each field is checked alone, by its
    type and by `__post_init__`. A number may be written as text, as in `"15"`.
    """

    FILE: ClassVar[str]
    PRIVATE: ClassVar[bool] = False
    """Whether only the file's owner may read it."""
    REMEDY: ClassVar[str] = "choose the rest again in Settings"
    """How a player can have a damaged file written afresh, in words that follow "or"."""

    @classmethod
    def read(cls, folder: Path) -> Self:
        """The good values of the file in this folder. The other fields have their defaults."""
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
        """Whether this folder has the file, even an empty or damaged one."""
        return os.path.lexists(folder / cls.FILE)

    @classmethod
    def change(cls, folder: Path, **fields: Any) -> Self:
        """Set these fields and leave the others, as `update` does."""
        return cls.update(folder, lambda kept: replace(kept, **fields))

    @classmethod
    def update(cls, folder: Path, changed: Callable[[Self], Self]) -> Self:
        """Read the file afresh, and save what `changed` makes of it.

        A failure is reported to the player and not raised. The result has the change either way.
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
        """Do as `update` does, but raise `CannotWrite` if the change cannot be saved."""
        path = folder / cls.FILE
        try:
            contents = _contents(path, cls)
        except Refusal as refusal:
            # The file may hold good values, and be only locked for a moment.
            raise CannotWrite(f"A change was not saved in {path}: {refusal}.") from refusal
        state = changed(msgspec.convert(contents.values, cls, strict=False))
        # A later version may have written fields that this one does not know. They stay.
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


class _Contents(NamedTuple):
    """What was found in a state file."""

    data: bytes
    values: dict[str, Any]
    """The good values, and those of unknown fields."""
    damage: str
    """What is wrong with the file, if anything is."""


def _contents(path: Path, kind: type[StateFile]) -> _Contents:
    """Read and check a state file. One that is there, but cannot be opened, is refused."""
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
        if good_items := _good_items(kind, name, value):
            values[name] = good_items
    if bad_fields and not damage:
        damage = f"it has a bad value for {' and '.join(bad_fields)}"
    return _Contents(data, values, damage)


def _parse(data: bytes, fields: tuple[str, ...]) -> tuple[dict[str, Any], str]:
    """The values in a JSON object, and what is wrong with it. Any byte-order mark is accepted."""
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
    """The fields whose values are still whole, in a text that is not valid JSON."""
    found, untried, position = {}, set(fields), 0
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
    """Whether the field may have this value."""
    try:
        msgspec.json.decode(json.dumps({name: value}), type=kind, strict=False)
    except (msgspec.DecodeError, ValueError, RecursionError):
        return False
    return True


def _good_items(kind: type[StateFile], name: str, value: object) -> object:
    """A list or a dictionary without its bad items, or None if that does not make it good."""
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
    """The file's name, and whose file it is if several people share the computer."""
    players = data_folder() / "players"
    if path.is_relative_to(players):
        return f"{unquote(path.relative_to(players).parts[0])}'s {path.name}"
    if players.is_dir():
        return f"The first player's {path.name}"
    return path.name


def _write(path: Path, values: dict[str, Any], old: _Contents, *, private: bool) -> None:
    """Replace the file. If it was damaged, a copy of it is kept first."""
    path.parent.mkdir(parents=True, exist_ok=True)
    copy = None
    if old.damage and old.data.strip():
        copy = _name_for_a_copy(path)
        with replacing(copy, private=private) as file:
            file.write(old.data)
    target = Path(os.path.realpath(path))  # so that a link to the file stays a link
    with replacing(target, private=private) as file:
        file.write(json.dumps(values, ensure_ascii=False).encode(errors="backslashreplace"))
    if copy:
        message = f"{path} was damaged, and has been written afresh. The old one is {copy.name}."
        report(FileFault(Trouble.REPAIRED, path, message, notice=""))


def _name_for_a_copy(path: Path) -> Path:
    """A path beside a damaged file that no earlier copy of it has."""
    copy, numbers = path.with_name(path.name + SET_ASIDE), count(2)
    while os.path.lexists(copy):
        copy = path.with_name(f"{path.name}.{next(numbers)}{SET_ASIDE}")
    return copy
