"""These functions lay out tables and columns, align text, and return the result as lines.

No function here cuts text off. Text that is too wide either wraps, or stays too wide so that the
page can report the overflow.

rich can wrap text and lay out tables too, but only with its console, whose import would add
a twentieth to start-up.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from rich.cells import cell_len, chop_cells
from rich.text import Text

from trainer.terminal.size import WIDTH
from trainer.ui.text import BLANK, BOLD, Lines, Part, line, pad_or_cut

LABEL = 10
"""`labeled` writes its label in a margin of this width."""

WORD = re.compile(r"\s*\S+\s*")
"""This pattern matches a word with the spaces around it."""


def widest(block: Iterable[Text]) -> int:
    return max((row.cell_len for row in block), default=0)


def center_line(*parts: Part, width: int = WIDTH) -> Text:
    return center_block([line(*parts)], width)[0]


def wrap(text: Part, style: str = "", width: int = WIDTH) -> Lines:
    """Break the text into lines of at most `width` cells. A word that is too long is split."""
    if not text:
        return []
    whole = line((text, style)) if isinstance(text, str) else line(text)
    lines: Lines = []
    for paragraph in whole.split(allow_blank=True):
        lines += paragraph.divide(_breaks_in(paragraph.plain, width))
    for row in lines[:-1]:
        row.rstrip()
    lines[-1].truncate(width)  # Only trailing spaces can be too wide.
    return lines


def _breaks_in(text: str, width: int) -> list[int]:
    """Return the index of the first character of each line but the first."""
    breaks = []
    cells_used = 0
    for word in WORD.finditer(text):
        start = word.start()
        for piece in chop_cells(word[0].rstrip(), width):
            if cells_used > 0 and cells_used + cell_len(piece) > width:
                breaks.append(start)
                cells_used = 0
            start += len(piece)
            cells_used += cell_len(piece)
        cells_used += word.end() - start
    return breaks


def center_block(block: Sequence[Text], width: int = WIDTH) -> Lines:
    """Center a block of lines as a whole, so that the lines stay aligned with each other.

    Every frame of a game calls this many times, and rich's `Align` took half of a frame's time.
    """
    margin = " " * ((width - widest(block)) // 2)
    return [line(margin, row) if row else row for row in block]


def grid(
    rows: Iterable[Sequence[Part]], aligns: str, gap: int = 2, width: int | None = None
) -> Lines:
    """Return the rows as a table without borders. A row may leave out its last cells.

    `aligns` has one character for each column: `<` aligns left, `>` aligns right, and `~` aligns
    left and wraps, so that the table fits into `width`.
    """
    table = [list(map(line, row)) for row in rows]
    if not table:
        return []
    widths = [widest(column) for column in zip_longest(*table, fillvalue=BLANK)]
    wrapping = [at for at in range(len(widths)) if aligns[at] == "~"]
    if width is not None and wrapping:
        excess = sum(widths) + gap * (len(widths) - 1) - width
        for _ in range(excess):
            widest_at = max(wrapping, key=lambda at: widths[at])
            widths[widest_at] = max(widths[widest_at] - 1, 1)

    lines = []
    for row in table:
        blocks = []
        for cell, align, cells_wide in zip(row, aligns, widths, strict=False):
            blocks.append(wrap(cell, width=cells_wide) if align == "~" else [cell])
        for cells in zip_longest(*blocks, fillvalue=BLANK):
            lines.append(_table_line(cells, aligns, widths, gap))
        if not any(blocks):
            lines.append(BLANK)
    return lines


def _table_line(cells: Sequence[Text], aligns: str, widths: Sequence[int], gap: int) -> Text:
    """Return one line of a table, with no padding after its last text."""
    parts: list[Part] = []
    spaces_owed = 0
    for cell, align, cells_wide in zip(cells, aligns, widths, strict=False):
        padding = cells_wide - cell.cell_len
        if align == ">":
            spaces_owed, padding = spaces_owed + padding, 0
        if cell:
            parts += [" " * spaces_owed, cell]
            spaces_owed = 0
        spaces_owed += padding + gap
    return line(*parts)


def labeled(label: str, *rows: Part, width: int = WIDTH) -> Lines:
    """Return the rows, indented and wrapped, with a bold label in the margin of the first row."""
    wrapped: Lines = []
    for row in rows:
        wrapped += wrap(row, width=width - LABEL) or [BLANK]
    margin = wrap(label, BOLD, LABEL)
    return [
        line(pad_or_cut(left, LABEL), right)
        for left, right in zip_longest(margin if rows else [], wrapped, fillvalue=BLANK)
    ]


def wrap_wide_lines(lines: Iterable[Text], width: int) -> Lines:
    """Return the lines, with each line that is wider than `width` wrapped."""
    wrapped = []
    for row in lines:
        if row.cell_len > width:
            wrapped += wrap(row, width=width)
        else:
            wrapped.append(row)
    return wrapped


def side_by_side(*blocks: Sequence[Text], gap: int) -> Lines:
    """Place blocks of lines next to each other, `gap` cells apart."""
    widths = [widest(block) + gap for block in blocks[:-1]]
    return [
        line(*map(pad_or_cut, rows, widths), rows[-1])
        for rows in zip_longest(*blocks, fillvalue=BLANK)
    ]
