"""The player always has seat 0. The other seats hold robots, who are named after machine parts.

When friends sit at the table, the caller passes `names` to replace the robots' names.
"""

PLAYER = 0
Names = tuple[str, ...]
CAST: Names = ("Bolt", "Cog", "Dial", "Flux", "Gizmo", "Hex", "Relay", "Watt")
"""These robots play both games."""
NAMES: Names = ("You", *CAST)
"""These are the names of the seats, unless a table has its own names."""


def subject(seat: int, names: Names = NAMES) -> str:
    """Return the name of a seat for the start of a sentence, such as "You" or "Bolt"."""
    return names[seat]


def named(seat: int, names: Names = NAMES) -> str:
    """Return the name of a seat for the middle of a sentence, such as "you" or "Bolt"."""
    return "you" if seat == PLAYER else names[seat]


def whose(seat: int, names: Names = NAMES) -> str:
    return "your" if seat == PLAYER else f"{names[seat]}'s"
