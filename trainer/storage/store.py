"""The store keeps each session in a file of its own, so it needs no lock and no index file."""

import os
import re
from collections import Counter
from collections.abc import Container, Iterator
from contextlib import suppress
from datetime import datetime, timedelta, timezone
from functools import cache, reduce
from operator import or_
from pathlib import Path
from threading import Thread
from typing import Any

import msgspec

from trainer.errors import Refusal
from trainer.storage.branches import branches_of, the_one_that_counts
from trainer.storage.files import read_limited, replacing
from trainer.storage.sessions import FORMAT, ResumableSession, ResumableT, Session, new_id

LIMIT_MB = 16
FORGOTTEN = ".forgotten"
SUFFIXES = (".json", FORGOTTEN)
FURTHEST_WEST = timezone(timedelta(hours=-12))
ID = re.compile(r"\d{8}-\d{6}-[a-z]+-[0-9a-f]+")

SessionTypes = tuple[type[Session], ...]
"""These are the kinds of session that a store can read. The store itself knows neither game."""


class _Version(msgspec.Struct):
    """The format number of a file that fails to decode, which shows whether the file is too new."""

    format: int


class Store:
    """One player's saved sessions.

    The store writes atomically, skips damaged files, and reads each session once even if its file
    has copies.
    """

    def __init__(self, folder: Path, types: SessionTypes) -> None:
        self.folder = folder
        self.types = types
        self._resumable_kinds = [each.kind for each in types if issubclass(each, ResumableSession)]
        self.skipped: dict[str, str] = {}
        """This maps each unreadable file to the reason. The store never changes such a file."""
        self.misdated: dict[str, datetime] = {}
        """This maps the id of each session that is dated in the future to its start time."""
        self._as_left: dict[str, int | None] = {}
        """This maps a session's id to the hash that its file had at the last write or `take_up`."""
        self._background_save: Thread | None = None
        self._last_copies: dict[str, list[str]] = {}
        """The paths of each session by its id, as they were when sessions were last listed."""

    def save(self, session: Session) -> None:
        """Write a session, replacing its earlier save.

        If another window has continued the same session, this session gets a new id. If that window
        has already finished the game, this session is marked as a duplicate when it ends.
        """
        if self._background_save:
            self._background_save.join()
        self.folder.mkdir(parents=True, exist_ok=True)
        saved_before = session.id in self._as_left
        if self._changed_elsewhere(session.id):
            session.id = new_id(session.kind, session.started_at)
        if isinstance(session, ResumableSession) and session.completed and saved_before:
            others = self._other_branches(session)
            if any(other.completed and not other.duplicate for other in others):
                session.duplicate = True
        self._write(session.id, msgspec.json.encode(session))

    def save_in_background(self, session: Session) -> None:
        """Write a session as it is now, without waiting for the disk. Saves keep their order.

        Use this between two calls of `save`. If the write fails, or another window has changed the
        file, nothing is written, and the next `save` deals with the problem.
        """
        earlier = self._background_save
        session_id = session.id
        data = msgspec.json.encode(session)

        def write() -> None:
            if earlier:
                earlier.join()
            if not self._changed_elsewhere(session_id):
                with suppress(OSError):
                    self._write(session_id, data)

        self._background_save = Thread(target=write)
        self._background_save.start()

    def _changed_elsewhere(self, session_id: str) -> bool:
        """Return whether a session's file has changed since this store wrote it or took it up."""
        if session_id not in self._as_left:
            return False
        return self._fingerprint(session_id) not in (None, self._as_left[session_id])

    def _write(self, session_id: str, data: bytes) -> None:
        beside = self.folder / f"{session_id} ({os.getpid()}).json"
        try:
            with replacing(self.folder / f"{session_id}.json") as file:
                file.write(data)
        except PermissionError:
            # The file is locked. Write a copy, since the copy that got furthest is the one read.
            with replacing(beside) as file:
                file.write(data)
        else:
            self._as_left[session_id] = hash(data)
            with suppress(OSError):
                beside.unlink()

    def take_up(self, session: Session) -> None:
        """Record the present state of a saved session's file, before the session is continued.

        `save` compares the file with this record, to notice a change by another window.
        """
        self._as_left[session.id] = self._fingerprint(session.id)

    def as_it_stands(self, game: ResumableT) -> ResumableT:
        """Return the latest state of a saved game, including any play in other windows."""
        saved = [found for found in self.several([game.id]) if isinstance(found, type(game))]
        own_branch = saved[0] if saved else game
        return the_one_that_counts([own_branch, *self._other_branches(game)])

    def forget(self, session: Session, *, undo: bool = False) -> None:
        """Mark a session to be left out of all figures, or remove that mark. No session is deleted.

        The mark is a separate empty file, so that it also covers copies of the session, and so that
        sync tools carry it to other computers.
        """
        mark = f"{session.id}{FORGOTTEN}"
        if undo:
            for within, names in self._files():
                if mark in names:
                    (self.folder / within / mark).unlink(missing_ok=True)
        else:
            (self.folder / mark).touch()

    def forgotten(self) -> set[str]:
        """Return the ids of the sessions that are left out of all figures."""
        ids = set()
        for _, names in self._files():
            ids |= {name.removesuffix(FORGOTTEN) for name in names if name.endswith(FORGOTTEN)}
        return ids

    def counts(self) -> Counter[str]:
        """Return how many files each kind of session has. This is quick, as it opens no file."""
        counts: Counter[str] = Counter()
        for _, names in self._files():
            # No name holds a slash, so one search of the joined names counts them all.
            joined = "/".join([name for name in names if not name.endswith(FORGOTTEN)])
            for each in self.types:
                counts[each.kind] += joined.count(f"-{each.kind}-")
        return counts

    def ids(self) -> set[str]:
        """Return the ids of all sessions that are not forgotten.

        A game that has several branches contributes only one id.
        """
        copies, forgotten = self._index()
        return copies.keys() - forgotten - self._spare_branches(copies, forgotten)

    def sessions(
        self, kind: str | None = None, *, newest_first: bool = False, but: Container[str] = ()
    ) -> Iterator[Session]:
        """Yield each session once, reading its file only when it is reached.

        Sessions come in the order of their ids, unless `newest_first` is true. `kind` selects one
        activity, and `but` holds ids to leave out. Forgotten sessions are always left out.
        """
        found = self._by_id(kind, but, reverse=newest_first)
        return _by_instant(found) if newest_first else found

    def _by_id(self, kind: str | None, but: Container[str], *, reverse: bool) -> Iterator[Session]:
        copies, forgotten = self._index()
        self._last_copies = copies
        left_out = set(forgotten)
        if kind is None or kind in self._resumable_kinds:
            left_out |= self._spare_branches(copies, forgotten)
        ids, odd_ids = [], []
        marker = f"-{kind}-" if kind else ""
        for key in copies:
            if key in left_out or key in but:
                continue
            if not ID.fullmatch(key):
                odd_ids.append(key)  # Only its file can say what kind it is, and when it began.
            elif marker in key:
                ids.append(key)
        in_order = sorted(ids) + sorted(odd_ids)
        if reverse:
            in_order.reverse()
        for key in in_order:
            session = self._furthest(copies[key])
            if session and session.id not in left_out and kind in (None, session.kind):
                left_out.add(session.id)  # A file under another id may hold the same session.
                if session.in_the_future:
                    self.misdated[session.id] = session.started_at
                yield session

    def find(self, part: str) -> Session:
        """Return the session whose id is `part`, or else the only session whose id contains `part`.

        Raise a `Refusal` if no session or several sessions match, or if the file cannot be read.
        """
        copies, _ = self._index()
        part = part.removesuffix(".json")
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
        """Return the sessions with these ids, leaving out any that are missing or unreadable."""
        if not ids:
            return []
        copies, _ = self._index()
        found = (self._furthest(copies.get(id_, [])) for id_ in ids)
        return [session for session in found if session]

    def read_again(self, session_id: str) -> Session | None:
        """Return a session that `sessions` has listed, or None if its file has gone since.

        This does not list the folder again, so it is quick enough to call for many sessions.
        """
        return self._furthest(self._last_copies.get(session_id, []))

    def _other_branches(self, game: ResumableT) -> list[ResumableT]:
        copies, forgotten = self._index()
        ids = self._games_by_start(copies.keys() - forgotten).get(_start_in(game.id), [])
        others = self._games(copies, [id_ for id_ in ids if id_ != game.id])
        return branches_of(game, [other for other in others if isinstance(other, type(game))])

    def _spare_branches(self, copies: dict[str, list[str]], forgotten: set[str]) -> set[str]:
        """Return the ids of the branches that do not count as their game.

        Only games that began in the same second as another game need to be read for this.
        """
        spare = set()
        for ids in self._games_by_start(copies.keys() - forgotten).values():
            games = self._games(copies, ids) if len(ids) > 1 else []
            for game in games:
                if the_one_that_counts([game, *branches_of(game, games)]) is not game:
                    spare.add(game.id)
        return spare

    def _games(self, copies: dict[str, list[str]], ids: list[str]) -> list[ResumableSession]:
        found = (self._furthest(copies[id_]) for id_ in ids)
        return [session for session in found if isinstance(session, ResumableSession)]

    def _games_by_start(self, ids: set[str]) -> dict[str, list[str]]:
        """Group the ids of resumable games by their start, which all branches of a game share."""
        by_start: dict[str, list[str]] = {}
        for kind in self._resumable_kinds:
            for session_id in ids:
                if f"-{kind}-" in session_id:
                    by_start.setdefault(_start_in(session_id), []).append(session_id)
        return by_start

    def _fingerprint(self, session_id: str) -> int | None:
        try:
            return hash((self.folder / f"{session_id}.json").read_bytes())
        except OSError:
            return None

    def _files(self) -> Iterator[tuple[str, list[str]]]:
        """Yield each subfolder, at any depth, with the names of its sessions and marks.

        The folder itself is the subfolder "", and every other subfolder ends with a separator.
        Hidden names are left out, since sync tools keep deleted files under those.
        """
        subfolders, seen = [""], set()
        for within in subfolders:
            real_path = os.path.realpath(self.folder / within)
            if real_path in seen:  # A link leads back to a folder that was listed already.
                continue
            seen.add(real_path)
            names = []
            for name in self._names_in(within):
                if name[0] == ".":
                    continue
                if name.endswith(SUFFIXES):
                    names.append(name)
                elif os.path.isdir(self.folder / within / name):  # noqa: PTH112
                    subfolders.append(f"{within}{name}{os.sep}")
            yield within, names

    def _names_in(self, within: str) -> list[str]:
        try:
            return os.listdir(self.folder / within)  # noqa: PTH208
        except FileNotFoundError:
            return []
        except OSError as error:
            self.skipped[within or str(self.folder)] = f"it cannot be read ({error.strerror})"
            return []

    def _index(self) -> tuple[dict[str, list[str]], set[str]]:
        """Return the paths of each session's files by id, and the set of forgotten ids.

        A session can have several files, because a sync tool's conflict copy has the id plus a
        suffix. A subfolder may be a whole data folder with other JSON files in it, so in a
        subfolder only a file with an id in its name counts as a session.
        """
        copies: dict[str, list[str]] = {}
        forgotten = set()
        for within, names in self._files():
            for name in names:
                if name.endswith(FORGOTTEN):
                    forgotten.add(name.removesuffix(FORGOTTEN))
                elif found := ID.search(name):
                    copies.setdefault(found[0], []).append(within + name)
                elif not within:
                    session = self._read(name)
                    if session:
                        copies.setdefault(session.id, []).append(name)
        return copies, forgotten

    def _furthest(self, names: list[str]) -> Session | None:
        """Return the copy of a session that got furthest, or None if no copy can be read."""
        if len(names) == 1:
            return self._read(names[0])
        readable = filter(None, map(self._read, sorted(names, key=len)))
        return max(readable, key=_progress, default=None)

    def _read(self, name: str) -> Session | None:
        try:
            return _decode(read_limited(f"{self.folder}{os.sep}{name}", LIMIT_MB), self.types)
        except Refusal as refusal:
            self.skipped[name] = str(refusal)
            return None


