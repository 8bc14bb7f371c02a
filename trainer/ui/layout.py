"""These functions lay out tables and columns, align text, and return the result as lines.

No function here cuts text off. Text that is too wide either wraps, or stays too wide so that the
page can report the overflow.
"""

from collections.abc import Iterable, Sequence
from io import StringIO
from itertools import zip_longest

from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from trainer.terminal.size import HEIGHT, WIDTH
from trainer.ui.text import BLANK, BOLD, Lines, Part, line, pad_or_cut

LABEL = 10
"""`labeled` writes its label in a margin of this width."""

_console = Console(file=StringIO(), width=WIDTH, height=HEIGHT, legacy_windows=False)
_ENDLESS = 10_000


def rendered(renderable: RenderableType, width: int = _ENDLESS) -> Lines:
    """Render any rich object as lines, without trailing spaces. By default nothing wraps."""
    lines = []
    for row in _console.render_lines(renderable, _console.options.update_width(width), pad=False):
        while row and not row[-1].style and row[-1].text.isspace():
            row.pop()
        lines.append(Text.assemble(*((part.text, part.style or "") for part in row)))
    return lines


def widest(block: Iterable[Text]) -> int:
    return max((row.cell_len for row in block), default=0)


def center_line(*parts: Part, width: int = WIDTH) -> Text:
    return center_block([line(*parts)], width)[0]


def wrap(text: Part, style: str = "", width: int = WIDTH) -> Lines:
    if not text:
        return []
    lines = list(
        (line((text, style)) if isinstance(text, str) else line(text)).wrap(_console, width)
    )
    for row in lines[:-1]:
        row.rstrip()
    return lines


def center_block(block: Sequence[Text], width: int = WIDTH) -> Lines:
    """Center a block of lines as a whole, so that the lines stay aligned with each other.

    Every frame of a game calls this many times, and rich's `Align` took half of a frame's time.
    """
    margin = " " * ((width - widest(block)) // 2)
    return [line(margin, row) if row else row for row in block]


def grid(rows: Iterable[Sequence[Part]], aligns: str, gap: int = 2, width: int = _ENDLESS) -> Lines:
    """Return the rows as a table without borders.

    `aligns` has one character for each column: `<` aligns left, `>` aligns right, and `~` aligns
    left and wraps to fit the width.
    """
    table = Table.grid(padding=(0, gap, 0, 0))
    for align in aligns:
        table.add_column(
            justify="right" if align == ">" else "left", no_wrap=align != "~", overflow="fold"
        )
    for row in rows:
        table.add_row(*map(line, row))
    return rendered(table, width)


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
