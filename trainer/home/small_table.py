"""A game's table as the first screens show it: small, whole, and with faces along its far edge."""

from collections.abc import Sequence
from typing import NamedTuple

from trainer.cast.characters import Mood, character
from trainer.cast.faces import FaceSize, Tone, face
from trainer.terminal.size import Size
from trainer.ui.canvas import Canvas, ink
from trainer.ui.felt import PLUM, TEAL, Felt, draw_felt
from trainer.ui.pixel_letters import lettering
from trainer.ui.text import Part

FELTS = {"mind": TEAL, "mindjob": PLUM}
LARGE_FROM = Size(120, 38)
"""In a room of at least this size, everything is drawn twice as large."""
LOGO = "MIND TRAINER"
LOGO_COLORS = (39, 69, 99, 135, 171)
"""The color of each row of the logo's pixels. Each shows on dark, on light and without colors."""


class Sitter(NamedTuple):
    """Somebody at a table, and how they look."""

    name: str
    mood: Mood = Mood.CALM
    tone: Tone = Tone.COLOR


def scale_for(room: Size) -> int:
    if room.width >= LARGE_FROM.width and room.height >= LARGE_FROM.height:
        return 2
    return 1


def table_places(room: Size, count: int, widest: int) -> tuple[list[int], int]:
    """The left column of each of so many tables side by side, and the width of one."""
    gap = 2 if room.width < 2 * widest else 4
    width = min((room.width - gap) // 2, widest)
    left = (room.width - count * (width + gap) + gap) // 2
    return [left + at * (width + gap) for at in range(count)], width


def draw_table(
    canvas: Canvas,
    x: int,
    row: int,
    size: Size,
    felt: Felt,
    sitters: Sequence[Sitter],
    scale: int = 1,
) -> None:
    """Draw a table, and as many of the sitters as fit behind it.

    The first `face_rows(scale)` rows of `size` belong to the faces, and the rest is free cloth.
    """
    edge = 2 * face_rows(scale) - 4 * scale
    draw_felt(canvas, x, 2 * row + edge, size.width, 2 * size.height - edge, felt)
    room = size.width - 2
    sizes = [FaceSize.NORMAL, FaceSize.SMALL]
    if scale > 1:
        sizes.insert(0, FaceSize.LARGE)
    fitting = (each for each in sizes if len(sitters) * (each.width + 1) - 1 <= room)
    face_size = next(fitting, FaceSize.SMALL)
    shown = sitters[: (room + 1) // (face_size.width + 1)]
    bottom_row = row + face_rows(scale)
    if scale > 1 and face_size is not FaceSize.LARGE:
        bottom_row -= 2
    for at, sitter in enumerate(shown):
        middle_x = x + 1 + (2 * at + 1) * room // (2 * len(shown))
        sprite = face(character(sitter.name), sitter.mood, face_size, sitter.tone)
        canvas.draw(middle_x - face_size.width // 2, 2 * (bottom_row - face_size.rows), sprite)


def face_rows(scale: int) -> int:
    return scale * FaceSize.NORMAL.rows


def draw_logo(canvas: Canvas, y: int, scale: int) -> None:
    for at, color in enumerate(LOGO_COLORS):
        letters = lettering(LOGO, color)
        left = (canvas.width - scale * letters.width) // 2
        for x, row, colors in letters.runs:
            if row == at:
                canvas.fill(left + scale * x, y + scale * row, scale * len(colors), scale, color)


def button(words: str) -> Part:
    """The entry that the pointer is at. It is reversed, so that it shows without colors too."""
    return f" › {words} ", f"reverse {ink(220, bold=True)} on color(234)"
