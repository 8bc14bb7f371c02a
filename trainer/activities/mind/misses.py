"""Which way the misses of one run of puzzles or tempo lean, as a tip for its results."""

from math import sqrt

FEWEST_FOR_NEITHER = 8


def tip_on_misses(early: int, late: int, bias: float | None) -> str | None:
    """A way is named by a sign test at two standard deviations, if the typical wait agrees.

    `bias` is the share by which that wait was late.
    """
    misses = early + late
    if not misses:
        return None
    counted = f"Your misses: {early} early and {late} late."
    if abs(late - early) >= 2 * sqrt(misses) and (bias is None or bias * (late - early) > 0):
        return f"{counted} {'Go a little sooner.' if late > early else 'Wait a little longer.'}"
    if misses >= FEWEST_FOR_NEITHER and abs(late - early) <= misses / 4:
        return f"{counted} They lean neither way."
    return f"{counted} Keep one steady pace for every gap."
