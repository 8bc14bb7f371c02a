"""A canvas of half-block pixels in 256 colors, with text over them.

A cell holds two pixels, one above the other, so a pixel is about square. `x` counts cells from the
left, `y` counts pixels from the top, and `row` counts lines of text: row 3 has the pixels 6 and 7.
Whatever is drawn later covers what was drawn earlier, and whatever falls outside is left out.

Where the terminal has no colors, light pixels are drawn in its ink and dark ones are left blank.
"""

import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from itertools import groupby
from operator import itemgetter

from rich.cells import cell_len
from rich.color import Color
from rich.style import Style
from rich.text import Span, Text

from trainer.terminal import abilities
from trainer.ui.text import Lines, Part

CLEAR = 0
"""A pixel of this color is transparent. Pictures use the colors from 16 to 255."""
BLACK, WHITE = 16, 231
LIGHT_FROM = 110
"""A color with at least this brightness, out of 255, counts as light."""
OPAQUE_RUN = re.compile(rb"[^\x00]+")
EQUAL_CELLS = re.compile(rb"((..)\2*)", re.DOTALL)
"""This pattern matches a run of cells that have the same two pixels."""
SECOND_HALF = ""
"""This placeholder fills the cell that the right half of a wide character covers."""

Cell = tuple[str, str]
"""A cell is a character and its style."""


class Sprite:
    """A picture that never changes. Each row is a `bytes` with one color for each pixel."""

    def __init__(self, rows: Iterable[bytes]) -> None:
        self.rows = tuple(rows)
        self.width = max(map(len, self.rows), default=0)
        self.height = len(self.rows)
        self.runs = [
            (run.start(), y, run[0])
            for y, row in enumerate(self.rows)
            for run in OPAQUE_RUN.finditer(row)
        ]
        """Each horizontal run of opaque pixels is listed here, as its x, its y and its colors."""

    @classmethod
    def from_art(cls, art: str, palette: Mapping[str, int]) -> "Sprite":
        """Return the sprite that a text draws, with one letter for each pixel.

        Rows are separated by white space. `palette` gives each letter's color, and a dot is a
        transparent pixel.
        """
        colors = {".": CLEAR, **palette}
        return cls(bytes(colors[letter] for letter in row) for row in art.split())

    def scaled(self, factor: int) -> "Sprite":
        rows = []
        for row in self.rows:
            wide_row = bytes(color for color in row for _ in range(factor))
            rows += [wide_row] * factor
        return Sprite(rows)

    def doubled_smoothly(self) -> "Sprite":
        """Return the sprite at twice its size, with diagonals smoothed by the Scale2x algorithm."""
        rows = [bytearray(2 * self.width) for _ in range(2 * self.height)]
        for y in range(self.height):
            for x in range(self.width):
                for step_x, step_y in ((-1, -1), (1, -1), (-1, 1), (1, 1)):
                    color = self._at(x, y)
                    beside, above = self._at(x + step_x, y), self._at(x, y + step_y)
                    opposite = (self._at(x - step_x, y), self._at(x, y - step_y))
                    if beside == above and beside not in opposite:
                        color = beside
                    rows[2 * y + max(step_y, 0)][2 * x + max(step_x, 0)] = color
        return Sprite(map(bytes, rows))

    def squeezed(self, width: int) -> "Sprite":
        """Return the sprite squeezed to a smaller width, as a card looks while it is
        turned over.
        """
        columns = [int((x + 0.5) * self.width / width) for x in range(width)]
        return Sprite(bytes(row[x] for x in columns) for row in self.rows)

    def _at(self, x: int, y: int) -> int:
        if 0 <= y < self.height and 0 <= x < len(self.rows[y]):
            return self.rows[y][x]
        return CLEAR


