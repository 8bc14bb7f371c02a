"""This module draws menu lists, and the message for a window that is too small."""

from collections.abc import Sequence

from trainer.terminal.painter import POINTER
from trainer.terminal.size import SMALLEST_WINDOW, Size
from trainer.ui.layout import grid, widest, wrap
from trainer.ui.text import Lines, Part, faint, line, pad_or_cut


def button(words: str) -> tuple[str, str]:
    """Return the menu entry that the pointer is at.

    It is in reverse video, so it shows without colors.
    """
    return f" {POINTER}{words} ", "reverse bold color(220) on color(234)"


def listing(rows: Sequence[Sequence[Part]], at: int, height: int) -> Lines:
    """Return a menu's rows as aligned columns, with a pointer at the row whose index is `at`.

    A list that is taller than `height` scrolls, and its last line says which rows are showing.
    """
    table = grid([[line("   ", first), *rest] for first, *rest in rows], "<" * len(rows[0]))
    # All rows are as wide as the widest would be under the pointer, so a centered list stays put.
    width = widest(table) + 1
    chosen = button(line(rows[at][0]).plain)
    table[at] = line(chosen, table[at][len(chosen[0]) :])
    lines = [pad_or_cut(row, width) for row in table]
    if len(lines) <= height:
        return lines
    shown = height - 1
    start = max(0, min(at - shown // 2, len(rows) - shown))
    place = pad_or_cut(faint(f"   {start + 1} to {start + shown} of {len(rows)}"), width)
    return [*lines[start : start + shown], place]


def too_small(size: Size) -> Lines:
    text = (
        f"Paused: the window is too small. It is {size[0]}×{size[1]}, and the trainer needs "
        f"{SMALLEST_WINDOW[0]}×{SMALLEST_WINDOW[1]}. Enlarge it, or leave with Ctrl-C."
    )
    return wrap(text, width=max(min(size[0] - 2, 40), 1))[: size[1]]
