"""The painter turns a page into escape codes that draw it. Only changed rows are written."""

import re
from collections.abc import Sequence
from functools import lru_cache

from rich.cells import cell_len
from rich.color import ColorSystem
from rich.style import Style
from rich.text import Text

from trainer.errors import harmless
from trainer.terminal.blocks import solid
from trainer.terminal.size import Size

BEGIN_FRAME = "\x1b[?2026h"
END_FRAME = "\x1b[?2026l"
"""A terminal with synchronized output shows everything between these two codes at once.

A large frame reaches the terminal in several pieces, so the player could otherwise see half of a
card. Other terminals ignore both codes.
"""

POINTER = "› "
"""This mark stands before the chosen entry of every menu."""
BEFORE_AN_ENTRY = re.compile(rf"(?<!\S){POINTER}(?=\S)")
"""This pattern matches a pointer.

The same mark after an option's value does not match, because no word follows it.
"""


def chosen_entry(page: Sequence[Text]) -> tuple[int, int] | None:
    """Return the row and column, from 0, at which the chosen menu entry starts, or None
    if the page has no menu.
    """
    for row, line in enumerate(page):
        text = line.plain
        if POINTER not in text:
            continue
        found = BEFORE_AN_ENTRY.search(text)
        if found:
            return row, cell_len(text[: found.end()])
    return None


class Painter:
    """The painter remembers what is on the screen, and returns the codes that draw the
    next page.
    """

    def __init__(self, *, colored: bool, dumb: bool) -> None:
        self._colored = colored
        self._dumb = dumb
        self._rows: dict[int, Text] = {}
        self._size = (0, 0)

    def forget(self) -> None:
        """Make the next page be drawn in full, because the screen now holds something else."""
        self._size = (0, 0)

    def paint(self, page: list[Text], size: Size) -> str:
        """Return the codes that change the screen into this page, or "" if nothing has changed."""
        out = []
        if size != self._size:
            self._size, self._rows = size, {}
            out.append("\x1b[2J")
        changed = {at: line for at, line in enumerate(page) if line != self._rows.get(at)}
        self._rows |= changed
        if self._dumb:
            plain = "\r\n".join(harmless(line.plain.rstrip()) for line in page)
            return f"\r\n{plain}\r\n" if changed else ""
        for at, line in changed.items():
            out.append(f"\x1b[{at + 1};2H{self._codes(line)}\x1b[K")
        if not out:
            return ""
        return BEGIN_FRAME + "".join(out) + END_FRAME

    def paint_and_point(self, page: list[Text], size: Size) -> str:
        """Return the same codes as `paint`, followed by a move of the cursor to the
        chosen menu entry.
        """
        codes = self.paint(page, size)
        if not codes or self._dumb:
            return codes
        entry = chosen_entry(page)
        if entry:
            row, cell = entry
            frame = codes.removesuffix(END_FRAME)
            return f"{frame}\x1b[{row + 1};{cell + 2}H{END_FRAME}"
        return codes

    def _codes(self, line: Text) -> str:
        # Styles never overlap in our lines, so each is written as it comes.
        out: list[str] = []
        text, done = harmless(line.plain), 0
        for start, end, given in line.spans:
            out += [text[done:start], _styled(text[start:end], given, self._colored)]
            done = end
        return "".join(out) + text[done:]


@lru_cache(maxsize=4096)
def _styled(text: str, given: str | Style, colored: bool) -> str:
    """Return the codes for one styled span.

    They are cached, because a picture repeats many spans.
    """
    style = Style.parse(given) if isinstance(given, str) else given
    if not colored:
        style = style.without_color
    return "".join(
        piece_style.render(piece, color_system=ColorSystem.EIGHT_BIT)
        for piece, piece_style in solid(text, style)
    )
