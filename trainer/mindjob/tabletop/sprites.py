"""The small pictures on the table. The fixed ones are in `sprites.toml`."""

import tomllib
from functools import cache, lru_cache
from importlib.resources import files
from math import ceil
from typing import Any

from trainer.ui.canvas import Canvas, Sprite
from trainer.ui.playing_cards import card_back

Shades = tuple[int, int, int]
"""A main color, a lighter one and a darker one."""
PLAYERS_SHADES: Shades = (223, 230, 180)
WOOD: Shades = (137, 180, 94)
COLORED_BACK, GRAY_BACK = (162, 213), (241, 245)
"""The ground and the pattern of a card's back."""
CARD_EDGE, GRAY_CARD_EDGE = 255, 249


@cache
def _art() -> dict[str, Any]:
    path = files("trainer.mindjob.tabletop").joinpath("sprites.toml")
    return tomllib.loads(path.read_text(encoding="utf-8"))


@cache
def picture(name: str, shades: Shades = WOOD) -> Sprite:
    """Return a picture from `sprites.toml`, with its changeable colors in these shades."""
    palette = _art()["colors"] | dict(zip("#+-", shades, strict=True))
    return Sprite.from_art(_art()["pictures"][name], palette)


def flying_card() -> Sprite:
    return card_back(5, 6, COLORED_BACK)


@lru_cache(maxsize=256)
def fan(cards: int, widest: int, rows: int, *, colored: bool) -> Sprite:
    """Return a hand of overlapping cards, face down. It shows only as many cards as fit."""
    height = 2 * rows
    card_width = 7 if rows > 3 else 5
    ground, pattern = COLORED_BACK if colored else GRAY_BACK
    edge = CARD_EDGE if colored else GRAY_CARD_EDGE
    room = widest - card_width
    if 2 * (cards - 1) <= room:
        step = min(room // max(cards - 1, 1), card_width - 2)
        lefts = [step * at for at in range(cards)]
    else:
        lefts = list(range(room % 2, room + 1, 2))
    canvas = Canvas(max(lefts, default=0) + card_width, rows)
    for left in lefts:
        from_middle = 2 * left / lefts[-1] - 1 if len(lefts) > 1 else 0
        top = round((rows - 3) * from_middle**2)  # A tall hand is held in an arc.
        canvas.fill(left, top, card_width, height, edge)
        canvas.fill(left + 1, top + 1, card_width - 2, height, ground)
        canvas.fill(left + 2, top + 2, card_width - 4, height, pattern)
    return canvas.sprite()


@lru_cache(maxsize=256)
def stacks(cards: int, widest: int, rows: int, *, colored: bool) -> Sprite:
    """Return cards seen from the side, in as many stacks as they need and `widest` allows."""
    height = 2 * rows
    ground, _ = COLORED_BACK if colored else GRAY_BACK
    edge = CARD_EDGE if colored else GRAY_CARD_EDGE
    stack_width, cards_per_layer = (7, 2) if rows > 3 else (4, 3)
    layers = min(ceil(cards / cards_per_layer), height * ((widest + 1) // (stack_width + 1)))
    canvas = Canvas(ceil(layers / height) * (stack_width + 1), rows)
    for layer in range(layers):
        stack, level = divmod(layer, height)
        color = ground if level % 2 else edge
        canvas.fill(stack * (stack_width + 1), height - 1 - level, stack_width, 1, color)
    return canvas.sprite()
