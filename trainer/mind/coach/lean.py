"""Whether a table is faster or slower than the player, by a t test on their latest waits."""

from collections.abc import Sequence
from math import log, sqrt
from statistics import fmean
from typing import Literal

from trainer.mind.coach.moments import FAR_OFF, HeldCard
from trainer.mind.rules.record import TablePace

Lean = Literal["early", "late"]
LATEST = 10
USUAL_NOISE, USUAL_PLAYS = 0.3, 3
"""The prior on the player's noise: as if the game had begun with so many plays at this noise."""
T_NEEDED: dict[Lean, float] = {"late": 2.5, "early": 4.5}
"""The t that each lean needs. Early needs more, since teammates' cards cut long waits short."""
WILDEST = 1.0
"""A miss is clipped at this, in logs, so that one lapse cannot make a lean."""


def lean_of(waits: Sequence[HeldCard], pace: TablePace) -> Lean | None:
    """Which way the player is off, if that is clear.

    Every wait is set against the current `pace`, since a team that has adapted is no longer off.
    """
    misses = [log(held.waited_ms / pace.due_ms(held.gap)) for held in waits[-LATEST:]]
    misses = [max(-WILDEST, min(miss, WILDEST)) for miss in misses]
    if len(misses) < 2 or abs(mean := fmean(misses)) < FAR_OFF:
        return None
    squares = USUAL_PLAYS * USUAL_NOISE**2 + sum((miss - mean) ** 2 for miss in misses)
    error = sqrt(squares / (USUAL_PLAYS + len(misses) - 1) / len(misses))
    way: Lean = "late" if mean > 0 else "early"
    return way if abs(mean) > T_NEEDED[way] * error else None
