"""The recorded words. Each robot has an archive in `clips/`, with a folder for each language."""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from zipfile import ZipFile

from trainer.seats import CAST

RATE = 22_050
"""The samples a second of every sound, all of which are mono and 16 bits deep."""
FOLDER = files("trainer.sound") / "clips"
SHOUTS = {"en": "SNAP", "de": "PAAR", "es": "IGUALES", "fr": "BATAILLE"}
"""What a robot shouts at a pair of cards, in each language that has clips."""


def member(language: str, word: str) -> str:
    """The name of a word's clip within an archive."""
    return f"{language}/{word}.mp3"


def has_clip(language: str, word: str) -> bool:
    return member(language, word) in _members()


def language_of(words: Iterable[str]) -> str:
    """The language that has clips for most of these words. In a tie it is English."""
    listed = list(words)
    return max(SHOUTS, key=lambda language: sum(has_clip(language, word) for word in listed))


def read(robot: str, language: str, word: str) -> bytes:
    """The MP3 file in which this robot says this word."""
    with (FOLDER / f"{robot.lower()}.zip").open("rb") as file, ZipFile(file) as archive:
        return archive.read(member(language, word))


@cache
def _members() -> frozenset[str]:
    """Every robot has the same words, so one archive tells for all."""
    with (FOLDER / f"{CAST[0].lower()}.zip").open("rb") as file, ZipFile(file) as archive:
        return frozenset(archive.namelist())
