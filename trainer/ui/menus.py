"""Lists to choose from with the arrow keys, and the page for a window that is too small."""

from collections.abc import Sequence

from trainer.terminal.painter import SMALLEST, Page
from trainer.ui.layout import grid, wrapped
from trainer.ui.text import KEY, Lines, Part, line


def listing(rows: Sequence[Sequence[Part]], at: int, height: int = 15) -> Lines:
    """Rows of cells with a pointer at one. A long list scrolls to keep the pointer in view."""
    pointed = [
        [line(("› ", KEY), (line(first).plain, KEY)) if row == at else line("  ", first), *rest]
        for row, (first, *rest) in enumerate(rows)
    ]
    start = max(0, min(at - height // 2, len(rows) - height))
    return grid(pointed, "<" * len(rows[0]))[start : start + height]


def too_small(size: tuple[int, int]) -> Page:
    text = (
        f"Paused: the window is too small. It is {size[0]}×{size[1]}, and the trainer needs "
        f"{SMALLEST[0]}×{SMALLEST[1]}. Enlarge it, or leave with Ctrl-C."
    )
    return wrapped(text, width=max(min(size[0] - 1, 40), 1))[: size[1]]
