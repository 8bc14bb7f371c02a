"""The size of a page follows the size of the window."""

from typing import NamedTuple


class Size(NamedTuple):
    """A width and a height, in cells."""

    width: int
    height: int


WIDTH, HEIGHT = 78, 23
"""This is the size of the smallest page.

In an 80×24 window, it leaves a margin at each side and a row for tmux's status line.
"""
SMALLEST_WINDOW = Size(WIDTH + 2, HEIGHT)


def page_size(window: Size) -> Size:
    """Return the window's size less its margins, but never less than the smallest page."""
    return Size(max(window.width - 2, WIDTH), max(window.height - 1, HEIGHT))
