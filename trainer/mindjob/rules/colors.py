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

INKS_ON: dict[str, dict[Color, tuple[Color, ...]]] = {
    "standard": {
        "red": ("yellow", "green", "blue"),
        "orange": ("red", "blue", "purple"),
        "yellow": ("red", "orange", "purple"),
        "green": ("red", "blue", "purple"),
        "blue": ("orange", "yellow", "green"),
        "purple": ("orange", "yellow", "green"),
    },
    "colorblind": {
        "red": ("yellow", "blue", "white"),
        "yellow": ("red", "blue"),
        "blue": ("red", "yellow", "white"),
        "white": ("red", "blue"),
    },
}
"""For each palette, the colored inks that are dealt on each background.

A pair is left out if its ink is hard to read or drifts toward another color. In the standard
palette every background has three inks and every ink has three backgrounds, so that no ink is the
best guess on any background. That balance also leaves out green and blue on yellow.
"""


def is_dealt(ink: Ink, background: Color, palette: str) -> bool:
    """Whether cards are dealt in this ink on this background. Black is dealt on every color."""
    return ink == BLACK or ink in INKS_ON[palette][background]
