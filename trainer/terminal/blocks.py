"""This module closes the gaps between full blocks.

Terminal.app draws █ smaller than its cell, which makes big letters look striped.
"""

import re
from collections.abc import Iterator

from rich.style import Style

FULL_BLOCKS = re.compile("(█+)")


def solid(text: str, style: Style) -> Iterator[tuple[str, Style]]:
    """Yield the text as (piece, style) pairs. Full blocks get a background of their own color."""
    if "█" not in text or style.color is None:
        yield text, style
        return
    filled = style + Style.from_color(bgcolor=style.color)
    for at, piece in enumerate(FULL_BLOCKS.split(text)):
        yield piece, filled if at % 2 else style
