"""This module draws the small tables of the first screens, with faces along their far edge."""

from collections.abc import Sequence

from msgspec import Struct

from trainer.cast.characters import Mood, character
from trainer.cast.faces import FaceSize, Tone, face
from trainer.progress.game_path import GamePath, NextGame
from trainer.terminal.size import Size
from trainer.ui.canvas import Canvas
from trainer.ui.felt import PLUM, TEAL, Felt, draw_felt
from trainer.ui.page import Host
from trainer.ui.pixel_letters import lettering

FELTS = {"mind": TEAL, "mindjob": PLUM}
LARGE_FROM = Size(120, 38)
"""In a room of at least this size, everything is drawn twice as large."""
LOGO = "MIND TRAINER"
LOGO_COLORS = (39, 69, 99, 135, 171)
"""These are the colors of the logo's pixel rows.

Each shows on dark and light backgrounds, and in a terminal without colors.
"""


class Sitter(Struct, frozen=True):
    """A character at a table, with the expression and the coloring of their face."""

    name: str
    mood: Mood = Mood.CALM
    tone: Tone = Tone.COLOR


def scale_for(room: Size) -> int:
    if room.width >= LARGE_FROM.width and room.height >= LARGE_FROM.height:
        return 2
    return 1


def table_places(room: Size, count: int, widest: int) -> tuple[list[int], int]:
    """Return the left column of each of `count` tables side by side, and the width of one table."""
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


def host_of(path: GamePath, game: NextGame, remark: str) -> Host:
    """Return the host for a menu about this game.

    The host is the game's first simulated player, and the table has the game's colors.
    """
    return Host(path.company_at(game.settings)[0], remark, FELTS[path.game], airy=True)
