"""Asking the terminal, once, what it is called and how wide it draws the blocks of a card."""

import re
from math import inf

from trainer.terminal.fence import PATIENCE_MS

QUESTIONS = "\x1b[>0q\x1b[3;1H█\x1b[6n"
"""Its name (XTVERSION), then a fence after one block, on a row that no other fence uses."""
TOO_WIDE = (
    "This terminal draws █ two cells wide, so cards fall apart. In its settings, make "
    "ambiguous-width (East Asian) characters narrow."
)


class Probe:
    def __init__(self) -> None:
        self.program: str | None = None
        """Without its version, since an update is not another terminal."""
        self.wide: bool | None = None
        self.quiet_at_ms = -inf
        """Until then a reply may still come, which must not be left for the shell to read."""

    def ask(self, t_ms: float) -> str:
        self.quiet_at_ms = t_ms + PATIENCE_MS
        return QUESTIONS

    def reply(self, text: str) -> bool:
        """Take in what the terminal sent, and say whether it was an answer to these questions."""
        if named := re.match(r"\x1bP>\|([A-Za-z][\w.-]{0,39})?", text):
            self.program = named[1] and named[1].lower()
        elif measured := re.fullmatch(r"\x1b\[3;(\d+)R", text):
            self.wide, self.quiet_at_ms = measured[1] == "3", -inf
        return bool(named or measured)
