"""Turning a page into the bytes that change the screen into it. Only changed rows are written."""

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

POINTER = "› "
"""The mark that stands before the chosen entry of every menu."""
BEFORE_AN_ENTRY = re.compile(rf"(?<!\S){POINTER}(?=\S)")
"""Matches a pointer, and not the same mark after an option's value, which no word follows."""


def chosen_entry(page: Sequence[Text]) -> tuple[int, int] | None:
    """The row and cell of the chosen entry's first letter, both from 0, if the page has a menu."""
    for row, line in enumerate(page):
        if POINTER in (text := line.plain) and (found := BEFORE_AN_ENTRY.search(text)):
            return row, cell_len(text[: found.end()])
    return None


class Painter:
    """Remembers what is on the screen, and gives the codes that change it into the next page."""

    def __init__(self, *, colored: bool, dumb: bool) -> None:
        self._colored = colored
        self._dumb = dumb
        self._rows: dict[int, Text] = {}
        self._size = (0, 0)

    def forget(self) -> None:
        """Have the next page drawn in full, since the screen holds something else now."""
        self._size = (0, 0)

    def paint(self, page: list[Text], size: Size) -> str:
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
        return "".join(out)

    def paint_and_point(self, page: list[Text], size: Size) -> str:
        """Like `paint`, and the cursor ends on the chosen entry of a menu."""
        codes = self.paint(page, size)
        if codes and not self._dumb and (entry := chosen_entry(page)):
            row, cell = entry
            return f"{codes}\x1b[{row + 1};{cell + 2}H"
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
    """The codes for one span. A picture has hundreds of spans, and most of them come again."""
    style = Style.parse(given) if isinstance(given, str) else given
    if not colored:
        style = style.without_color
    return "".join(
        piece_style.render(piece, color_system=ColorSystem.EIGHT_BIT)
        for piece, piece_style in solid(text, style)
    )
