"""Drawing the cards of MINDJOB, in shades of the terminal's 256 colors.

A word is legible only if its ink is much lighter or much darker than its background. A background
has one shade whatever ink is dealt on it, since a second shade would give the ink away. So it is
the ink that is made lighter or darker where it has to be, and it always keeps its hue.
"""

from collections.abc import Iterable

from rich.cells import cell_len
from rich.text import Text

from trainer.mindjob.rules.cards import BLACK, Card
from trainer.ui.canvas import Canvas
from trainer.ui.letters import FONTS, big
from trainer.ui.playing_cards import blank_card
from trainer.ui.text import Lines, cut_name, line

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


def card_shades(ink: str, background: str, palette: str) -> tuple[int, int]:
    """Return the numbers of the terminal's colors for a card's ink and its background."""
    pair = (ink, background)
    ink_shade = INKS[palette].get(pair, USUAL[ink])
    background_shade = BACKGROUNDS[palette].get(background, USUAL[background])
    if palette == "standard":
        background_shade = BACKGROUNDS_OF_OLD_CARDS.get(pair, background_shade)
    return ink_shade, background_shade


def card_colors(ink: str, background: str, palette: str) -> tuple[str, str]:
    """Return the colors of a card's ink and its background, as they are written in a style."""
    ink_shade, background_shade = card_shades(ink, background, palette)
    return f"color({ink_shade})", f"color({background_shade})"


NARROWEST, WIDEST = 56, 76
CARD_HEIGHT, CARD_ROWS = 15, 8
"""The height of a card on the table, in pixels and in the rows of text that it touches."""
CARD_MARGIN = 2
"""At least this many columns are free at each end of the word on a card."""
SMALL_CARD_ROWS = 3
OUTLINE = 244


def swatch(text: str, color: str, palette: str) -> Text:
    """Return a few letters on a patch of a color, such as the key for that color."""
    is_dark = color in ("purple", "red") or (color, palette) == ("blue", "standard")
    ink, background = card_colors("white" if is_dark else "black", color, palette)
    # On a light theme, a white patch would have no edge without the brackets.
    patch = f"[{text}]" if color == "white" else f" {text} "
    return line((patch, f"bold {ink} on {background}"))


def chip(card: Card, palette: str) -> Text:
    """Return a card's word in its colors, to stand in a line of text."""
    ink, background = card_colors(card.ink, card.background, palette)
    return line((f" {card.word} ", f"bold {ink} on {background}"))


def width_for(words: Iterable[str]) -> int:
    """Return one width for all the cards of a game, so that a card's size gives nothing away."""
    longest = max(map(cell_len, words), default=0)
    return max(NARROWEST, min(longest * FONTS["mono9"] + 6, WIDEST))


def word_width(card: Card, width: int) -> int:
    """Return the columns that the word takes in big letters, on a card of this width."""
    return max(map(cell_len, big(card.word, width - 2 * CARD_MARGIN)))


def draw_card(
    canvas: Canvas,
    x: int,
    row: int,
    card: Card,
    palette: str,
    width: int,
    *,
    small: bool = False,
    outlined: bool = False,
) -> None:
    """Draw a card with its top left corner at this column and row.

    A `small` card has its word in ordinary letters. An `outlined` card has a gray line around it,
    one pixel outside its size. A black card always has that line, or the dark felt would hide it.
    """
    ink, paper = card_shades(card.ink, card.background, palette)
    style = f"color({ink}) on color({paper})"
    if small:
        height, style = 2 * SMALL_CARD_ROWS, f"bold {style}"
        word_rows = ["", cut_name(card.word, width)]
    else:
        height = CARD_HEIGHT
        word_rows = big(card.word, width - 2 * CARD_MARGIN)
    if outlined or card.background == BLACK:
        canvas.draw(x - 1, 2 * row - 1, blank_card(width + 2, height + 2, OUTLINE))
    canvas.draw(x, 2 * row, blank_card(width, height, paper))
    for at, letters in enumerate(word_rows):
        if letters.strip():
            canvas.write(x + (width - cell_len(letters)) // 2, row + at, (letters, style))


def card_lines(card: Card, palette: str, width: int) -> Lines:
    """Return a card as lines for a page of text. The outline makes them two columns wider."""
    canvas = Canvas(width + 2, CARD_ROWS + 1)
    draw_card(canvas, 1, 1, card, palette, width, outlined=True)
    return canvas.lines()
