"""Tables, columns and alignment, handed back as lines.

Nothing here cuts text off. What is too wide wraps, or stays too wide for the page to notice.
"""

from collections.abc import Iterable, Sequence
from io import StringIO
from itertools import zip_longest

from rich.console import Console, Group, RenderableType
from rich.table import Table
from rich.text import Text

from trainer.terminal.size import HEIGHT, WIDTH
from trainer.ui.text import BLANK, BOLD, Lines, Part, line, pad_or_cut

LABEL = 10
"""The width of the margin that `labeled` writes in."""

_console = Console(file=StringIO(), width=WIDTH, height=HEIGHT, legacy_windows=False)
_ENDLESS = 10_000


def rendered(renderable: RenderableType, width: int = _ENDLESS) -> Lines:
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


def beside(*blocks: Sequence[Text], gap: int = 2) -> Lines:
    table = Table.grid(padding=(0, gap, 0, 0))
    table.add_row(*(Group(*block) for block in blocks))
    return rendered(table)


def center_block(block: Sequence[Text], width: int = WIDTH) -> Lines:
    """Move lines to the middle together, so that they stay aligned with each other.

    Every frame of a game calls this many times, and rich's `Align` took half of a frame's time.
    """
    margin = " " * ((width - widest(block)) // 2)
    return [line(margin, row) if row else row for row in block]


def grid(rows: Iterable[Sequence[Part]], aligns: str, gap: int = 2, width: int = _ENDLESS) -> Lines:
    """A table. `aligns` has `<` or `>` for each column, and `~` for one that wraps to fit."""
    table = Table.grid(padding=(0, gap, 0, 0))
    for align in aligns:
        table.add_column(
            justify="right" if align == ">" else "left", no_wrap=align != "~", overflow="fold"
        )
    for row in rows:
        table.add_row(*map(line, row))
    return rendered(table, width)


def labeled(label: str, *rows: Part, width: int = WIDTH) -> Lines:
    """Some lines, wrapped if need be, with a word in the margin of the first."""
    table = Table.grid()
    table.add_column(width=LABEL)
    table.add_column(overflow="fold")
    table.add_row(line((label, BOLD)), Group(*map(line, rows)))
    return rendered(table, width) if rows else []


def wrap_wide_lines(lines: Iterable[Text], width: int) -> Lines:
    """The same lines, with any that is too wide wrapped."""
    return [
        part
        for row in lines
        for part in (wrap(row, width=width) if row.cell_len > width else [row])
    ]


def side_by_side(*blocks: Sequence[Text], gap: int) -> Lines:
    """Blocks next to each other. It is ten times as quick as `layout.beside`, for use in play."""
    widths = [widest(block) + gap for block in blocks[:-1]]
    return [
        line(*map(pad_or_cut, rows, widths), rows[-1])
        for rows in zip_longest(*blocks, fillvalue=BLANK)
    ]
