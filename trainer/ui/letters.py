"""Big letters are drawn with block characters, because no terminal recolors those for contrast."""

from functools import cache, cached_property

from rich.cells import cell_len

ROWS = 7
FONTS = {"mono9": 7, "smmono9": 4}
"""This maps each font's name to the width of a Latin letter in cells, with the largest
font first.
"""
UNTAGGED = [*map(chr, range(32, 127)), *"ÄÖÜäöüß"]
"""A FIGlet font starts with these letters. Each later letter has a line that gives its code."""


class Font:
    """One of pyfiglet's fonts, whose letters are cut out of the file only when they are needed.

    pyfiglet itself parses every letter of a font at once, which would take longer than the rest
    of a game's start-up.
    """

    def __init__(self, name: str) -> None:
        from pyfiglet import FigletFont  # Most first screens have no big letters.

        header, _, letters = FigletFont.preloadFont(name).partition("\n")
        signature, height, _, _, _, comment_lines, *_ = header.split()
        self._hard_blank, self._height = signature[-1], int(height)
        untagged_lines = len(UNTAGGED) * self._height
        *lines, self._tagged_text = letters.split("\n", int(comment_lines) + untagged_lines)
        self._untagged_lines = lines[-untagged_lines:]

    @cached_property
    def _tagged(self) -> dict[str, list[str]]:
        """This maps each tagged letter to its lines. A font has thousands of such letters."""
        lines, letters = self._tagged_text.split("\n"), {}
        for tag_at in range(0, len(lines) - self._height, self._height + 1):
            code = int(lines[tag_at].split()[0], 16)
            letters[chr(code)] = lines[tag_at + 1 : tag_at + 1 + ROWS]
        return letters

    def rows_of(self, letter: str) -> list[str] | None:
        """Return the rows that draw a letter, or None if the font does not have the letter."""
        if letter in UNTAGGED:
            at = UNTAGGED.index(letter) * self._height
            lines = self._untagged_lines[at : at + ROWS]
        elif letter in self._tagged:
            lines = self._tagged[letter]
        else:
            return None
        rows = []
        for line in lines:
            marked = line.rstrip()  # Each line ends with one or two marks, such as "@".
            rows.append(marked.rstrip(marked[-1]).replace(self._hard_blank, " "))
        if letter != " " and not "".join(rows).strip():
            return None
        return rows


@cache
def _font(name: str) -> Font:
    return Font(name)


def big(word: str, width: int) -> list[str]:
    """Return the rows of a word in the largest letters that fit into `width` cells.

    If no font fits or has all the letters, the word is written as plain text in the middle row.
    """
    for name in FONTS:
        rows = _in_font(word, _font(name))
        if rows and len(rows[0]) <= width:
            return rows
    plain = word
    if word.isascii() and 2 * len(word) <= width:
        plain = " ".join(word)
    while cell_len(plain) > width:
        plain = plain[:-1]
    rows = [""] * ROWS
    rows[ROWS // 2] = plain
    return rows


def _in_font(word: str, font: Font) -> list[str] | None:
    """Return the rows of a word, or None if the font lacks one of its letters."""
    rows = [""] * ROWS
    for letter in word:
        glyph = font.rows_of(letter)
        if glyph is None:
            return None
        rows = [row + part for row, part in zip(rows, glyph, strict=True)]
    return rows