def _start_in(session_id: str) -> str:
    """Return an id without its random suffix, which leaves the start time and the kind."""
    return session_id.rpartition("-")[0]


@cache
def _decoder(types: SessionTypes) -> "msgspec.json.Decoder[Any]":
    """Return the decoder for these kinds. It is built late, so as not to delay the first screen."""
    return msgspec.json.Decoder(reduce(or_, types))


def _decode(data: bytes, types: SessionTypes) -> Session:
    data = data.removeprefix(b"\xef\xbb\xbf")
    try:
        try:
            session: Session = _decoder(types).decode(data)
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


def _by_instant(by_id: Iterator[Session]) -> Iterator[Session]:
    """Yield sessions newest first, with any that are dated in the future at the end.

    `by_id` must be in descending order of id. Ids use local time, so after travel across time zones
    a newer session can come a few places later. Each session is therefore held back until no newer
    one can follow.
    """
    waiting: list[Session] = []
    misdated = []
    for session in by_id:
        if session.in_the_future:
            misdated.append(session)
            continue
        waiting = sorted([session, *waiting], key=lambda saved: saved.started_at)
        if ID.fullmatch(session.id):
            latest_to_come = session.started_at.replace(tzinfo=FURTHEST_WEST)
            while waiting and waiting[-1].started_at > latest_to_come:
                yield waiting.pop()
    yield from [*reversed(waiting), *misdated]


def _progress(session: Session) -> tuple[bool, float, int]:
    return session.completed, session.duration_ms, session.steps
