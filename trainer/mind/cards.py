"""The number cards of The Mind, and the other things that lie on its table, as sprites."""

import tomllib
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any

from msgspec import Struct
from rich.text import Text

from trainer.ui.canvas import Canvas, Sprite
from trainer.ui.felt import draw_felt
from trainer.ui.pixel_letters import Font, lettering
from trainer.ui.playing_cards import DIM_PAPER, PAPER, blank_card, card_back, draw_small_card
from trainer.ui.text import BAD, Lines, Part, line

CARD_WIDTH, CARD_HEIGHT = 18, 12
"""The size of a card on the pile, in pixels."""
HAND_CARD_WIDTH, HAND_CARD_HEIGHT = 11, 12
"""The size of a card in the player's hand, in a window that has room for pixel digits."""
NUMBER_COLORS = (24, 25, 26, 61, 55, 91, 90, 89)
"""Numbers turn from blue to plum as they rise."""
RED_BACK = (124, 210)


class Look(Struct, frozen=True):
    """The colors of a card's face."""

    paper: int
    ink: int


class LaidCard(Struct, frozen=True):
    """A card that lies face up on the table, outside the piles."""

    card: int
    look: Look
    from_seat: int | None = None
    """The seat that the card is coming from, if it has only just been laid down."""
    notes: Sequence[Part] = ()
    """These are alternative captions for a card in a spread. The first one that fits is shown."""


SKIPPED = Look(160, 231)
STARRED = Look(220, 234)


def look_of(card: int, *, dim: bool = False) -> Look:
    """Return a card's usual colors. `dim` is for a card that cannot be played now.

    A negative card is a red one, in Extreme.
    """
    if card < 0:
        return Look(95, 231) if dim else Look(124, 231)
    if dim:
        return Look(DIM_PAPER, 238)
    return Look(PAPER, NUMBER_COLORS[card * len(NUMBER_COLORS) // 101])


def card_text(card: int) -> str:
    """Return a card's shortest label, such as "47", or "47▼" for a red card."""
    return f"{-card}▼" if card < 0 else str(card)


@cache
def number_card(card: int, look: Look | None = None, scale: int = 1) -> Sprite:
    """Return the face of a card, at the size of the pile."""
    return _face(card, look or look_of(card), CARD_WIDTH, CARD_HEIGHT, "bold").scaled(scale)


@cache
def number_card_back(*, red: bool = False, scale: int = 1) -> Sprite:
    if red:
        return card_back(CARD_WIDTH, CARD_HEIGHT, RED_BACK).scaled(scale)
    return card_back(CARD_WIDTH, CARD_HEIGHT).scaled(scale)


@cache
def _hand_card(card: int, look: Look) -> Sprite:
    return _face(card, look, HAND_CARD_WIDTH, HAND_CARD_HEIGHT, "small")


def _face(card: int, look: Look, width: int, height: int, font: Font) -> Sprite:
    digits = lettering(str(abs(card)), look.ink, font)
    canvas = Canvas(width, height // 2)
    canvas.draw(0, 0, blank_card(width, height, look.paper))
    canvas.draw((width - digits.width) // 2, (height - digits.height + 1) // 2, digits)
    return canvas.sprite()


def draw_card(
    canvas: Canvas, x: int, row: int, card: int, look: Look, width: int, rows: int
) -> None:
    """Draw a card face up. It has pixel digits at `HAND_CARD_WIDTH`, or else ordinary text."""
    if width == HAND_CARD_WIDTH:
        canvas.draw(x, 2 * row, _hand_card(card, look))
        if card < 0:
            canvas.write(x + width // 2, row + rows - 1, "▼")
    else:
        text = card_text(card)
        draw_small_card(
            canvas, x, row, text, paper=look.paper, color=look.ink, width=width, rows=rows
        )


def draw_turning_card(
    canvas: Canvas, x: int, y: int, laid: LaidCard, width: int, rows: int, turned: float
) -> None:
    """Draw a card that is face down when `turned` is 0, and face up when it is 1."""
    if turned >= 1:
        draw_card(canvas, x, y // 2, laid.card, laid.look, width, rows)
        return
    narrow = max(round(width * abs(1 - 2 * turned)), 1)
    x += (width - narrow) // 2
    if turned < 0.5:
        canvas.draw(x, y, card_back(width, 2 * rows).squeezed(narrow))
    else:
        canvas.fill(x, y, narrow, 2 * rows, laid.look.paper)


@cache
def prop(name: str, scale: int = 1) -> Sprite:
    """Return the picture of this name in `props.toml`."""
    props = _props()
    return Sprite.from_art(props["pictures"][name], props["colors"]).scaled(scale)


@cache
def _props() -> dict[str, Any]:
    return tomllib.loads(files("trainer.mind").joinpath("props.toml").read_text(encoding="utf-8"))


def short(card: int) -> Text:
    """Return a card's shortest label, in red for a red card."""
    return line((card_text(card), BAD)) if card < 0 else line(card_text(card))


def mind_example() -> Lines:
    """Draw the example in the rules: a pile and a hand, with a comment on each card."""
    canvas = Canvas(74, 5)  # The last row keeps the white cards apart from a light background.
    draw_felt(canvas, 2, -8, 31, 24)
    canvas.write(5, 0, "the pile")
    canvas.write(18, 0, "your hand")
    for x, card, dim in ((6, 23, False), (16, 26, False), (23, 71, True)):
        draw_card(canvas, x, 1, card, look_of(card, dim=dim), width=6, rows=3)
    canvas.write(36, 1, "26 is near the pile: play it soon.")
    canvas.write(36, 2, "71 is far: then sit out a long wait.")
    return canvas.lines()


def load_numerals() -> None:
    """Draw the cards ahead of play, so that none is delayed when it first falls."""
    for card in range(101):
        number_card(card, None, 1)
