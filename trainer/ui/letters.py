"""Big letters. They are made of block characters, which no terminal recolors for contrast."""

from functools import cache
from typing import TYPE_CHECKING

from rich.cells import cell_len

if TYPE_CHECKING:
    from pyfiglet import FigletFont

ROWS = 7
FONTS = {"mono9": 7, "smmono9": 4}
"""Each font, largest first, with the width of a Latin letter."""


@cache
def font(name: str) -> "FigletFont":
    """Loading one takes a sixth of a second, so games do it behind their ready screen."""
    from pyfiglet import FigletFont

    return FigletFont(name)


def big(word: str, width: int) -> list[str]:
    """The word in the largest letters that fit.

    If no font fits it or has its letters, it is plain.
    """
    for name in FONTS:
        glyphs = [font(name).chars.get(ord(letter), []) for letter in word]
        if all(_drawn(glyph, letter) for glyph, letter in zip(glyphs, word, strict=True)):
            rows = ["".join(glyph[row] for glyph in glyphs) for row in range(ROWS)]
            if len(rows[0]) <= width:
                return [row.replace(font(name).hardBlank, " ") for row in rows]
    spaced = " ".join(word) if word.isascii() and 2 * len(word) <= width else word
    while cell_len(spaced) > width:
        spaced = spaced[:-1]
    return [spaced if row == ROWS // 2 else "" for row in range(ROWS)]


def _drawn(glyph: list[str], letter: str) -> bool:
    return letter == " " or bool("".join(glyph).strip())
