"""The hands that a character lays on the table, or raises. `hands.toml` has the pictures."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Literal

from trainer.ui.canvas import Sprite

HAND_WIDTH = 5
Pose = Literal["down", "own", "up"]


@cache
def hand(pose: Pose, color: int, deep_color: int, scale: int = 1) -> Sprite:
    """Return a hand in its owner's two colors."""
    return Sprite.from_art(_pictures()[pose], {"#": color, "-": deep_color}).scaled(scale)


@cache
def _pictures() -> dict[str, str]:
    return tomllib.loads(files("trainer.cast").joinpath("hands.toml").read_text(encoding="utf-8"))
