"""The link between the trainer and the player's screen, and when it is part of their times.

The fence takes it out, unless the reply is late or comes from a program on the near side.
"""

import os
from math import inf
from statistics import median_low

from trainer.storage.sessions import LinkCause

PATIENCE_MS = 250
"""After this long without a reply, a card counts from its write."""
WARNINGS: dict[LinkCause, str] = {
    "slow": "The link is slow, and its delay is in your times.",
    "silent": "This terminal does not reply, so any delay of the link is in your times.",
    "mosh": "Under mosh the link's delay is in your times. Plain ssh avoids it.",
    "tmux": "In a remote tmux the link's delay is in your times. Plain ssh avoids it.",
    "screen": "In a remote screen the link's delay is in your times. Plain ssh avoids it.",
}


class Link:
    """The way to the player's screen, as measured by each request for the cursor's position."""

    def __init__(self) -> None:
        self.round_trips_ms: list[float] = []
        """Each request's round trip, added once it is answered or overdue.

        With no reply it is inf.
        """
        self.relay: LinkCause | None = _remote_multiplexer()
        """The program that answers in the place of a terminal which is further away."""

    def round_trip_ms(self, since: int = 0) -> float | None:
        """The median round trip from request `since` on, if the terminal itself answered most."""
        typical_ms = median_low(self.round_trips_ms[since:] or [inf])
        return None if self.relay or typical_ms == inf else round(typical_ms, 3)

    def cause(self, since: int = 0) -> LinkCause | None:
        """Why the link's delay is in most of the times from request `since` on, if it is."""
        trips_ms = self.round_trips_ms[since:]
        if self.relay or median_low(trips_ms or [0]) <= PATIENCE_MS:
            return self.relay
        return "silent" if min(self.round_trips_ms) == inf else "slow"


def multiplexer() -> LinkCause | None:
    """The multiplexer that the trainer runs in, if any. It answers the fence itself."""
    return "tmux" if "TMUX" in os.environ else "screen" if "STY" in os.environ else None


def _remote_multiplexer() -> LinkCause | None:
    return multiplexer() if "SSH_CONNECTION" in os.environ else None
