"""What voice keeps on disk: a file for each enrolled word, and two choices. None holds sound."""

import stat
import unicodedata
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, Self

import msgspec
from msgspec import Meta, Struct

from trainer.errors import CannotWrite, Refusal
from trainer.storage.files import read_limited, replacing
from trainer.storage.state_files import SET_ASIDE, StateFile
from trainer.storage.store import Store

FRAME_BYTES = 288 * 2
"""The size of one frame of the encoder's output: 288 floats of 16 bits."""
MOST_TAKES = 20
SUFFIX = ".takes"
OWNER_ONLY = 0o700


class Takes(Struct, frozen=True):
    """One enrolled word as it is saved: the encoder's frames for each time that it was said."""

    format: Literal[1]
    word: Annotated[str, Meta(min_length=1, max_length=200)]
    frames: Annotated[list[bytes], Meta(min_length=1, max_length=MOST_TAKES)]
    checksum: int
    level_db: Annotated[float, Meta(ge=-120, le=20)] | None = None
    """How loud the word was said, as the median over the takes."""
    lead_ms: Annotated[float, Meta(ge=0, le=3000)] | None = None
    """How long the word's soft beginning is, as the median over the takes."""
    aside: bool = False
    """Whether it was asked for as something that is no answer, such as "um"."""

    @classmethod
    def of(cls, word: str, frames: list[bytes], **about: Any) -> "Takes":
        return cls(1, word, frames, _checksum(word, frames), **about)


class Choices(StateFile, frozen=True):
    """The model and the microphone that the player has chosen."""

    FILE: ClassVar[str] = "choices.json"
    REMEDY: ClassVar[str] = "choose the microphone again with 'trainer voice microphone'"
    PRIVATE: ClassVar[bool] = True

    model: str | None = None
    """The encoder's file, if it is not in the hub's cache."""
    microphone: str | None = None

    @classmethod
    def read(cls, folder: Path) -> Self:
        """`doctor` reads every player's choices, which closes all the voice folders to others."""
        _close_to_others(folder)
        return super().read(folder)


def _close_to_others(folder: Path) -> None:
    """Take away the access of other users, which earlier releases and copies by hand allow.

    A disk that is read-only, or that has no modes, is left as it is.
    """
    with suppress(OSError):
        files = [path for path in folder.iterdir() if not path.is_symlink()]
        for path in (folder, *files):
            mode = stat.S_IMODE(path.stat().st_mode)
            if mode & ~OWNER_ONLY:
                path.chmod(mode & OWNER_ONLY)


def as_enrolled(word: str) -> str:
    """A word in the spelling under which its takes are kept."""
    return unicodedata.normalize("NFC", word).lower()


def _checksum(word: str, frames: list[bytes]) -> int:
    return zlib.crc32(b"".join([word.encode(), *frames]))


class VoiceFolder:
    """A player's folder of enrolled words and choices. Only its owner can read it."""

    def __init__(self, store: Store) -> None:
        """`store` is the store of the player whose voice it is."""
        self._store = store
        self.damaged: set[str] = set()
        """The names of the words' files that could not be used."""
        _close_to_others(self.path)

    @property
    def path(self) -> Path:
        """The folder is looked up each time, because the player may have been renamed."""
        return self._store.folder.with_name("voice")

    def words(self) -> dict[str, Takes]:
        """The takes of each word. Of a sync tool's copies, the file that we wrote counts."""
        found = sorted(self._read().items(), key=lambda item: item[0] == self._file(item[1].word))
        return {takes.word: takes for _, takes in found}

    def keep(self, takes: Takes) -> None:
        self._write(self._file(takes.word), msgspec.msgpack.encode(takes))

    def forget(self, words: list[str]) -> int:
        """Delete these words or, given none, all and the damaged too. Return how many went."""
        word_in = {path: takes.word for path, takes in self._read().items()}
        paths = [path for path, word in word_in.items() if word in words]
        if not words:
            paths = [*self._files(SUFFIX), *self._files(SET_ASIDE)]
        with self._saving():
            for path in paths:
                path.unlink()
        return len({word_in.get(path, path) for path in paths if path.suffix == SUFFIX})

    def set_damaged_aside(self) -> None:
        """Rename the words' files that cannot be used.

        A later version may have written them, so they stay.
        """
        self._read()
        with self._saving():
            for name in sorted(self.damaged):
                (self.path / name).replace(self.path / (name + SET_ASIDE))
                self.damaged.discard(name)

    def choices(self) -> Choices:
        return Choices.read(self.path)

    def choose(self, **chosen: Any) -> None:
        self._make_folder()
        Choices.update_or_refuse(self.path, lambda kept: msgspec.structs.replace(kept, **chosen))

    def _file(self, word: str) -> Path:
        from hashlib import sha256  # slow to load, and every MINDJOB game imports this file

        return self.path / (sha256(word.encode(errors="replace")).hexdigest()[:16] + SUFFIX)

    def _files(self, suffix: str) -> list[Path]:
        """Hidden files are left out. On some disks, macOS puts a `._NAME` beside each file."""
        return sorted(self.path.glob(f"[!.]*{suffix}"))

    def _read(self) -> dict[Path, Takes]:
        found = {}
        for path in self._files(SUFFIX):
            try:
                takes = msgspec.msgpack.decode(read_limited(path, 5), type=Takes)
                whole = all(take and len(take) % FRAME_BYTES == 0 for take in takes.frames)
                if not whole or takes.checksum != _checksum(takes.word, takes.frames):
                    raise ValueError
            except (Refusal, msgspec.DecodeError, ValueError, RecursionError):
                self.damaged.add(path.name)
            else:
                found[path] = takes
        return found

    def _write(self, path: Path, data: bytes) -> None:
        self._make_folder()
        with self._saving(), replacing(path, private=True) as file:
            file.write(data)
        self.damaged.discard(path.name)

    def _make_folder(self) -> None:
        with self._saving():
            self.path.mkdir(OWNER_ONLY, parents=True, exist_ok=True)

    @contextmanager
    def _saving(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise CannotWrite(f"Cannot save in {self.path}: {error.strerror}.") from error
