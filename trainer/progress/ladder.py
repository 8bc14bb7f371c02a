"""Named ranks, earned from saved results that count."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from msgspec import Struct

from trainer.progress.runs import Run


class Rank(Struct, frozen=True):
    name: str
    goal: str
    earns: Callable[[Any], bool]
    """Asked of a run of the activity whose ladder it is on."""


class Standing(Struct, frozen=True):
    rank: Rank | None
    next: Rank | None


def standing(ladder: Sequence[Rank], runs: Iterable[Run]) -> Standing:
    height = 0
    for run in runs:
        if run.counts:
            earned = (at + 1 for at in range(height, len(ladder)) if ladder[at].earns(run))
            height = max(earned, default=height)
    return Standing(ladder[height - 1] if height else None, next(iter(ladder[height:]), None))
