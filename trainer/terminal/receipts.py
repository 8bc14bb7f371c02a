"""Receipts for the frames of an animation, so that frames cannot pile up on a slow link.

Each frame ends with a request for the cursor's position. The next one is sent only after the reply.
"""

from math import inf

from trainer.terminal.fence import LINGER_MS
from trainer.terminal.link import PATIENCE_MS

REQUEST = "\x1b7\x1b[4;1H\x1b[6n\x1b8"
"""It asks from row 4, which no other request uses, and then puts the cursor back."""
REPLY = "\x1b[4;1R"


class Receipts:
    """Whether the terminal has taken in the latest frame."""

    def __init__(self) -> None:
        self._asked_ms: float | None = None

    @property
    def awaited(self) -> bool:
        return self._asked_ms is not None

    @property
    def quiet_at_ms(self) -> float:
        """The time until which a reply may still come, and must not be left for the shell."""
        return -inf if self._asked_ms is None else self._asked_ms + LINGER_MS

    def overdue(self, t_ms: float) -> bool:
        """Whether the terminal is too far behind to show any motion."""
        return self._asked_ms is not None and t_ms > self._asked_ms + PATIENCE_MS

    def request(self, t_ms: float) -> str:
        """The codes to end a frame with. There are none while an earlier reply is awaited."""
        if self.awaited:
            return ""
        self._asked_ms = t_ms
        return REQUEST

    def reply(self, text: str) -> bool:
        """Take in what the terminal sent, and say whether it was a receipt."""
        if text == REPLY:
            self._asked_ms = None
        return text == REPLY
