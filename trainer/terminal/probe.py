"""Asking the terminal, once, what it is, how soon it replies, and how wide it draws a block."""

import re
from math import inf

from trainer.terminal.link import PATIENCE_MS, Link

QUESTIONS = "\x1b[>0q\x1b[>c\x1b[3;1H█\x1b[6n"
"""The requests for the terminal's name (XTVERSION), model (DA2), and cursor position after a █."""
MODEL_OF_MOSH = "\x1b[>1;10;0c"
"""Mosh tells no name, which sets it apart from other terminals of this model."""
TOO_WIDE = (
    "This terminal draws █ two cells wide, so cards fall apart. In its settings, make "
    "ambiguous-width (East Asian) characters narrow."
)


class Probe:
    """The questions that the terminal is asked at the start, and what it has answered so far."""

    def __init__(self) -> None:
        self.program: str | None = None
        """The terminal's own name, without its version, since an update is not another terminal."""
        self.wide: bool | None = None
        """Whether the terminal draws █ two cells wide. It is None until that is known."""
        self.quiet_at_ms = -inf
        """The time until which a reply may still come, and must not be left for the shell."""
        self.due_ms = inf
        """When to give up on the reply."""
        self.link = Link()
        self._asked_ms = inf
        self._overdue_at: int | None = None

    def ask(self, t_ms: float) -> str:
        """The codes that ask the questions, to be written at this time."""
        self._asked_ms = t_ms
        self.quiet_at_ms = self.due_ms = t_ms + PATIENCE_MS
        return QUESTIONS

    def give_up(self) -> None:
        """Count the reply as late.

        Only a reply that is known to be late is timed: start-up can keep any from being read.
        """
        self.due_ms, self._overdue_at = inf, len(self.link.round_trips_ms)
        self.link.round_trips_ms.append(inf)

    def reply(self, text: str, t_ms: float) -> bool:
        """Take in what the terminal sent, and say whether it was an answer to these questions."""
        if named := re.match(r"\x1bP>\|([A-Za-z][\w.-]{0,39})?", text):
            self.program = named[1] and named[1].lower()
        elif text.startswith("\x1b[>"):
            if text == MODEL_OF_MOSH and not self.program:
                self.program = self.link.relay = "mosh"
        elif measured := re.fullmatch(r"\x1b\[3;(\d+)R", text):
            self.wide, self.quiet_at_ms, self.due_ms = measured[1] == "3", -inf, inf
            if self._overdue_at is not None:
                self.link.round_trips_ms[self._overdue_at] = t_ms - self._asked_ms
        else:
            return False
        return True
