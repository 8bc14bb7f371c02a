"""These are the kinds of sound that a scene can ask the speaker to play."""

from enum import Enum, auto
from typing import NamedTuple


class Effect(Enum):
    """A short sound effect, as opposed to a spoken word."""

    CARD = auto()
    SLAP = auto()
    LOST_LIFE = auto()
    CLEARED = auto()
    WIN = auto()


class Clip(NamedTuple):
    """A word in a robot's voice. It sounds the same whether or not it is the right answer."""

    robot: str
    language: str
    word: str


Sound = Effect | Clip
