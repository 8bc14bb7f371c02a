"""Where a menu's pointer is on a page. The cursor rests there, since screen readers follow it."""

import re
from collections.abc import Sequence

from rich.cells import cell_len
from rich.text import Text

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
