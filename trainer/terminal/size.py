"""The size of a page, which follows that of the window."""

from typing import NamedTuple


class Size(NamedTuple):
    """A width and a height, in cells."""

    width: int
    height: int


WIDTH, HEIGHT = 78, 23
"""The smallest page. It leaves a margin at 80 columns, and a row of 24 for tmux's status line."""
SMALLEST_WINDOW = Size(WIDTH + 2, HEIGHT)


def page_size(window: Size) -> Size:
    """The size of the page in a window: all of it but the margins, and never below the smallest."""
    return Size(max(window.width - 2, WIDTH), max(window.height - 1, HEIGHT))
