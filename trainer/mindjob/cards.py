"""Drawing the cards of MINDJOB."""

from collections.abc import Iterable

from rich.cells import cell_len
from rich.text import Text

from trainer.mindjob.rules.cards import Card
from trainer.mindjob.shades import card_colors
from trainer.ui.layout import outlined, within
from trainer.ui.letters import FONTS, big
from trainer.ui.text import FAINT, Lines, line

WIDEST = 76


def swatch(text: str, color: str, palette: str) -> Text:
    """A few letters on a patch of a color, such as the key for that color."""
    is_dark = color in ("purple", "red") or (color, palette) == ("blue", "standard")
    ink, background = card_colors("white" if is_dark else "black", color, palette)
    return line((f" {text} ", f"bold {ink} on {background}"))


def chip(card: Card, palette: str) -> Text:
    """A card that fits in a line of text."""
    ink, background = card_colors(card.ink, card.background, palette)
    return line((f" {card.word} ", f"bold {ink} on {background}"))


def width_for(words: Iterable[str]) -> int:
    """One width for all the cards of a game, so that size gives nothing away."""
    longest = max(map(cell_len, words), default=0)
    return max(56, min(longest * FONTS["mono9"] + 6, WIDEST))


def word_card(card: Card, palette: str, width: int, height: int) -> Lines:
    ink, edge = card_colors(card.ink, card.background, palette)
    style = f"{ink} on {edge}"
    rows = [within(row, width - 2) for row in _among(big(card.word, width - 4), height - 2)]
    if card.background in ("white", "black"):  # it would have no edge on a theme of its color
        return outlined(rows, style, f"{FAINT} on {edge}")
    inside = [line((f" {row} ", style)) for row in rows]
    return [line((f" {'▄' * (width - 2)} ", edge)), *inside, line((f" {'▀' * (width - 2)} ", edge))]


def _among(rows: list[str], height: int) -> list[str]:
    above = (height - len(rows)) // 2
    return [*[""] * above, *rows, *[""] * (height - len(rows) - above)]
