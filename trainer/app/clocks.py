"""The clocks that drive a game: a scene's own time, and the virtual clock of a simulation.

A scene's time stands still while the scene is paused, and while a cue is on its way to the player.
Between a cue's event and the terminal's reply lie the drawing and the link, both ways. With that
left out, the player and the simulated players count from the same moment, and races are fair.
"""

from collections.abc import Callable
from math import inf
from typing import Protocol


class GameClock:
    """A stopwatch for one scene.

    `t_ms` is a time on it, and `real_ms` one on the terminal's clock.
    """

    def __init__(self, now_ms: Callable[[], float]) -> None:
        self._now_ms = now_ms
        self._origin_ms = now_ms()
        self._stopped_ms: float | None = None

    @property
    def stopped(self) -> bool:
        return self._stopped_ms is not None

    @property
    def t_ms(self) -> float:
        return self.reading_at(self._now_ms())

    def reading_at(self, real_ms: float) -> float:
        """What this clock shows at a real time."""
        return real_ms - self._origin_ms if self._stopped_ms is None else self._stopped_ms

    def real_time_of(self, t_ms: float) -> float:
        """The real time at which this clock will show `t_ms`.

        While it is stopped, that is never.
        """
        return inf if self.stopped else self._origin_ms + t_ms

    def stop_at(self, t_ms: float) -> None:
        self._stopped_ms = t_ms

    def go_on_from(self, real_ms: float) -> None:
        """Start a stopped clock again, as of this real time. A running clock is left alone."""
        if self._stopped_ms is not None:
            self._origin_ms, self._stopped_ms = real_ms - self._stopped_ms, None

    def set_back_to(self, t_ms: float) -> None:
        """Make a running clock show this time now. A stopped clock is left alone."""
        if not self.stopped:
            self._origin_ms = self._now_ms() - t_ms


class Running(Protocol):
    """A game, as far as a clock needs to know it. These mean the same as on a `Scene`."""

    @property
    def over(self) -> bool: ...

    @property
    def due_ms(self) -> float: ...

    def wake(self, t_ms: float) -> object: ...


def play_out(game: Running) -> float:
    """Run a game that needs no person to its end, and return the time at which it ended."""
    t_ms = 0.0
    while not game.over:
        t_ms = game.due_ms
        if t_ms == inf:
            raise RuntimeError("the game is waiting for a seat that nobody sits in")
        game.wake(t_ms)
    return t_ms
