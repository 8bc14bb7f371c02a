"""The folder of sessions. One file each and nothing shared, so there is no lock and no index."""

import os
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, get_args

import msgspec

from trainer.errors import Refusal
from trainer.storage.files import read_limited, replacing
from trainer.storage.formats import AnyKind
from trainer.storage.sessions import FORMAT, Session

LIMIT_MB = 16
ID = re.compile(
    rf"\d{{8}}-\d{{6}}-(?:{'|'.join(each.kind for each in get_args(AnyKind))})-[0-9a-f]+"
)


class _Version(msgspec.Struct):
    format: int


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.skipped: dict[str, str] = {}
        """Files that could not be read, with the reason. They are never changed."""

    def save(self, session: Session) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        with replacing(self.folder / f"{session.id}.json") as file:
            file.write(msgspec.json.encode(session))

    def has(self, kind: str) -> bool:
        """A quick answer from the names alone."""
        return any(f"-{kind}-" in name for name in self._names())

    def sessions(self, kind: str | None = None, *, newest_first: bool = False) -> Iterator[Session]:
        """Each session once, read only as it is reached, in the order of the ids."""
        copies = self._copies()
        seen = set()
        for key in sorted(copies, reverse=newest_first):
            if kind is None or f"-{kind}-" in key or not ID.fullmatch(key):
                session = self._furthest(copies[key])
                if session and session.id not in seen and kind in (None, session.kind):
                    seen.add(session.id)
                    yield session

    def find(self, part: str) -> Session:
        """The session with this id, or the only one whose id holds this text."""
        copies, part = self._copies(), part.removesuffix(".json")
        matches = [part] if part in copies else sorted(key for key in copies if part in key)
        if len(matches) > 1:
            raise Refusal(f"'{part}' fits {len(matches)} sessions, such as {matches[-1]}.")
        if not matches:
            raise Refusal(f"No session has the id '{part[:60]}'. 'trainer history' lists them.")
        session = self._furthest(copies[matches[0]])
        if session is None:
            name, reason = self.skipped.popitem()
            raise Refusal(f"{self.folder / name}: {reason}.")
        return session

    def several(self, ids: list[str]) -> list[Session]:
        copies = self._copies() if ids else {}
        found = (self._furthest(copies.get(each, [])) for each in ids)
        return [session for session in found if session]

    def _names(self) -> Iterator[str]:
        try:
            with os.scandir(self.folder) as entries:
                for entry in entries:
                    if entry.name.endswith(".json") and not entry.name.startswith("."):
                        yield entry.name
        except FileNotFoundError:
            return
        except OSError as error:
            self.skipped[str(self.folder)] = f"it cannot be read ({error.strerror})"

    def _copies(self) -> dict[str, list[str]]:
        """File names by session id. A sync tool's conflict copy has the id and something more."""
        copies: dict[str, list[str]] = {}
        for name in self._names():
            if found := ID.search(name):
                copies.setdefault(found[0], []).append(name)
            elif session := self._read(name):
                copies.setdefault(session.id, []).append(name)
        return copies

    def _furthest(self, names: list[str]) -> Session | None:
        if len(names) == 1:
            return self._read(names[0])
        readable = filter(None, map(self._read, sorted(names, key=len)))
        return max(readable, key=_progress, default=None)

    def _read(self, name: str) -> Session | None:
        try:
            return _decode(read_limited(self.folder / name, LIMIT_MB))
        except Refusal as refusal:
            self.skipped[name] = str(refusal)
            return None


@cache
def _decoder() -> "msgspec.json.Decoder[Any]":
    """Made when it is first needed, which is after a game's first screen."""
    return msgspec.json.Decoder(AnyKind)


def _decode(data: bytes) -> Session:
    data = data.removeprefix(b"\xef\xbb\xbf")
    try:
        try:
            session: Session = _decoder().decode(data)
        except msgspec.ValidationError:
            version = msgspec.json.decode(data, type=_Version).format
            if version > FORMAT:
                raise Refusal(f"it has format {version}, which needs a newer trainer") from None
            raise
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        reason = f"it is not a session ({str(error)[:120]})" if data.strip() else "it is empty"
        raise Refusal(reason) from error
    except RecursionError:
        raise Refusal("it is nested too deeply") from None
    return session


def _progress(session: Session) -> tuple[bool, float, int]:
    return session.completed, session.duration_ms, session.steps


LOOK_BACK = 200
"""How many of the latest sessions are searched for something that may not be there."""
