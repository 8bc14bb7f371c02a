"""What a scene can ask to have played."""

from enum import Enum, auto
from typing import NamedTuple


class Effect(Enum):
    """A short sound that is no word."""

    CARD = auto()
    SLAP = auto()
    LOST_LIFE = auto()
    CLEARED = auto()
    WIN = auto()


class Clip(NamedTuple):
    """A word in a robot's voice. Nothing in it says whether the word is the right answer."""

    robot: str
    language: str
    word: str


Sound = Effect | Clip
