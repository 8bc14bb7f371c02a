"""Named ranks, earned from saved results that count. The higher ones take sustained form."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from msgspec import Struct

from trainer.progress.runs import Run

WINDOW = 10
SUSTAINED = 8
"""Of the last ten tries. Whoever makes a goal one time in three will hardly ever do this."""


class Rank(Struct, frozen=True):
    name: str
    goal: str
    makes_it: Callable[[Any], bool]
    """Asked of a run of the activity whose ladder it is on."""
    times: int = 1
    """How many tries of the last ten have to make it."""
    is_a_try: Callable[[Any], bool] = lambda run: True


class Standing(Struct, frozen=True):
    rank: Rank | None
    next: Rank | None
    made: int = 0
    """How many of the last tries made the next goal."""


def standing(ladder: Sequence[Rank], runs: Iterable[Run]) -> Standing:
    """`runs` are oldest first. One of release 1 earns a rank by itself, as it did then."""
    height = 0
    tries = [deque[tuple[bool, Run]](maxlen=WINDOW) for _ in ladder]
    for run in (each for each in runs if each.counts):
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
