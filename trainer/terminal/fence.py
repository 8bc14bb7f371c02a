"""The fence is a request for the cursor's position, sent at the end of a card or a cue.

The terminal replies once it has processed the card, and the reply travels the same path as the
player's key. A reaction time that is counted from the reply therefore leaves out the delay of the
link in both directions.
"""

from math import inf

from trainer.onset import Onset
from trainer.terminal.link import PATIENCE_MS, Link

LINGER_MS = 1000
"""When the trainer exits, it waits at most this long for an outstanding reply."""
COLUMNS = range(3, 43)
"""Each request is made from a different column of row 2, so a reply identifies its request."""
SHIFT_F3 = "\x1b[1;2R"
"""Shift-F3 sends this sequence, which looks like a report of the cursor's position."""


class Fence:
    """The fence tracks its requests, and makes an `Onset` from each reply or missing reply."""

    def __init__(self, link: Link) -> None:
        self.due_ms = inf
        """The latest request is given up at this time. It is infinite while no reply is awaited."""
        self._link = link
        self._overdue: dict[str, int] = {}
        """This maps each reply that was given up on to its index in the link's round trips."""
        self._sent: dict[str, float] = {}
        self._requests = 0
        self._expected = ""
        self._written_ms = -inf
        self._answered = True
        """Whether the latest request has had its reply, in time or not."""
        self._prompt = True
        """This becomes False when a reply is overdue, and True when a later reply is on time."""
        self._slowest_ms = 0.0

    @property
    def reply_coming(self) -> bool:
        """Whether a reply is awaited from a terminal that answered the last request in time.

        A key that arrives before such a reply was pressed before the card appeared.
        """
        return self.due_ms < inf and self._prompt

    @property
    def quiet_at_ms(self) -> float:
        """The terminal may still send a reply until this time.

        If the trainer exited earlier, the reply would appear as stray text at the shell's prompt.
        """
        if not self._answered:
            return self._written_ms + LINGER_MS
        margin_ms = 20 + self._slowest_ms / 2  # The slower a link is, the more it varies.
        return self._written_ms + self._slowest_ms + margin_ms

    def request(self) -> str:
        """Return the codes of a new request. Put them last in a write, and then call `written`."""
        column = COLUMNS[self._requests % len(COLUMNS)]
        self._requests += 1
        self._expected = f"\x1b[2;{column}R"
        return f"\x1b[2;{column}H\x1b[6n"

    def written(self, t_ms: float) -> None:
        self._sent[self._expected] = self._written_ms = t_ms
        self._overdue.pop(self._expected, None)
        self.due_ms = t_ms + PATIENCE_MS
        self._answered = False

    def reply(self, text: str, t_ms: float) -> Onset | None:
        """Process a reply. Return the onset if this is the awaited reply, and otherwise None."""
        if text == SHIFT_F3 or not self._sent:
            return None
        link_ms = t_ms - self._sent.get(text, self._written_ms)
        self._slowest_ms = min(max(self._slowest_ms, link_ms), LINGER_MS)
        if text in self._overdue:
            self._link.round_trips_ms[self._overdue.pop(text)] = link_ms
        if text != self._expected and text in self._sent:
            return None
        self._answered = True
        if self.due_ms == inf:
            return None
        self.due_ms, self._prompt = inf, True
        self._link.round_trips_ms.append(link_ms)
        return Onset(t_ms, "fence", round(link_ms, 3))

    def give_up(self) -> Onset:
        """Stop waiting for the reply, and return an onset at the time of the write."""
        self.due_ms, self._prompt = inf, False
        self._overdue[self._expected] = len(self._link.round_trips_ms)
        self._link.round_trips_ms.append(inf)
        return Onset(self._written_ms, "write")
