"""The probe asks the terminal for its name, and measures its delay and the width of a block."""

import re
from math import inf

from trainer.terminal.link import PATIENCE_MS, Link

QUESTIONS = "\x1b[>0q\x1b[>c\x1b[3;1H█\x1b[6n"
"""These codes ask for the terminal's name (XTVERSION), its model (DA2), and the width of a █."""
MODEL_OF_MOSH = "\x1b[>1;10;0c"
"""Mosh reports this model. Other terminals report it too, but only mosh gives no name with it."""
TOO_WIDE = (
    "This terminal draws █ two cells wide, so cards fall apart. In its settings, make "
    "ambiguous-width (East Asian) characters narrow."
)


class Probe:
    """The answers that the terminal has given so far to the questions asked at the start."""

    def __init__(self) -> None:
        self.program: str | None = None
        """This is the name that the terminal reports.

        The version is left out, so that an update does not count as a different terminal.
        """
        self.wide: bool | None = None
        """True if the terminal draws █ two cells wide, and None until that is known."""
        self.quiet_at_ms = -inf
        """The terminal may still send a reply until this time.

        If the trainer exited earlier, the reply would appear as stray text at the shell's prompt.
        """
        self.due_ms = inf
        """The reply is given up at this time."""
        self.link = Link()
        self._asked_ms = inf
        self._overdue_at: int | None = None

    def ask(self, t_ms: float) -> str:
        """Return the codes that ask the questions, and note that they are written at `t_ms`."""
        self._asked_ms = t_ms
        self.quiet_at_ms = self.due_ms = t_ms + PATIENCE_MS
        return QUESTIONS

    def give_up(self) -> None:
        """Record that the reply is overdue.

        Only an overdue reply has its round trip recorded. A prompt reply cannot be timed, because
        the trainer may be too busy starting up to read it at once.
        """
        self.due_ms = inf
        self._overdue_at = len(self.link.round_trips_ms)
        self.link.round_trips_ms.append(inf)

    def reply(self, text: str, t_ms: float) -> bool:
        """Process text from the terminal, and return whether it answered one of the questions."""
        if named := re.match(r"\x1bP>\|([A-Za-z][\w.-]{0,39})?", text):
            self.program = named[1].lower() if named[1] else None
        elif text.startswith("\x1b[>"):
            if text == MODEL_OF_MOSH and not self.program:
                self.program = self.link.relay = "mosh"
        elif measured := re.fullmatch(r"\x1b\[3;(\d+)R", text):
            self.wide = measured[1] == "3"
            self.quiet_at_ms, self.due_ms = -inf, inf
            if self._overdue_at is not None:
                self.link.round_trips_ms[self._overdue_at] = t_ms - self._asked_ms
        else:
            return False
        return True
