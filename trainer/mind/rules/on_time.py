"""What "on time" means, wherever a wait is graded: in games and in tempo."""

PERCENT, MARGIN_MS = 15, 300
RULE = f"within {PERCENT}% or {MARGIN_MS / 1000:g} s"


def on_time(gap: int, waited_ms: float, due_ms: float) -> bool:
    """Whether a wait keeps to `RULE`, by the rounded figures that the player is shown.

    A card with a gap of 1 is never early, since no other card can lie under it.
    """
    return (
        (gap <= 1 and waited_ms < due_ms)
        or round(100 * abs(waited_ms / due_ms - 1)) <= PERCENT
        or abs(round(waited_ms, -2) - round(due_ms, -2)) <= MARGIN_MS
    )
