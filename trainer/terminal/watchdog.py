"""Noticing that the program did not run for a while: it was stopped, starved or put to sleep."""

import time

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
