"""Who sits where. The player always has seat 0; the others are bots, named after machine parts."""

PLAYER = 0
NAMES = ("You", "Bolt", "Cog", "Dial", "Flux", "Gizmo", "Hex", "Relay")


def subject(seat: int) -> str:
    """The seat's name at the start of a sentence."""
    return NAMES[seat]


def named(seat: int) -> str:
    """The seat's name inside a sentence."""
    return "you" if seat == PLAYER else NAMES[seat]


def whose(seat: int) -> str:
    return "your" if seat == PLAYER else f"{NAMES[seat]}'s"