class Canvas:
    """A picture that is being drawn, `width` cells wide and `rows` lines of text high."""

    def __init__(self, width: int, rows: int) -> None:
        self.width, self.rows = width, rows
        self.height = 2 * rows
        self._pixels = [bytearray(width) for _ in range(self.height)]
        self._text: list[dict[int, Cell]] = [{} for _ in range(rows)]

    def fill(self, x: int, y: int, width: int, height: int, color: int) -> None:
        colors = bytes([color]) * width
        for each_y in range(y, y + height):
            self._put(x, each_y, colors)

    def draw(self, x: int, y: int, sprite: Sprite) -> None:
        """Draw a sprite with its top left corner at (x, y)."""
        is_inside = 0 <= x <= self.width - sprite.width and 0 <= y <= self.height - sprite.height
        for run_x, run_y, colors in sprite.runs:
            if is_inside and not self._text[(y + run_y) // 2]:
                self._pixels[y + run_y][x + run_x : x + run_x + len(colors)] = colors
            else:
                self._put(x + run_x, y + run_y, colors)

    def write(self, x: int, row: int, *parts: Part) -> None:
        """Write text over the pixels, whose color becomes the text's background.

        Over pixels, text without its own color is black or white, whichever is easier to read.
        """
        if not 0 <= row < self.rows:
            return
        cells = self._text[row]
        for character, style in _cells_in(parts):
            if 0 <= x < self.width:
                cells[x] = (character, style)
            x += 1

    def write_centered(self, middle_x: int, row: int, *parts: Part) -> None:
        """Write text centered on a column. Text that would cross an edge is moved inward."""
        width = len(_cells_in(parts))
        self.write(max(min(middle_x - width // 2, self.width - width), 0), row, *parts)

    def sprite(self) -> Sprite:
        """Return a sprite of the pixels that have been drawn so far, without the text."""
        return Sprite(map(bytes, self._pixels))

    def lines(self) -> Lines:
        """Return the canvas as lines of text.

        The lines are cached and shared, so never modify one.
        """
        colored = not abilities.why_no_colors()
        return [
            _line_of(
                bytes(self._pixels[2 * row]),
                bytes(self._pixels[2 * row + 1]),
                tuple(self._text[row].items()),
                colored,
            )
            for row in range(self.rows)
        ]

    def _put(self, x: int, y: int, colors: bytes) -> None:
        """Set a horizontal run of pixels, clipped to the canvas, and erase any text over them."""
        start, end = max(x, 0), min(x + len(colors), self.width)
        if start >= end or not 0 <= y < self.height:
            return
        self._pixels[y][start:end] = colors[start - x : end - x]
        cells = self._text[y // 2]
        if cells and not cells.keys().isdisjoint(range(start, end)):
            for covered in range(start, end):
                cells.pop(covered, None)


def ink(color: int, *, bold: bool = False) -> str:
    """Return the style for text in one of the 256 colors."""
    if bold:
        return f"bold color({color})"
    return f"color({color})"


@cache
def is_light(color: int) -> bool:
    if color == CLEAR:
        return False
    red, green, blue = Color.from_ansi(color).get_truecolor()
    return 0.3 * red + 0.59 * green + 0.11 * blue >= LIGHT_FROM


def _cells_in(parts: Iterable[Part]) -> list[Cell]:
    cells = []
    for part in parts:
        if isinstance(part, Text):
            cells += _cells_of(part.plain, tuple(part.spans))
        elif isinstance(part, str):
            cells += _cells_of(part, ())
        else:
            cells += _cells_of(part[0], (Span(0, len(part[0]), part[1]),))
    return cells


@lru_cache(maxsize=512)
def _cells_of(plain: str, spans: tuple[Span, ...]) -> list[Cell]:
    styles = [""] * len(plain)
    for start, end, style in spans:
        styles[start:end] = [str(style)] * (end - start)
    cells: list[Cell] = []
    for character, style in zip(plain, styles, strict=True):
        width = cell_len(character)
        if width > 0:
            cells.append((character, style))
            cells += [(SECOND_HALF, style)] * (width - 1)
        elif cells:
            base = -2 if cells[-1][0] == SECOND_HALF else -1
            cells[base] = (cells[base][0] + character, style)
    return cells


@lru_cache(maxsize=1024)
def _line_of(upper: bytes, lower: bytes, text: tuple[tuple[int, Cell], ...], colored: bool) -> Text:
    """Return one line of text, made from two rows of pixels and the text that is written
    over them.
    """
    pairs = bytearray(2 * len(upper))
    pairs[::2], pairs[1::2] = upper, lower
    cell_of = _colored_cell if colored else _plain_cell
    written = dict(text)
    pieces: list[Cell] = []
    done_x = 0
    for x in [*sorted(written), len(upper)]:
        if x > done_x:
            for run, pair in EQUAL_CELLS.findall(pairs, 2 * done_x, 2 * x):
                character, style = cell_of(pair[0], pair[1])
                pieces.append((character * (len(run) // 2), style))
        if x in written:
            character, style = written[x]
            if _is_half_covered(written, x):
                character = " "
            pieces.append((character, _style_over(style, upper[x] or lower[x], colored)))
        done_x = x + 1
    while pieces and not pieces[-1][1] and pieces[-1][0].isspace():
        pieces.pop()
    plain, spans = "", []
    for style, alike in groupby(pieces, key=itemgetter(1)):
        start = len(plain)
        plain += "".join(map(itemgetter(0), alike))
        if style:
            spans.append(Span(start, len(plain), style))
    return Text(plain, spans=spans)


def _is_half_covered(written: Mapping[int, Cell], x: int) -> bool:
    """Return whether this cell holds half of a wide character whose other half was overwritten."""
    character = written[x][0]
    if character == SECOND_HALF:
        return x - 1 not in written or cell_len(written[x - 1][0]) < 2
    if character.isascii() or cell_len(character) < 2:
        return False
    return x + 1 not in written or written[x + 1][0] != SECOND_HALF


@cache
def _colored_cell(upper: int, lower: int) -> Cell:
    if upper == lower == CLEAR:
        return " ", ""
    if upper == lower:
        return " ", f"on color({upper})"
    if lower == CLEAR:
        return "▀", ink(upper)
    if upper == CLEAR:
        return "▄", ink(lower)
    return "▄", f"color({lower}) on color({upper})"


@cache
def _plain_cell(upper: int, lower: int) -> Cell:
    if is_light(upper):
        return ("█" if is_light(lower) else "▀"), ""
    return ("▄" if is_light(lower) else " "), ""


@cache
def _style_over(style: str, paper: int, colored: bool) -> str:
    """Return the style for text that is written over pixels of the color `paper`."""
    parsed = Style.parse(style)
    if parsed.bgcolor or paper == CLEAR:
        return style
    if not colored:
        return str(parsed + Style(reverse=True)) if is_light(paper) else style
    readable = Style(color=f"color({BLACK if is_light(paper) else WHITE})")
    return str(readable + parsed + Style(bgcolor=f"color({paper})"))
