"""What moves while the clock is stopped: a slapping hand, traveling cards, and a win.

Each function draws one frame, for a `progress` from 0 to 1.
"""

from collections.abc import Sequence
from math import ceil
from random import Random

from trainer.cast.characters import character
from trainer.mindjob.cards import CARD_ROWS, word_width
from trainer.mindjob.rules.cards import Card
from trainer.mindjob.tabletop.layout import Layout
from trainer.mindjob.tabletop.sprites import PLAYERS_SHADES, flying_card, picture
from trainer.mindjob.tabletop.surface import NOTICE
from trainer.seats import PLAYER, Names
from trainer.ui.animation import glide, part_of
from trainer.ui.canvas import Canvas, Sprite
from trainer.ui.letters import big

Point = tuple[int, int]
LANDS_AT = 0.4
"""The share of a slap's motion after which the hand is on the card."""
FLIGHT = 0.45
"""The share of the whole motion for which each traveling card is in the air."""
CONFETTI = (197, 220, 48, 45, 213, 231)
CELLS_PER_CONFETTO = 22


def draw_slap(
    canvas: Canvas,
    layout: Layout,
    card: Card,
    card_width: int,
    seat: int,
    names: Names,
    progress: float = 1,
) -> None:
    """Draw a seat's hand, which lands on the near end of the card and leaves its word in view."""
    shades = PLAYERS_SHADES
    if seat != PLAYER:
        colors = character(names[seat]).colors
        shades = colors["#"], colors["+"], colors["-"]
    hand, start = picture("hand", shades), layout.place_of(seat)
    comes_from_the_left = start[0] < layout.middle_x - layout.face.width
    side = -1 if comes_from_the_left else 1
    burst, y = picture("burst"), layout.middle[1]
    end_of_the_word = ceil(word_width(card, card_width) / 2)
    wholly_on_screen = min(card_width // 2 + 7, layout.middle_x - hand.width // 2)
    reach = max(wholly_on_screen, end_of_the_word + hand.width // 2)
    burst_reach = max(card_width // 2 + 7, end_of_the_word + burst.width // 2)
    if reach > layout.middle_x:
        # Less than half of the hand would be on screen, so it lands on the lower corner instead.
        reach = burst_reach = layout.middle_x - burst.width // 2
        y = 2 * (layout.card_row + CARD_ROWS - 1) + burst.height // 2
    end = layout.middle_x + side * reach, y
    if progress >= LANDS_AT:
        _draw_around(canvas, (layout.middle_x + side * burst_reach, y), burst)
    # `glide` slows down toward its end. A slap speeds up, so it follows that curve backward.
    _draw_around(canvas, _between(end, start, 1 - part_of(progress, 0, LANDS_AT)), hand)


def draw_flights(canvas: Canvas, flights: Sequence[tuple[Point, Point]], progress: float) -> None:
    """Draw cards that set out one after another, each from its first point to its second."""
    for at, (start, end) in enumerate(flights):
        leaves_at = (1 - FLIGHT) * at / max(len(flights) - 1, 1)
        flown = part_of(progress, leaves_at, leaves_at + FLIGHT)
        if 0 < flown < 1 and progress < 1:
            _draw_around(canvas, _between(start, end, flown), flying_card())


def draw_confetti(canvas: Canvas, layout: Layout, progress: float) -> None:
    """Draw confetti that falls on the table, and comes to rest wherever there is no text."""
    rng = Random(0)
    rows = [
        *range(layout.call_row + 1, layout.text_row),
        *range(layout.text_row + 2, layout.player_row),
    ]
    for _ in range(canvas.width * canvas.rows // CELLS_PER_CONFETTO):
        x, y = rng.randrange(canvas.width), 2 * rng.choice(rows) + rng.randrange(2)
        start = x + rng.randint(-8, 8), y - canvas.height - rng.randrange(canvas.height)
        canvas.fill(*_between(start, (x, y), progress), 1, 1, rng.choice(CONFETTI))


def draw_trophy(canvas: Canvas, layout: Layout, words: str, cloth: int, progress: float) -> None:
    """Draw the trophy, which rises beside a few big words."""
    trophy = picture("trophy")
    letters = big(words.upper(), layout.table_width - trophy.width - 7)
    width = trophy.width + 3 + len(letters[0])
    left, top = layout.middle_x - width // 2, 2 * layout.card_row
    canvas.fill(left - 1, top, width + 2, 2 * len(letters), cloth)
    for at, row in enumerate(letters):
        canvas.write(left + trophy.width + 3, layout.card_row + at, (row, NOTICE))
    canvas.draw(left, glide(canvas.height, top, part_of(progress, 0, 0.5)), trophy)


def _between(start: Point, end: Point, progress: float) -> Point:
    return glide(start[0], end[0], progress), glide(start[1], end[1], progress)


def _draw_around(canvas: Canvas, middle: Point, sprite: Sprite) -> None:
    canvas.draw(middle[0] - sprite.width // 2, middle[1] - sprite.height // 2, sprite)
