"""Who sits where. The player always has seat 0; the others are bots, named after machine parts.

Where friends have a seat, their `names` take the place of those.
"""

PLAYER = 0
Names = tuple[str, ...]
CAST: Names = ("Bolt", "Cog", "Dial", "Flux", "Gizmo", "Hex", "Relay", "Watt")
"""The robots who play both games."""
NAMES: Names = ("You", *CAST)
"""The name of each seat at a table that names no company of its own."""


def subject(seat: int, names: Names = NAMES) -> str:
    """The seat's name at the start of a sentence."""
    return names[seat]


def named(seat: int, names: Names = NAMES) -> str:
    """The seat's name inside a sentence."""
    return "you" if seat == PLAYER else names[seat]


def whose(seat: int, names: Names = NAMES) -> str:
    return "your" if seat == PLAYER else f"{names[seat]}'s"
