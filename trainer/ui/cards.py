"""The outline of a card, whatever is printed on it."""

from collections.abc import Sequence
from itertools import zip_longest

from rich.cells import cell_len
from rich.text import Text

from trainer.ui.layout import center_line, widest
from trainer.ui.text import BLANK, Lines, faint, line, pad_or_cut


def empty_place(width: int, height: int, *message: Text) -> Lines:
    """The outline of a card, with some lines of text in its middle."""
    above = [line()] * ((height - 2 - len(message)) // 2)
    inside = [*above, *message, *[line()] * (height - 2 - len(above) - len(message))]
    bar, side = "─" * (width - 2), faint("│")
    rows = [
        line(side, pad_or_cut(center_line(row, width=width - 2), width - 2), side) for row in inside
    ]
    return [faint(f"╭{bar}╮"), *rows, faint(f"╰{bar}╯")]


def within(row: str, width: int) -> str:
    """The text in the middle of this many cells, padded on both sides."""
    room = width - cell_len(row)
    return " " * (room // 2) + row + " " * (room - room // 2)


def outlined(rows: list[str], style: str, edge: str) -> Lines:
    """Rows of equal width in this `style`, inside a card's outline in the style `edge`."""
    bar, side = "─" * cell_len(rows[0]), ("│", edge)
    inside = [line(side, (row, style), side) for row in rows]
    return [line((f"╭{bar}╮", edge)), *inside, line((f"╰{bar}╯", edge))]


def side_by_side(*blocks: Sequence[Text], gap: int) -> Lines:
    """Blocks next to each other. It is ten times as quick as `layout.beside`, for use in play."""
    widths = [widest(block) + gap for block in blocks[:-1]]
    return [
        line(*map(pad_or_cut, rows, widths), rows[-1])
        for rows in zip_longest(*blocks, fillvalue=BLANK)
    ]
