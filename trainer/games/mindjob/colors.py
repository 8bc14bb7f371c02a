"""The colors of the cards, by English id, and which of them may be printed on which."""

from typing import Literal, get_args

Color = Literal["red", "orange", "yellow", "green", "blue", "purple", "white"]
Ink = Color | Literal["black"]
Palette = Literal["standard", "colorblind"]

COLORS: tuple[Color, ...] = get_args(Color)
BLACK: Ink = "black"

PALETTES: dict[str, tuple[Color, ...]] = {
    "standard": ("red", "orange", "yellow", "green", "blue", "purple"),
    "colorblind": ("red", "yellow", "blue", "white"),
}

# Never paired, either way round: the ink is hard to read there, or drifts toward another color.
DOUBTFUL = [
    {"red", "orange"},
    {"red", "purple"},
    {"orange", "yellow"},
    {"green", "blue"},
    {"blue", "purple"},
    {"yellow", "white"},
]


def legible(ink: Ink, background: Color) -> bool:
    return ink != background and {ink, background} not in DOUBTFUL
