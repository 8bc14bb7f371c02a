"""The link is the connection between the trainer and the player's screen, such as ssh.

The fence removes the link's delay from reaction times, unless the reply is late or comes from a
program such as tmux on the trainer's side of the link.
"""

import os
from math import inf
from statistics import median_low

from trainer.storage.sessions import LinkCause

PATIENCE_MS = 250
"""If the terminal has not replied after this long, a card is timed from its write."""
WARNINGS: dict[LinkCause, str] = {
    "slow": "The link is slow, and its delay is in your times.",
    "silent": "This terminal does not reply, so any delay of the link is in your times.",
    "mosh": "Under mosh the link's delay is in your times. Plain ssh avoids it.",
    "tmux": "In a remote tmux the link's delay is in your times. Plain ssh avoids it.",
    "screen": "In a remote screen the link's delay is in your times. Plain ssh avoids it.",
}


class Link:
    """The delay to the player's screen, as measured by each request for the cursor's position."""

    def __init__(self) -> None:
        self.round_trips_ms: list[float] = []
        """Each request adds its round trip here once it is answered or overdue.

        A request without a reply has infinity.
        """
        self.relay: LinkCause | None = _remote_multiplexer()
        """This is the program that answers requests in place of the real terminal, or None."""

    def round_trip_ms(self, since: int = 0) -> float | None:
        """Return the median round trip of the requests from index `since` on.

        Return None if most of those requests had no reply, or if a relay answered them.
        """
        typical_ms = median_low(self.round_trips_ms[since:] or [inf])
        return None if self.relay or typical_ms == inf else round(typical_ms, 3)

    def cause(self, since: int = 0) -> LinkCause | None:
        """Return the reason why reaction times include the link's delay, or None if they do not.

        Only the requests from index `since` on are considered, and their median decides.
        """
        trips_ms = self.round_trips_ms[since:]
        if self.relay:
            return self.relay
        if not trips_ms or median_low(trips_ms) <= PATIENCE_MS:
            return None
        return "silent" if min(self.round_trips_ms) == inf else "slow"


def multiplexer() -> LinkCause | None:
    """Return the multiplexer that the trainer runs in, or None. It answers the fence itself."""
    if "TMUX" in os.environ:
        return "tmux"
    if "STY" in os.environ:
        return "screen"
    return None


def _remote_multiplexer() -> LinkCause | None:
    return multiplexer() if "SSH_CONNECTION" in os.environ else None
