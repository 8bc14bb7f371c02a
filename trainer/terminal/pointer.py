"""Where a menu's pointer is on a page. The cursor rests there, since screen readers follow it."""

import re
from collections.abc import Sequence

from rich.cells import cell_len
from rich.text import Text

POINTER = "› "
"""It stands before the chosen entry of every menu."""
BEFORE_AN_ENTRY = re.compile(rf"(?<!\S){POINTER}(?=\S)")
"""An option's value ends with the same mark, and no word follows that one so closely."""


def chosen_entry(page: Sequence[Text]) -> tuple[int, int] | None:
    """The row and cell of its first letter, both counted from 0."""
    for row, line in enumerate(page):
        if POINTER in (text := line.plain) and (found := BEFORE_AN_ENTRY.search(text)):
            return row, cell_len(text[: found.end()])
    return None
