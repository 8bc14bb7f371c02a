"""An onset is the time at which the player could first see a card.

The terminal measures it, and the games use it.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Clock = Literal["fence", "write", "virtual"]
"""An onset is measured by the terminal's reply ("fence"), by the time of writing
("write"), or on a simulated clock ("virtual").
"""
Millis = Annotated[float, Meta(ge=0, le=1e10)]


LONGEST_WAIT_MS = 5000
"""When a game waits for the player to go on, at most this much counts as time played."""


class Onset(Struct, frozen=True):
    """The time at which a card counts as shown, and the way in which that time was measured."""

    t_ms: Millis
    clock: Clock = "virtual"
    link_ms: Millis | None = None
    """This is the time of the round trip to the terminal, if the terminal's reply gave
    the onset.
    """
