"""What waiting on the terminal can end with, other than a key or an onset."""

from enum import Enum

from msgspec import Struct

from trainer.terminal.keys import Key


class Leave(Exception):
    """Ctrl-C, a signal or a closed window: save, and end the program."""

    def __init__(self, signal_number: int) -> None:
        self.exit_code = 128 + signal_number


class Cause(Enum):
    """Why the player could not play, in the words of the pause menu."""

    RESIZED = "The window changed size."
    SUSPENDED = "Welcome back."
    FROZEN = "The trainer stood still for a while. Nothing in that time counts."
    UNFOCUSED = "You switched to another window."


class Interruption(Struct, frozen=True):
    """Something that kept the player from playing, and so pauses a game."""

    cause: Cause
    t_ms: float
    """The last moment at which all was well."""


class Probed(Struct, frozen=True):
    """The terminal has said something about itself, or has failed to in time."""


class Paste(Key):
    """Text that was pasted. The terminal gives one only while it `takes_pastes`."""

    text: str = ""
