"""When something was shown to the player. The terminal says so, and the games take its word."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Clock = Literal["fence", "write", "virtual"]
"""How an onset is known: from the terminal's reply, from the write, or in a simulation."""
Millis = Annotated[float, Meta(ge=0, le=1e10)]


LONGEST_WAIT_MS = 5000
"""When a game waits for the player to go on, at most this much counts as time played."""


class Onset(Struct, frozen=True):
    """When a card counts as shown, and how that is known."""

    t_ms: Millis
    clock: Clock = "virtual"
    link_ms: Millis | None = None
    """The round trip to the terminal, if its reply is how the onset is known."""
