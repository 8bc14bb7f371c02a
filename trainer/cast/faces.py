"""Drawing a character's face, in any mood, size and tone."""

from collections.abc import Sequence
from enum import Enum
from functools import lru_cache

from trainer.cast.characters import Character, Mood, character
from trainer.terminal import abilities
from trainer.terminal.size import Size
from trainer.ui.canvas import BLACK, WHITE, Canvas, Sprite, ink
from trainer.ui.layout import center_block, widest
from trainer.ui.text import Lines, cut_name


class FaceSize(Enum):
    """The sizes of a face, each as a width in cells and a height in rows of text."""

    SMALL = (10, 4)
    NORMAL = (14, 5)
    LARGE = (28, 10)

    def __init__(self, width: int, rows: int) -> None:
        self.width, self.rows = width, rows


class Tone(Enum):
    """The colors of a face. The gray ones are for MINDJOB, where only the card has any color."""

    COLOR = "color"
    GRAY = "gray"
    BRIGHT_GRAY = "bright gray"


GRAYS = {
    Tone.GRAY: {"#": 244, "+": 247, "-": 241, "*": 248, "m": 242, "r": 240, "t": 252, "o": 254},
    Tone.BRIGHT_GRAY: {"#": 251, "+": 253, "-": 247, "*": 249, "m": 246, "r": 243, "t": 244},
}
DARK_GRAY = 234
DARK_WITHOUT_COLORS = "@=t"
"""The letters of a picture whose pixels are left blank on a terminal without colors."""


def face(
    who: Character,
    mood: Mood = Mood.CALM,
    size: FaceSize = FaceSize.NORMAL,
    tone: Tone = Tone.COLOR,
) -> Sprite:
    return _face(who, mood, size, tone, colored=not abilities.why_no_colors())


def faces_in_a_row(names: Sequence[str], mood: Mood, size: FaceSize) -> Lines:
    """Draw these characters side by side, each above their name, for a screen without a table."""
    step = size.width + size.width // 5
    canvas = Canvas(len(names) * step, size.rows + 1)
    for at, name in enumerate(names):
        who = character(name)
        x = at * step + (step - size.width) // 2
        canvas.draw(x, 0, face(who, mood, size))
        label = (cut_name(name, size.width), ink(who.deep_color, bold=True))
        canvas.write_centered(x + size.width // 2, size.rows, label)
    return canvas.lines()


def largest_faces(names: Sequence[str], mood: Mood, room: Size) -> Lines:
    """Draw a centered row of faces, at the large size if that fits the room.

    Otherwise the faces have the normal size. If those do not fit either, return no lines.
    """
    for size in (FaceSize.LARGE, FaceSize.NORMAL):
        faces = faces_in_a_row(names, mood, size)
        if len(faces) <= room.height and widest(faces) <= room.width:
            return center_block(faces, room.width)
    return []


@lru_cache(maxsize=512)
def _face(who: Character, mood: Mood, size: FaceSize, tone: Tone, *, colored: bool) -> Sprite:
    art = who.small if size is FaceSize.SMALL else who.normal
    palette = _palette(who, tone, colored=colored)
    canvas = Canvas(size.width, size.rows)
    for (x, y), picture in (((0, 0), art.head), (art.face_at, art.moods[mood])):
        sprite = Sprite.from_art(picture, palette)
        if size is FaceSize.LARGE:
            # Smoothing alone would wear away small corners, such as pupils and a cog's teeth.
            canvas.draw(2 * x, 2 * y, sprite.scaled(2))
            canvas.draw(2 * x, 2 * y, sprite.doubled_smoothly())
        else:
            canvas.draw(x, y, sprite)
    return canvas.sprite()


def _palette(who: Character, tone: Tone, *, colored: bool) -> dict[str, int]:
    if not colored:
        return dict.fromkeys(who.colors, WHITE) | dict.fromkeys(DARK_WITHOUT_COLORS, BLACK)
    if tone is Tone.COLOR:
        return who.colors
    return {"o": WHITE, "g": WHITE, "@": DARK_GRAY, "=": DARK_GRAY} | GRAYS[tone]
