"""The shades in which MINDJOB's colors are drawn, as indexes of the terminal's 256 colors.

A word is legible only if its ink is much lighter or much darker than its background. A background
has one shade whatever ink is dealt on it, since a second shade would give the ink away. So it is
the ink that is made lighter or darker where it has to be, and it always keeps its hue.
"""

USUAL = {
    "red": 196,
    "orange": 208,
    "yellow": 226,
    "green": 34,
    "blue": 33,
    "purple": 129,
    "white": 231,
    "black": 16,
}
"""The shade of each color, unless one of the tables below has another."""

BACKGROUNDS = {
    "standard": {"green": 40, "blue": 26, "purple": 92},
    "colorblind": {"red": 124, "blue": 39},
}

INKS = {
    "standard": {
        ("red", "orange"): 124,
        ("red", "green"): 160,
        ("red", "blue"): 124,
        ("green", "red"): 46,
        ("green", "orange"): 22,
        ("green", "blue"): 40,
        ("green", "purple"): 40,
        ("blue", "red"): 20,
        ("blue", "orange"): 21,
        ("blue", "green"): 21,
        ("purple", "orange"): 92,
        ("purple", "green"): 92,
    },
    "colorblind": {
        ("red", "yellow"): 160,
        ("red", "blue"): 124,
        ("red", "white"): 160,
        ("red", "black"): 160,
        ("blue", "red"): 39,
    },
}
"""The shade of an ink on a background. The keys are (ink, background)."""

BACKGROUNDS_OF_OLD_CARDS = {("red", "blue"): 39, ("orange", "green"): 22, ("yellow", "green"): 28}
"""Backgrounds for standard cards that are not dealt any more, and need a shade of their own.

Saved sessions have such cards, and they appear in reviews and when mistakes are practiced.
"""


def card_colors(ink: str, background: str, palette: str) -> tuple[str, str]:
    """The terminal's colors for a card's ink and its background, as they are written in a style."""
    pair = (ink, background)
    ink_shade = INKS[palette].get(pair, USUAL[ink])
    background_shade = BACKGROUNDS[palette].get(background, USUAL[background])
    if palette == "standard":
        background_shade = BACKGROUNDS_OF_OLD_CARDS.get(pair, background_shade)
    return f"color({ink_shade})", f"color({background_shade})"
