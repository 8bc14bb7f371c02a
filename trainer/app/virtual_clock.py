"""The virtual clock: it jumps straight to whatever is due next."""

from math import inf
from typing import Protocol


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
