"""What "on time" means, wherever a wait is graded: in games, in the lessons and in tempo."""

PERCENT, MARGIN_MS = 15, 300
RULE = f"within {PERCENT}% or {MARGIN_MS / 1000:g} s"


def on_time(gap: int, waited_ms: float, due_ms: float) -> bool:
    """It goes by the figures as they are shown, so that equal figures grade alike.

    No card can lie under one that follows the pile directly, so that one cannot be early.
    """
    return (
        (gap <= 1 and waited_ms < due_ms)
        or round(100 * abs(waited_ms / due_ms - 1)) <= PERCENT
        or abs(round(waited_ms, -2) - round(due_ms, -2)) <= MARGIN_MS
    )
