"""The recorded words. Each robot has a zip archive in `clips/`, with a folder per language."""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from zipfile import ZipFile

from trainer.seats import CAST

RATE = 22_050
"""Every sound has this many samples a second, and is mono with 16 bits a sample."""
FOLDER = files("trainer.sound") / "clips"
SHOUTS = {"en": "SNAP", "de": "PAAR", "es": "IGUALES", "fr": "BATAILLE"}
"""A robot shouts this word at a pair of cards. The keys are the languages that have clips."""


def member(language: str, word: str) -> str:
    """Return the name of a word's clip within an archive, such as "en/RED.mp3"."""
    return f"{language}/{word}.mp3"


def has_clip(language: str, word: str) -> bool:
    return member(language, word) in _members()


def language_of(words: Iterable[str]) -> str:
    """Return the language that has clips for the most of these words. English wins a tie."""
    listed = list(words)
    return max(SHOUTS, key=lambda language: sum(has_clip(language, word) for word in listed))


def read(robot: str, language: str, word: str) -> bytes:
    """Return the bytes of the MP3 file in which this robot says this word."""
    with (FOLDER / f"{robot.lower()}.zip").open("rb") as file, ZipFile(file) as archive:
        return archive.read(member(language, word))


@cache
def _members() -> frozenset[str]:
    """Return the names of all clips. Every robot has the same words, so one archive is read."""
    with (FOLDER / f"{CAST[0].lower()}.zip").open("rb") as file, ZipFile(file) as archive:
        return frozenset(archive.namelist())
