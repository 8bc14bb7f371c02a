"""Tips for the results of one run of puzzles or tempo, on whether the player was early or late."""

from math import copysign, sqrt

from trainer.mind.timing.errors import Errors

FEWEST_FOR_NEITHER = 8
"""It takes this many misses to say that they lean neither way."""
FAR_OFF = 0.25
"""Solved puzzles get a tip if the median wait was off by at least this share."""


def tip_on_misses(early: int, late: int, bias: float | None) -> str | None:
    """Return a tip that counts the misses and says which way they lean, or None without a miss.

    A lean is named if a sign test finds it at two standard deviations, and the median wait is off
    in the same direction. `bias` is the share by which the median wait was late.
    """
    misses = early + late
    if not misses:
        return None
    counted = f"Your misses: {early} early and {late} late."
    typical_wait_agrees = bias is None or bias * (late - early) > 0
    if abs(late - early) >= 2 * sqrt(misses) and typical_wait_agrees:
        cure = "Go a little sooner." if late > early else "Wait a little longer."
        return f"{counted} {cure}"
    all_one_way = early == 0 or late == 0
    if misses > 1 and all_one_way and typical_wait_agrees:
        # So few misses show no habit, so the tip speaks of those waits alone.
        cure = "Play sooner" if late else "Wait longer"
        return f"{counted} {cure} on ones like those."
    if misses >= FEWEST_FOR_NEITHER and abs(late - early) <= misses / 4:
        return f"{counted} They lean neither way."
    return f"{counted} Keep a steady pace."


def tip_on_solved(errors: Errors) -> str | None:
    """Return a tip if the waits were far off and nearly all to one side, or else None.

    An easy puzzle counts such a wait as solved, so the tip on misses would not mention it.
    """
    shares = errors.shares
    late_minus_early = sum(copysign(1, share) for share in shares)
    if not shares or abs(late_minus_early) < 2 * sqrt(len(shares)):
        return None
    usual = errors.bias or 0
    if abs(usual) < FAR_OFF:
        return None
    way, cure = ("late", "Go sooner") if usual > 0 else ("early", "Wait longer")
    return f"You were typically {abs(usual):.0%} {way}. {cure}: a real table forgives less."
