"""What voice keeps on disk: a file for each enrolled word, and two choices. None holds sound."""

import unicodedata
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from trainer.errors import CannotWrite, Refusal
from trainer.storage.files import read_limited, replacing
from trainer.storage.paths import voice_folder

FRAME_BYTES = 288 * 2
"""A frame of the encoder, in 16-bit floats."""
MOST_TAKES = 20
SUFFIX = ".takes"


class Takes(Struct, frozen=True):
    format: Literal[1]
    word: Annotated[str, Meta(min_length=1, max_length=200)]
    frames: Annotated[list[bytes], Meta(min_length=1, max_length=MOST_TAKES)]
    checksum: int


class Choices(Struct, frozen=True):
    model: str | None = None
    """The encoder's file, if it is not in the hub's cache."""
    microphone: str | None = None


def as_enrolled(word: str) -> str:
    return unicodedata.normalize("NFC", word).lower()


def _checksum(word: str, frames: list[bytes]) -> int:
    return zlib.crc32(b"".join([word.encode(), *frames]))


class VoiceFolder:
    def __init__(self) -> None:
        self.path = voice_folder()
        self._choices = self.path / "choices.json"
        self.damaged: set[str] = set()
        """The names of the files that could not be used."""

    def words(self) -> dict[str, list[bytes]]:
        return {each.word: each.frames for each in self._read()}

    def keep(self, word: str, frames: list[bytes]) -> None:
        takes = Takes(1, word, frames, _checksum(word, frames))
        self._write(self._file(word), msgspec.msgpack.encode(takes))

    def forget(self, words: list[str]) -> int:
        """With no words, all of them. Return how many files went."""
        paths = list(map(self._file, words)) or list(self.path.glob(f"*{SUFFIX}"))
        paths = [path for path in paths if path.exists()]
        for path in paths:
            path.unlink()
        return len(paths)

    def choices(self) -> Choices:
        try:
            return msgspec.json.decode(read_limited(self._choices, 1), type=Choices)
        except (Refusal, msgspec.DecodeError, ValueError, RecursionError):
            if self._choices.exists():
                self.damaged.add(self._choices.name)
            return Choices()

    def choose(self, **chosen: str | None) -> None:
        self._write(
            self._choices, msgspec.json.encode(msgspec.structs.replace(self.choices(), **chosen))
        )

    def _file(self, word: str) -> Path:
        from hashlib import sha256  # slow to load, and every MINDJOB game imports this file

        return self.path / (sha256(word.encode(errors="replace")).hexdigest()[:16] + SUFFIX)

    def _read(self) -> Iterator[Takes]:
        for path in sorted(self.path.glob(f"*{SUFFIX}")):
            try:
                takes = msgspec.msgpack.decode(read_limited(path, 5), type=Takes)
                whole = all(each and len(each) % FRAME_BYTES == 0 for each in takes.frames)
                if not whole or takes.checksum != _checksum(takes.word, takes.frames):
                    raise ValueError
            except (Refusal, msgspec.DecodeError, ValueError, RecursionError):
                self.damaged.add(path.name)
            else:
                yield takes

    def _write(self, path: Path, data: bytes) -> None:
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            with replacing(path) as file:
                file.write(data)
        except OSError as error:
            raise CannotWrite(f"Cannot save in {self.path}: {error.strerror}.") from error
        self.damaged.discard(path.name)
