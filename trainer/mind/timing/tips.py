"""Which way the misses of one run of puzzles or tempo lean, as a tip for its results."""

from math import copysign, sqrt

from trainer.mind.timing.errors import Errors

FEWEST_FOR_NEITHER = 8
FAR_OFF = 0.25


def tip_on_misses(early: int, late: int, bias: float | None) -> str | None:
    """A tip that counts the misses, and says which way they lean if that is clear.

    It is clear by a sign test at two standard deviations, if the typical wait agrees. `bias` is the
    share by which that wait was late.
    """
    misses = early + late
    if not misses:
        return None
    counted = f"Your misses: {early} early and {late} late."
    typical_wait_agrees = bias is None or bias * (late - early) > 0
    if abs(late - early) >= 2 * sqrt(misses) and typical_wait_agrees:
        return f"{counted} {'Go a little sooner.' if late > early else 'Wait a little longer.'}"
    if misses > 1 and not (early and late) and typical_wait_agrees:
        # So few misses show no habit, so the tip speaks of those waits alone.
        return f"{counted} {'Play sooner' if late else 'Wait longer'} on ones like those."
    if misses >= FEWEST_FOR_NEITHER and abs(late - early) <= misses / 4:
        return f"{counted} They lean neither way."
    return f"{counted} Keep a steady pace."


def tip_on_solved(errors: Errors) -> str | None:
    """A tip for waits that were far off and nearly all to one side, which easy puzzles forgive."""
    offs = errors.shares
    if not offs or abs(sum(copysign(1, off) for off in offs)) < 2 * sqrt(len(offs)):
        return None
    usual = errors.bias or 0
    if abs(usual) < FAR_OFF:
        return None
    way, cure = ("late", "Go sooner") if usual > 0 else ("early", "Wait longer")
    return f"You were typically {abs(usual):.0%} {way}. {cure}: a real table forgives less."
