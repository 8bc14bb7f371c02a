"""The voice folder has a file for each enrolled word, and a file of choices. None holds sound."""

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
"""One frame of the encoder's output has 288 floats of 16 bits each."""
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
    """This is the median loudness of the takes."""
    lead_ms: Annotated[float, Meta(ge=0, le=3000)] | None = None
    """This is the median length of the word's soft beginning in the takes."""
    aside: bool = False
    """True if the word was enrolled as a sound that is not an answer, such as "um"."""

    @classmethod
    def of(cls, word: str, frames: list[bytes], **about: Any) -> "Takes":
        return cls(1, word, frames, _checksum(word, frames), **about)


class Choices(StateFile, frozen=True):
    """The model and the microphone that the player has chosen."""

    FILE: ClassVar[str] = "choices.json"
    REMEDY: ClassVar[str] = "choose the microphone again with 'trainer voice microphone'"
    PRIVATE: ClassVar[bool] = True

    model: str | None = None
    """This is the path of the encoder's file, or None if the file is in the Hugging Face cache."""
    microphone: str | None = None

    @classmethod
    def read(cls, folder: Path) -> Self:
        """Read the choices, and remove other users' access to the folder.

        `doctor` reads every player's choices, so running it protects all the voice folders.
        """
        _close_to_others(folder)
        return super().read(folder)


def _close_to_others(folder: Path) -> None:
    """Remove other users' access to a folder and its files.

    Earlier releases, and copying by hand, can leave such access. A disk that is read-only or has no
    file modes is left unchanged.
    """
    with suppress(OSError):
        files = [path for path in folder.iterdir() if not path.is_symlink()]
        for path in (folder, *files):
            mode = stat.S_IMODE(path.stat().st_mode)
            if mode & ~OWNER_ONLY:
                path.chmod(mode & OWNER_ONLY)


def as_enrolled(word: str) -> str:
    """Return a word in the form under which its takes are saved: in lower case, and as NFC."""
    return unicodedata.normalize("NFC", word).lower()


def _checksum(word: str, frames: list[bytes]) -> int:
    return zlib.crc32(b"".join([word.encode(), *frames]))


class VoiceFolder:
    """A player's folder of enrolled words and choices. Only its owner can read it."""

    def __init__(self, store: Store) -> None:
        """`store` is the session store of the player who owns the voice folder."""
        self._store = store
        self.damaged: set[str] = set()
        """These are the names of the word files that could not be read."""
        _close_to_others(self.path)

    @property
    def path(self) -> Path:
        """The folder's path. It is looked up each time, since the player can be renamed."""
        return self._store.folder.with_name("voice")

    def words(self) -> dict[str, Takes]:
        """Return the saved takes of each word.

        If a sync tool has made copies of a word's file, the file with the original name is used.
        """
        words = {}
        for path, takes in self._read().items():
            if takes.word not in words or path == self._file(takes.word):
                words[takes.word] = takes
        return words

    def keep(self, takes: Takes) -> None:
        self._write(self._file(takes.word), msgspec.msgpack.encode(takes))

    def forget(self, words: list[str]) -> int:
        """Delete the takes of these words, and return the number of words deleted.

        If the list is empty, delete all words, and the damaged files too.
        """
        word_in = {path: takes.word for path, takes in self._read().items()}
        if words:
            paths = [path for path, word in word_in.items() if word in words]
        else:
            paths = [*self._files(SUFFIX), *self._files(SET_ASIDE)]
        with self._saving():
            for path in paths:
                path.unlink()
        return len({word_in.get(path, path) for path in paths if path.suffix == SUFFIX})

    def set_damaged_aside(self) -> None:
        """Add the suffix `SET_ASIDE` to the word files that cannot be read.

        The files are not deleted, because a later version of the trainer may have written them.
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
        # hashlib is slow to load, and every MINDJOB game imports this module.
        from hashlib import sha256

        return self.path / (sha256(word.encode(errors="replace")).hexdigest()[:16] + SUFFIX)

    def _files(self, suffix: str) -> list[Path]:
        """Return the files with this suffix, except hidden ones such as macOS's `._NAME` files."""
        return sorted(self.path.glob(f"[!.]*{suffix}"))

    def _read(self) -> dict[Path, Takes]:
        """Return the takes in each valid word file, and add the other files to `damaged`."""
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
