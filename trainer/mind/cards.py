"""The number cards of The Mind, and the other things that lie on its table, as sprites."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from rich.text import Text

from trainer.ui.canvas import Canvas, Sprite
from trainer.ui.felt import draw_felt
from trainer.ui.pixel_letters import Font, lettering
from trainer.ui.playing_cards import DIM_PAPER, PAPER, blank_card, card_back, draw_small_card
from trainer.ui.text import BAD, Lines, line

CARD_WIDTH, CARD_HEIGHT = 18, 12
HAND_CARD_WIDTH, HAND_CARD_HEIGHT = 11, 12
"""The size of a card in the player's hand, in a window that has room for pixel digits."""
NUMBER_COLORS = (24, 25, 26, 61, 55, 91, 90, 89)
"""Numbers turn from blue to plum as they rise."""
RED_BACK = (124, 210)


class Look(NamedTuple):
    """The colors of a card's face."""

    paper: int
    ink: int


SKIPPED = Look(160, 231)
STARRED = Look(220, 234)


def look_of(card: int, *, dim: bool = False) -> Look:
    """A card's own colors. A card that cannot be played now is `dim`."""
    if card < 0:
        return Look(95, 231) if dim else Look(124, 231)
    if dim:
        return Look(DIM_PAPER, 238)
    return Look(PAPER, NUMBER_COLORS[card * len(NUMBER_COLORS) // 101])


def card_text(card: int) -> str:
    """A card in as few characters as it can take. A red one is marked as going down."""
    return f"{-card}▼" if card < 0 else str(card)


@cache
def number_card(card: int, look: Look | None = None, scale: int = 1) -> Sprite:
    """A card of the size of the pile."""
    return _face(card, look or look_of(card), CARD_WIDTH, CARD_HEIGHT, "bold").scaled(scale)


@cache
def number_card_back(*, red: bool = False, scale: int = 1) -> Sprite:
    if red:
        return card_back(CARD_WIDTH, CARD_HEIGHT, RED_BACK).scaled(scale)
    return card_back(CARD_WIDTH, CARD_HEIGHT).scaled(scale)


@cache
def hand_card(card: int, look: Look) -> Sprite:
    return _face(card, look, HAND_CARD_WIDTH, HAND_CARD_HEIGHT, "small")


def _face(card: int, look: Look, width: int, height: int, font: Font) -> Sprite:
    digits = lettering(str(abs(card)), look.ink, font)
    canvas = Canvas(width, height // 2)
    canvas.draw(0, 0, blank_card(width, height, look.paper))
    canvas.draw((width - digits.width) // 2, (height - digits.height + 1) // 2, digits)
    return canvas.sprite()


@cache
def prop(name: str, scale: int = 1) -> Sprite:
    """Return the picture of this name in `props.toml`."""
    props = _props()
    return Sprite.from_art(props["pictures"][name], props["colors"]).scaled(scale)


@cache
def _props() -> dict[str, Any]:
    return tomllib.loads(files("trainer.mind").joinpath("props.toml").read_text(encoding="utf-8"))


def short(card: int) -> Text:
    """`card_text`, in red for a red card."""
    return line((card_text(card), BAD)) if card < 0 else line(card_text(card))


def mind_example() -> Lines:
    canvas = Canvas(74, 4)
    draw_felt(canvas, 2, -8, 31, 24)
    canvas.write(5, 0, "the pile")
    canvas.write(18, 0, "your hand")
    for x, card, dim in ((6, 23, False), (16, 26, False), (23, 71, True)):
        look = look_of(card, dim=dim)
        draw_small_card(canvas, x, 1, str(card), paper=look.paper, color=look.ink, width=6)
    canvas.write(36, 1, "26 is near the pile: play it soon.")
    canvas.write(36, 2, "71 is far: then sit out a long wait.")
    return canvas.lines()


def load_numerals() -> None:
    """Draw the cards ahead of play, so that none is delayed when it first falls."""
    for card in range(101):
        number_card(card, None, 1)
