"""This module draws playing cards on a canvas: blank faces, backs, and small cards with a label."""

from functools import cache

from trainer.ui.canvas import CLEAR, Canvas, Sprite, ink

PAPER, DIM_PAPER, PRINT = 231, 250, 234
BLUE_BACK = (25, 75)
GRAY_BACK = (240, 246)
"""Each pair gives the colors of a card's back: the background, and then the pattern."""
ROUND_FROM = 9
"""A card of at least this width has round corners."""


@cache
def blank_card(width: int, height: int, paper: int = PAPER) -> Sprite:
    """Return the sprite of a blank card. The width and the height are in pixels."""
    rows = [bytes([paper]) * width] * height
    if width >= ROUND_FROM:
        rows[0] = rows[-1] = bytes([CLEAR, *[paper] * (width - 2), CLEAR])
    return Sprite(rows)


@cache
def card_back(width: int, height: int, colors: tuple[int, int] = BLUE_BACK) -> Sprite:
    """Return the sprite of a card's back, which is a white border around a pattern of diamonds."""
    ground, pattern = colors
    canvas = Canvas(width, (height + 1) // 2)
    canvas.draw(0, 0, blank_card(width, height))
    for y in range(1, height - 1):
        for x in range(1, width - 1):
            from_middle = int(abs(x - (width - 1) / 2)) + int(abs(y - (height - 1) / 2))
            canvas.fill(x, y, 1, 1, pattern if from_middle % 3 == 0 else ground)
    return Sprite(canvas.sprite().rows[:height])


def draw_small_card(
    canvas: Canvas,
    x: int,
    row: int,
    label: str,
    *,
    paper: int = PAPER,
    color: int = PRINT,
    width: int = 5,
    rows: int = 3,
) -> None:
    """Draw a card with ordinary text in its middle."""
    canvas.draw(x, 2 * row, blank_card(width, 2 * rows, paper))
    label_x = x + (width - len(label) + 1) // 2
    canvas.write(label_x, row + (rows - 1) // 2, (label, ink(color, bold=True)))
