"""Named ranks, earned from saved results that count. The higher ones take sustained form."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from msgspec import Struct

from trainer.progress.runs import Run

WINDOW = 10
"""A rank is judged on this many of the latest tries."""
SUSTAINED = 8
"""How many of the last ten tries have to make a higher rank's goal.

Whoever makes a goal one time in three will hardly ever do this.
"""


class Rank(Struct, frozen=True):
    """A title that is earned at one activity by making a goal often enough."""

    name: str
    goal: str
    makes_it: Callable[[Any], bool]
    """Says whether a run of the activity makes the goal."""
    times: int = 1
    """How many tries of the last ten have to make it."""
    is_a_try: Callable[[Any], bool] = lambda run: True
    """Says whether a run is a try at this rank at all. A short run may not be."""


class Standing(Struct, frozen=True):
    """Where a player stands on a ladder: the rank that they hold, and the next, if any."""

    rank: Rank | None
    next: Rank | None
    made: int = 0
    """How many of the last tries made the next goal."""


def standing(ladder: Sequence[Rank], runs: Iterable[Run]) -> Standing:
    """Climb the ladder with these runs, which are oldest first.

    A run saved by version 1.0 earns a rank by making its goal once, as it did in that version.
    """
    height = 0
    tries = [deque[tuple[bool, Run]](maxlen=WINDOW) for _ in ladder]
    for run in (run for run in runs if run.counts):
        for at in range(height, len(ladder)):
            if ladder[at].is_a_try(run):
                tries[at].append((made_it := ladder[at].makes_it(run), run))
                if made_it and (run.version is None or _made(tries[at]) >= ladder[at].times):
                    height = at + 1
    held = ladder[height - 1] if height else None
    if height == len(ladder):
        return Standing(held, None)
    return Standing(held, ladder[height], _made(tries[height]))


def _made(tries: Iterable[tuple[bool, Run]]) -> int:
    return sum(made_it for made_it, _ in tries)
