"""Full blocks without gaps. Terminal.app draws █ smaller than its cell, and so stripes letters."""

import re
from collections.abc import Iterator

from rich.style import Style

FULL_BLOCKS = re.compile("(█+)")


def solid(text: str, style: Style) -> Iterator[tuple[str, Style]]:
    """The text in pieces, in which full blocks have their ink as their background too."""
    if "█" not in text or style.color is None:
        yield text, style
        return
    filled = style + Style.from_color(bgcolor=style.color)
    for at, piece in enumerate(FULL_BLOCKS.split(text)):
        yield piece, filled if at % 2 else style
