"""A game runs either on a scene's own clock, or on the virtual clock of a simulation.

A scene's time stands still while the scene is paused, and while a cue is on its way to the player.
Drawing a cue and sending it over the link take time. The clock leaves that time out, so that the
player and the simulated players start a race at the same moment.
"""

from collections.abc import Callable
from math import inf
from typing import Protocol


class GameClock:
    """A stopwatch for one scene.

    `t_ms` is a time on this stopwatch, and `real_ms` is a time on the terminal's clock.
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
        """Convert a time on the terminal's clock to the time that this clock shows then."""
        if self._stopped_ms is not None:
            return self._stopped_ms
        return real_ms - self._origin_ms

    def real_time_of(self, t_ms: float) -> float:
        """Return the real time at which this clock will show `t_ms`, or infinity while it
        is stopped.
        """
        return inf if self.stopped else self._origin_ms + t_ms

    def stop_at(self, t_ms: float) -> None:
        self._stopped_ms = t_ms

    def go_on_from(self, real_ms: float) -> None:
        """Restart a stopped clock as of this real time. A running clock is left unchanged."""
        if self._stopped_ms is not None:
            self._origin_ms, self._stopped_ms = real_ms - self._stopped_ms, None

    def set_back_to(self, t_ms: float) -> None:
        """Make a running clock show `t_ms` now. A stopped clock is left unchanged."""
        if not self.stopped:
            self._origin_ms = self._now_ms() - t_ms


class Running(Protocol):
    """The part of a game that a clock needs. The members mean the same as those of a `Scene`."""

    @property
    def over(self) -> bool: ...

    @property
    def due_ms(self) -> float: ...

    def wake(self, t_ms: float) -> object: ...


def play_out(game: Running) -> float:
    """Run a fully simulated game to its end on a virtual clock, and return the time of its end."""
    t_ms = 0.0
    while not game.over:
        t_ms = game.due_ms
        if t_ms == inf:
            raise RuntimeError("the game is waiting for a seat that nobody sits in")
        game.wake(t_ms)
    return t_ms
