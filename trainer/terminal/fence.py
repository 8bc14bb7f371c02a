"""The fence: a cursor position request at the end of the write that draws a card or a cue.

The terminal answers once it has taken that in, along the same path as the player's key. A time
counted from that reply leaves out the link in both directions.
"""

from math import inf

from trainer.onset import Onset
from trainer.terminal.link import PATIENCE_MS, Link

LINGER_MS = 1000
"""The longest that the trainer waits, when it leaves, for a reply that is still due."""
COLUMNS = range(3, 43)
"""Each request is made from another column of row 2, so a reply says which one it answers."""
SHIFT_F3 = "\x1b[1;2R"
"""What Shift-F3 sends, which looks like a report of the cursor's position."""


class Fence:
    """The requests that have been sent, and the `Onset` that each one's reply or absence gives."""

    def __init__(self, link: Link) -> None:
        self.due_ms = inf
        """When to give up on the latest request. It is infinite while none is awaited."""
        self._link = link
        self._overdue: dict[str, int] = {}
        """The replies that were given up on, each with its place among the link's round trips."""
        self._sent: dict[str, float] = {}
        self._requests = 0
        self._expected = ""
        self._written_ms = -inf
        self._answered = self._prompt = True
        self._slowest_ms = 0.0

    @property
    def reply_coming(self) -> bool:
        """Whether a prompt reply is awaited. A key that comes first was pressed before the card."""
        return self.due_ms < inf and self._prompt

    @property
    def quiet_at_ms(self) -> float:
        """The time until which a reply may still come, and must not be left for the shell."""
        return self._written_ms + (self._slowest_ms + 20 if self._answered else LINGER_MS)

    def request(self) -> str:
        """The codes of a new request, to end a write with. Call `written` once they are out."""
        column = COLUMNS[self._requests % len(COLUMNS)]
        self._requests += 1
        self._expected = f"\x1b[2;{column}R"
        return f"\x1b[2;{column}H\x1b[6n"

    def written(self, t_ms: float) -> None:
        self._sent[self._expected] = self._written_ms = t_ms
        self._overdue.pop(self._expected, None)
        self.due_ms, self._answered = t_ms + PATIENCE_MS, False

    def reply(self, text: str, t_ms: float) -> Onset | None:
        """Take in a reply, and return the onset if it is the one that is awaited."""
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
        """Stop waiting for the reply, and return an onset that counts from the write."""
        self.due_ms, self._prompt = inf, False
        self._overdue[self._expected] = len(self._link.round_trips_ms)
        self._link.round_trips_ms.append(inf)
        return Onset(self._written_ms, "write")
