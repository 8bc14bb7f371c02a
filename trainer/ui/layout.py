"""The styles and the few layouts that every screen is made of. A screen is a list of lines."""

import textwrap
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from rich.text import Text

from trainer.terminal.painter import HEIGHT, WIDTH, Page
from trainer.ui import layout
from trainer.ui.text import BLANK, BOLD, KEY, Lines, Part, faint, joined, line, padded

__all__ = ["HEIGHT", "WIDTH", "Page"]


LABEL = 10


def centered(*parts: Part, width: int = WIDTH) -> Text:
    text = line(*parts)
    return line(" " * ((width - text.cell_len) // 2), text)


def spread(left: Part, right: Part, width: int = WIDTH) -> Text:
    right = line(right)
    return line(padded(left, max(width - right.cell_len - 1, 1)), " ", right)


def wrapped(text: str, style: str = "", width: int = WIDTH) -> Lines:
    return [line((row, style)) for row in textwrap.wrap(text, width, break_on_hyphens=False)]


def flowed(parts: Iterable[Part], between: str = "  ", width: int = WIDTH) -> Lines:
    """As many whole parts to a line as fit."""
    lines: Lines = []
    for part in map(line, parts):
        if lines and lines[-1].cell_len + len(between) + part.cell_len <= width:
            lines[-1] = line(lines[-1], between, part)
        else:
            lines.append(part)
    return lines


def beside(*blocks: Sequence[Text], gap: int = 2) -> Lines:
    widths = [max((row.cell_len for row in block), default=0) for block in blocks]
    lines = []
    for rows in zip_longest(*blocks, fillvalue=BLANK):
        parts: list[Part] = []
        for row, width in zip(rows, widths, strict=True):
            parts += row, " " * (width + gap - row.cell_len)
        lines.append(line(*parts[:-1]))
    return lines


def middle(block: Sequence[Text], width: int = WIDTH) -> Lines:
    """A block moved as a whole to the middle of the page."""
    margin = " " * ((width - max((row.cell_len for row in block), default=0)) // 2)
    return [line(margin, row) for row in block]


def grid(rows: Iterable[Sequence[Part]], aligns: str, gap: int = 2) -> Lines:
    """A table. `aligns` has `<` or `>` for each column."""
    cells = [[line(part) for part in row] for row in rows]
    widths = [max(cell.cell_len for cell in column) for column in zip(*cells, strict=True)]

    def aligned(cell: Text, width: int, align: str) -> Text:
        room = " " * (width - cell.cell_len)
        return line(cell, room) if align == "<" else line(room, cell)

    if widths and aligns[-1] == "<":
        widths[-1] = 0
    return [joined(map(aligned, row, widths, aligns), " " * gap) for row in cells]


def labeled(label: str, *rows: Part) -> Lines:
    """Some lines with a word in the margin of the first."""
    margins = [padded((label, BOLD), LABEL), *[line(" " * LABEL)] * len(rows)]
    lines = [line(margin, row) for margin, row in zip(margins, rows, strict=False)]
    return [row if row.cell_len <= WIDTH else padded(row, WIDTH) for row in lines]


def exactly(rows: int, lines: Sequence[Text]) -> Lines:
    return [*lines[:rows], *[BLANK] * (rows - len(lines))]


def keys(*bindings: tuple[str, str]) -> Text:
    for between in ("   ", "  "):
        row = joined((line((key, KEY), f" {meaning}") for key, meaning in bindings), between)
        if row.cell_len <= WIDTH:
            break
    return row


def heading(title: str, detail: Part = "", status: Part = "") -> Lines:
    return [spread(line((title, KEY), "  ", detail), status), faint("─" * WIDTH)]


def frame(head: Lines, body: Sequence[Text], *key_rows: Text) -> Page:
    """A whole page: the heading, the body, and at the foot the keys in force."""
    foot = [faint("─" * WIDTH), *key_rows]
    return [*head, *exactly(HEIGHT - len(head) - len(foot), body), *foot]


def term(name: str, text: str) -> Lines:
    return layout.labeled(name, *layout.wrapped(text, width=layout.WIDTH - layout.LABEL))


Chapter = tuple[str, Lines]
