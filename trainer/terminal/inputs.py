"""This module defines the terminal's inputs other than keys, and detects a frozen process."""

import time
from enum import Enum

from msgspec import Struct

from trainer.terminal.keys import Key


class Leave(Exception):
    """The program must save and exit, because of Ctrl-C, a signal or a closed window."""

    def __init__(self, signal_number: int) -> None:
        self.exit_code = 128 + signal_number


class Cause(Enum):
    """The reasons why play was interrupted. Each value is the message that the pause menu shows."""

    RESIZED = "The window changed size."
    SUSPENDED = "Welcome back."
    FROZEN = "The trainer stood still for a while. Nothing in that time counts."
    UNFOCUSED = "You switched to another window."


class Interruption(Struct, frozen=True):
    """An event that kept the player from playing, and that therefore pauses a game."""

    cause: Cause
    t_ms: float
    """This is the last moment at which the player could still play."""


class Probed(Struct, frozen=True):
    """The terminal has answered one of the probe's questions, or its time to answer is over."""


class Paste(Key):
    """Pasted text. The terminal returns a paste only while its `takes_pastes` is true."""

    text: str = ""


BEAT_MS = 200
"""During a game, the process wakes at least this often, so that the start of a freeze is known."""
FREEZE_MS = 500
"""If the process wakes more than this much later than planned, it counts as having been frozen."""


def now_ms() -> float:
    return time.perf_counter_ns() / 1e6


class Watchdog:
    """The watchdog detects a freeze by how much later than planned the program wakes up."""

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        """Record in `alive_ms` that the program is running now."""
        self.alive_ms, self._wall_ms = now_ms(), time.time() * 1000

    def frozen_since_ms(self, slept_ms: float) -> float | None:
        """Return the time at which a freeze began, or None if there was no freeze.

        Call this after each sleep, with the planned length of that sleep.
        """
        before_ms, wall_before_ms = self.alive_ms, self._wall_ms
        self.reset()
        # On most systems only the wall clock goes on while the computer sleeps.
        passed_ms = max(self.alive_ms - before_ms, self._wall_ms - wall_before_ms)
        return before_ms if passed_ms - slept_ms > FREEZE_MS else None
