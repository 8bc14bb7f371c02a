"""What a run is up against: the player's best, and a target that a good run reaches."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from trainer.progress.runs import Run

LATEST = 12
"""The target is what the best quarter of this many runs reached."""


class Marks(NamedTuple):
    """The two runs that a ready screen gives the player to beat: their best, and today's target."""

    best: Run
    target: Run
    reached: bool
    """Whether a run of today has reached the target."""


def marks_of(alike: Sequence[Run], today: date) -> Marks | None:
    """The marks that comparable runs of one length set, or None if none of them can be a best.

    The runs are oldest first. A target holds for its whole day.
    """
    runs = [run for run in alike if run.can_be_a_best]
    if not runs:
        return None
    earlier = [run for run in runs if run.day < today][-LATEST:] or runs[:1]
    target = sorted(earlier, key=lambda run: run.merit, reverse=True)[(len(earlier) - 1) // 4]
    reached = any(r.day == today and r is not target and r.merit >= target.merit for r in runs)
    return Marks(max(runs, key=lambda run: run.merit), target, reached)
