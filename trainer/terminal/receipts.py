"""A receipt confirms an animation's frame, so that frames cannot pile up on a slow link.

Each frame ends with a request for the cursor's position. The next frame is sent only after the
terminal has replied.
"""

from math import inf

from trainer.terminal.fence import LINGER_MS
from trainer.terminal.link import PATIENCE_MS

REQUEST = "\x1b7\x1b[4;1H\x1b[6n\x1b8"
"""This request is made from row 4, which no other request uses, and then restores the cursor."""
REPLY = "\x1b[4;1R"


class Receipts:
    """A tracker of whether the terminal has confirmed the latest frame."""

    def __init__(self) -> None:
        self._asked_ms: float | None = None

    @property
    def awaited(self) -> bool:
        return self._asked_ms is not None

    @property
    def quiet_at_ms(self) -> float:
        """The terminal may still send a reply until this time.

        If the trainer exited earlier, the reply would appear as stray text at the shell's prompt.
        """
        return -inf if self._asked_ms is None else self._asked_ms + LINGER_MS

    def overdue(self, t_ms: float) -> bool:
        """Return whether a receipt is so late that the terminal cannot keep up with frames."""
        return self._asked_ms is not None and t_ms > self._asked_ms + PATIENCE_MS

    def request(self, t_ms: float) -> str:
        """Return the codes to put at the end of a frame, or "" while a reply is awaited."""
        if self.awaited:
            return ""
        self._asked_ms = t_ms
        return REQUEST

    def reply(self, text: str) -> bool:
        """Process text from the terminal, and return whether it was a receipt."""
        if text == REPLY:
            self._asked_ms = None
        return text == REPLY
