"""Lists to choose from with the arrow keys, and the page for a window that is too small."""

from collections.abc import Sequence

from trainer.terminal.painter import POINTER
from trainer.terminal.size import SMALLEST_WINDOW, Size
from trainer.ui.layout import grid, widest, wrap
from trainer.ui.text import KEY, Lines, Part, faint, line, pad_or_cut


def listing(rows: Sequence[Sequence[Part]], at: int, height: int) -> Lines:
    """Rows of cells with a pointer at one. A long list scrolls, and says that it does."""
    pointed = [
        [line((POINTER, KEY), (line(first).plain, KEY)) if row == at else line("  ", first), *rest]
        for row, (first, *rest) in enumerate(rows)
    ]
    lines = grid(pointed, "<" * len(rows[0]))
    if len(lines) <= height:
        return lines
    shown = height - 1
    start = max(0, min(at - shown // 2, len(rows) - shown))
    place = pad_or_cut(faint(f"  {start + 1} to {start + shown} of {len(rows)}"), widest(lines))
    return [*lines[start : start + shown], place]


def too_small(size: Size) -> Lines:
    text = (
        f"Paused: the window is too small. It is {size[0]}×{size[1]}, and the trainer needs "
        f"{SMALLEST_WINDOW[0]}×{SMALLEST_WINDOW[1]}. Enlarge it, or leave with Ctrl-C."
    )
    return wrap(text, width=max(min(size[0] - 2, 40), 1))[: size[1]]
