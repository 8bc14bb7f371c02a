"""What "on time" means, wherever a wait is graded: in games and in tempo."""

PERCENT, MARGIN_MS = 15, 300
RULE = f"within {PERCENT}% or {MARGIN_MS / 1000:g} s"


def on_time(gap: int, waited_ms: float, due_ms: float) -> bool:
    """Return whether a wait is within `PERCENT` or `MARGIN_MS` of the right wait, `due_ms`.

    The comparison uses the rounded figures that the player sees. A card with a gap of 1 is never
    early, since no other card can come before it.
    """
    if gap <= 1 and waited_ms < due_ms:
        return True
    error_percent = round(100 * abs(waited_ms / due_ms - 1))
    if error_percent <= PERCENT:
        return True
    error_ms = abs(round(waited_ms, -2) - round(due_ms, -2))
    return error_ms <= MARGIN_MS
