"""Reading the characters from their data files. `common.toml` explains the format."""

import tomllib
from enum import StrEnum
from functools import cache, lru_cache
from importlib.resources import files
from random import Random
from typing import Any

import msgspec
from msgspec import Struct

from trainer.seats import CAST


class Mood(StrEnum):
    """An expression that every character has."""

    CALM = "calm"
    FOCUSED = "focused"
    HAPPY = "happy"
    SHOCKED = "shocked"
    WORRIED = "worried"
    SAD = "sad"
    ANGRY = "angry"


class Art(Struct, frozen=True, forbid_unknown_fields=True):
    """A character's pictures in one size: a head, and the expressions that are drawn over it."""

    head: str
    face_at: tuple[int, int]
    """The x and y of an expression's top left corner within the head."""
    moods: dict[Mood, str]


class Character(Struct, frozen=True, eq=False, forbid_unknown_fields=True):
    """A robot of the cast, or the likeness of a friend."""

    name: str
    colors: dict[str, int]
    """The color of each letter in the pictures."""
    normal: Art
    small: Art
    says: dict[str, tuple[str, ...]]
    """The lines that the character may say, by occasion."""

    @property
    def color(self) -> int:
        """The main color, which reads well on a table."""
        return self.colors["#"]

    @property
    def deep_color(self) -> int:
        """A darker color, which reads on the terminal's own background, dark or light."""
        return self.colors["-"]

    def say(self, occasion: str, turn: int, **facts: object) -> str:
        """Return a line for this occasion, with the facts filled in. `turn` picks the line."""
        lines = self.says[occasion]
        return lines[turn % len(lines)].format(**facts)


def character(name: str) -> Character:
    """Return the robot of this name. Any other name gets the likeness of a friend."""
    if name in CAST:
        return _robot(name)
    return _friend(name)


@cache
def _robot(name: str) -> Character:
    return _complete(name, _read(f"robots/{name.lower()}.toml"))


@lru_cache(maxsize=64)
def _friend(name: str) -> Character:
    """Return a likeness that depends on the name alone, so that it is the same in every game."""
    parts, rng = _read("friends.toml"), Random(name.casefold())
    colors = rng.choice(parts["skins"]) | rng.choice(parts["hair_colors"])
    return _complete(name, {"colors": colors, **rng.choice(parts["heads"])})


def _complete(name: str, own: dict[str, Any]) -> Character:
    return msgspec.convert(_merged(_read("common.toml"), own) | {"name": name}, Character)


def _merged(common: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    """Return `common` with the entries of `own` laid over it, in nested tables too."""
    merged = common | own
    for key, value in own.items():
        if isinstance(value, dict) and key in common:
            merged[key] = _merged(common[key], value)
    return merged


@cache
def _read(path: str) -> dict[str, Any]:
    return tomllib.loads(files("trainer.cast").joinpath(path).read_text(encoding="utf-8"))
