"""What can come from the terminal besides a key, and noticing that the process was frozen."""

import time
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


BEAT_MS = 200
"""While a game is on, the terminal is looked at this often, so that a freeze has a known start."""
FREEZE_MS = 500
"""Waking this much later than was asked for is a freeze."""


def now_ms() -> float:
    return time.perf_counter_ns() / 1e6


class Watchdog:
    """Notices a freeze, by how much later than planned the program wakes from each sleep."""

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        """Note that the program is running now, in `alive_ms`."""
        self.alive_ms, self._wall_ms = now_ms(), time.time() * 1000

    def frozen_since_ms(self, slept_ms: float) -> float | None:
        """When a freeze began, if there was one. Ask after each sleep, with its planned length."""
        before_ms, wall_before_ms = self.alive_ms, self._wall_ms
        self.reset()
        # On most systems only the wall clock goes on while the computer sleeps.
        passed_ms = max(self.alive_ms - before_ms, self._wall_ms - wall_before_ms)
        return before_ms if passed_ms - slept_ms > FREEZE_MS else None
