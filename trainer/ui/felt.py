"""This module draws the felt-covered table on which both games are played."""

from functools import cache, lru_cache

from msgspec import Struct
from rich.text import Span, Text

from trainer.ui.canvas import Canvas, Sprite, ink
from trainer.ui.text import ACCENT, BAD, FAINT, GOLD, GOOD, Part, line


class Felt(Struct, frozen=True):
    """The colors of a table."""

    cloth: int
    rim: int
    shadow: int
    """Shadows on the cloth have this color."""
    marking: int
    """Lines that are printed on the cloth have this color."""
    faint: int
    """Faint text on the cloth has this color."""


TEAL = Felt(cloth=23, rim=137, shadow=235, marking=30, faint=116)
RED = Felt(cloth=52, rim=160, shadow=233, marking=88, faint=217)
GRAY = Felt(cloth=236, rim=240, shadow=233, marking=238, faint=248)
PLUM = Felt(cloth=53, rim=178, shadow=234, marking=90, faint=182)

CORNER = (6, 4, 2, 2, 1, 1)
"""The first and last rows of pixels are inset by these amounts, which rounds the corners."""


def draw_felt(canvas: Canvas, x: int, y: int, width: int, height: int, felt: Felt = TEAL) -> None:
    """Draw a table with round corners and a rim. Its size is in pixels."""
    canvas.draw(x, y, _table(width, height, felt))


def on_felt(part: Part, felt: Felt) -> Text:
    """Return the text with its standard colors replaced by lighter ones that show on this cloth."""
    text = part if isinstance(part, Text) else line(part)
    spans = [Span(start, end, _style_on(felt, str(style))) for start, end, style in text.spans]
    return Text(text.plain, spans=spans)


@cache
def _style_on(felt: Felt, style: str) -> str:
    lighter = {GOOD: 120, BAD: 217, GOLD: 221, ACCENT: 123, FAINT: felt.faint}
    for usual, color in lighter.items():
        style = style.replace(usual, ink(color))
    return style


@lru_cache(maxsize=16)
def _table(width: int, height: int, felt: Felt) -> Sprite:
    canvas = Canvas(width, (height + 1) // 2)
    _fill_rounded(canvas, 0, width, height, felt.rim)
    _fill_rounded(canvas, 1, width - 2, height - 2, felt.cloth)
    return canvas.sprite()


def _fill_rounded(canvas: Canvas, margin: int, width: int, height: int, color: int) -> None:
    for y in range(height):
        from_edge = min(y, height - 1 - y)
        inset = CORNER[from_edge] if from_edge < len(CORNER) else 0
        canvas.fill(margin + inset, margin + y, width - 2 * inset, 1, color)
