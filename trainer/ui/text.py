"""This module defines the text styles, and builds the lines of which every screen is made."""

from collections.abc import Iterable

from rich.text import Text

from trainer.terminal.size import WIDTH

# These are mid-tones of the 256-color cube. No theme remaps them, and they are readable on both
# dark and light backgrounds.
ACCENT = "color(32)"
GOOD = "color(35)"
BAD = "color(167)"
GOLD = "color(172)"
FAINT = "color(244)"
BOLD = "bold"
KEY = f"bold {ACCENT}"
Part = str | Text | tuple[str, str]
"""A part of a line is plain text, rich text, or a (text, style) pair.

No part is parsed as markup.
"""
Lines = list[Text]
BLANK = Text()


def line(*parts: Part) -> Text:
    return Text.assemble(*parts)


def faint(text: str) -> Text:
    return line((text, FAINT))


def joined(parts: Iterable[Part], between: str = "  ") -> Text:
    """Return the parts as one line, with `between` separating them."""
    pieces: list[Part] = []
    for part in parts:
        if pieces:
            pieces.append(between)
        pieces.append(part)
    return line(*pieces)


def pad_or_cut(part: Part, width: int) -> Text:
    text = line(part)
    text.truncate(width, overflow="ellipsis", pad=True)
    return text


def pack_into_lines(parts: Iterable[Part], between: str = "  ", width: int = WIDTH) -> Lines:
    """Join the parts into lines, putting as many whole parts on each line as fit in the width."""
    lines: Lines = []
    for part in map(line, parts):
        if lines and lines[-1].cell_len + len(between) + part.cell_len <= width:
            lines[-1] = line(lines[-1], between, part)
        else:
            lines.append(part)
    return lines


def cut_name(name: str, width: int) -> str:
    """Return the name, shortened with an ellipsis if it is wider than `width` cells."""
    return pad_or_cut(name, width).plain.rstrip()
