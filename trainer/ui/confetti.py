"""This module draws the confetti that celebrates a win."""

from random import Random

from trainer.ui.canvas import Canvas

COLORS = (220, 204, 120, 81, 213, 231, 208)


def draw_confetti(canvas: Canvas, progress: float, pieces: int) -> None:
    """Draw one frame of confetti thrown from the two lower corners.

    At progress 1, none is in view.
    """
    rng = Random(pieces)
    for piece in range(pieces):
        delay, reach, height = rng.uniform(0, 0.3), rng.uniform(0.1, 0.9), rng.uniform(0.5, 1.1)
        flight = (progress - delay) / 0.7
        if 0 < flight < 1:
            x = round(reach * flight * canvas.width)
            if piece % 2:
                x = canvas.width - x
            y = round(canvas.height * (1 - 4 * height * flight * (1 - flight)))
            width = 1 + round(flight * 9 + piece) % 2  # A changing width looks like tumbling.
            canvas.fill(x, y, width, 1, COLORS[piece % len(COLORS)])
