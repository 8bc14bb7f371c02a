"""Drawing the cards of MINDJOB."""

from collections.abc import Iterable

from rich.cells import cell_len
from rich.text import Text

from trainer.games.mindjob.cards import Card
from trainer.ui.cards import outlined, within
from trainer.ui.letters import FONTS, big
from trainer.ui.text import FAINT, Lines, line

CUBE = {"red": 196, "orange": 208, "yellow": 226, "green": 34, "blue": 33, "purple": 129}
"""The index of each color in the terminal's 256-color palette."""
CUBE |= {"white": 231, "black": 16}
COLORBLIND_RED = 160
SHADES = {
    ("red", "green"): 160,
    ("red", "blue"): 124,
    ("orange", "green"): 214,
    ("orange", "blue"): 214,
    ("green", "red"): 46,
    ("green", "orange"): 28,
    ("green", "purple"): 40,
    ("blue", "red"): 21,
    ("blue", "orange"): 27,
    ("purple", "green"): 92,
}
"""A lighter or darker shade of an ink, for a background that is about as bright as it is."""
COLORBLIND_SHADES = {("blue", "red"): 39}
"""A lighter blue on red, because red looks dark to many who use the colorblind palette."""

WIDEST = 76


def shade(color: str, palette: str) -> str:
    darker = (color, palette) == ("red", "colorblind")
    return f"color({COLORBLIND_RED if darker else CUBE[color]})"


def swatch(text: str, color: str, palette: str) -> Text:
    ink = "white" if color in ("purple", "red", "blue") else "black"
    return line((f" {text} ", f"bold {shade(ink, palette)} on {shade(color, palette)}"))


def _style(card: Card, palette: str) -> str:
    inks = SHADES | COLORBLIND_SHADES if palette == "colorblind" else SHADES
    special = inks.get((card.ink, card.background))
    ink = f"color({special})" if special else shade(card.ink, palette)
    return f"{ink} on {shade(card.background, palette)}"


def chip(card: Card, palette: str) -> Text:
    """A card that fits in a line of text."""
    return line((f" {card.word} ", f"bold {_style(card, palette)}"))


def width_for(words: Iterable[str]) -> int:
    """One width for all the cards of a game, so that size gives nothing away."""
    longest = max(map(cell_len, words), default=0)
    return max(56, min(longest * FONTS["mono9"] + 6, WIDEST))


def word_card(card: Card, palette: str, width: int, height: int) -> Lines:
    style, edge = _style(card, palette), shade(card.background, palette)
    rows = [within(row, width - 2) for row in _among(big(card.word, width - 4), height - 2)]
    if card.background in ("white", "black"):  # it would have no edge on a theme of its color
        return outlined(rows, style, f"{FAINT} on {edge}")
    inside = [line((f" {row} ", style)) for row in rows]
    return [line((f" {'▄' * (width - 2)} ", edge)), *inside, line((f" {'▀' * (width - 2)} ", edge))]


def _among(rows: list[str], height: int) -> list[str]:
    above = (height - len(rows)) // 2
    return [*[""] * above, *rows, *[""] * (height - len(rows) - above)]
