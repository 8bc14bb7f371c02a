"""Drawing the table itself, and what lies in its middle: the pile, the card, a few words.

The picture has a dark ground of its own, so it looks the same on a light theme and on a dark one.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from trainer.mindjob.answers import CardSet
from trainer.mindjob.cards import CARD_HEIGHT, CARD_ROWS, draw_card
from trainer.mindjob.rules.cards import Card
from trainer.mindjob.tabletop.layout import Layout
from trainer.ui.canvas import Canvas, ink
from trainer.ui.felt import CORNER, GRAY, PLUM, Felt, draw_felt, on_felt
from trainer.ui.playing_cards import blank_card
from trainer.ui.text import Part

WALL = 234
LIVE = GRAY
"""The table while a card can be answered or slapped, when only that card has any color."""
STOPPED = replace(GRAY, rim=137)
GOOD_NEWS, BAD_NEWS = replace(GRAY, rim=41), replace(GRAY, rim=160)
FESTIVE = PLUM

BRIGHT, QUIET = ink(231, bold=True), ink(248)
WIN, LOSS, NOTICE = ink(84, bold=True), ink(210, bold=True), ink(221, bold=True)
"""The styles of text on the table."""

ROOMY_SEAT = 14
"""The table is crowded if its seats are narrower than this."""
PILE_LAYERS = ((1, 243), (4, 241), (9, 239))
"""For each layer that shows under the top card: the fewest cards that it takes, and its gray."""


def table_canvas(layout: Layout, felt: Felt = LIVE) -> Canvas:
    """Return a new picture of the bare table, whose far edge runs behind the opponents' faces."""
    canvas = Canvas(*layout.size)
    canvas.fill(0, 0, canvas.width, canvas.height, WALL)
    row, width = layout.face_row + layout.face.rows, layout.table_width
    if layout.plates_beside:
        _draw_to_the_foot(canvas, 2 * row, width, felt)
    else:
        draw_table_behind_faces(canvas, row, width, layout.seat_width, felt)
    return canvas


def draw_table_behind_faces(
    canvas: Canvas, name_row: int, width: int, seat_width: int, felt: Felt
) -> None:
    """Draw a table for faces that have their names under them, on the cloth in `name_row`."""
    if seat_width < ROOMY_SEAT:
        # Only a straight edge shows, under the chins, so that no line runs between the faces.
        _draw_to_the_foot(canvas, 2 * name_row - 1, canvas.width + 2 * CORNER[0] + 2, felt)
    else:
        # The edge is far enough back for the names to stand clear of the round corners.
        _draw_to_the_foot(canvas, 2 * name_row - 5, width, felt)


def _draw_to_the_foot(canvas: Canvas, top: int, width: int, felt: Felt) -> None:
    """Draw a table that starts at the pixel `top`, and runs off the foot of the canvas."""
    draw_felt(canvas, (canvas.width - width) // 2, top, width, canvas.height - top + 8, felt)


def draw_open_card(
    canvas: Canvas, layout: Layout, card: Card, card_set: CardSet, cards_under: int = 0
) -> None:
    left = layout.middle_x - card_set.width // 2
    _draw_layers(canvas, layout, card_set.width, cards_under)
    draw_card(canvas, left, layout.card_row, card, card_set.palette, card_set.width)


def draw_card_place(
    canvas: Canvas, layout: Layout, width: int, notes: Sequence[Part], pile: int = 0
) -> None:
    """Draw the place where the next card will fall, with these notes in it."""
    left, top = layout.middle_x - width // 2, 2 * layout.card_row
    _draw_layers(canvas, layout, width, pile - 1)
    canvas.draw(left, top, blank_card(width, CARD_HEIGHT, 245 if pile else GRAY.marking))
    inside = GRAY.marking if pile else GRAY.cloth
    canvas.draw(left + 1, top + 1, blank_card(width - 2, CARD_HEIGHT - 2, inside))
    write_rows(canvas, layout, layout.card_row + (CARD_ROWS - len(notes)) // 2, notes)


def write_rows(canvas: Canvas, layout: Layout, first_row: int, rows: Sequence[Part]) -> None:
    """Write centered rows of text, in colors that are light enough to read on the felt."""
    for at, row in enumerate(rows):
        canvas.write_centered(layout.middle_x, first_row + at, on_felt(row, GRAY))


def _draw_layers(canvas: Canvas, layout: Layout, width: int, cards: int) -> None:
    """Draw the edges of the cards under the top one, which stick out to both sides."""
    for depth, (least, gray) in reversed(list(enumerate(PILE_LAYERS, 1))):
        if cards >= least:
            layer = blank_card(width + 4 * depth, CARD_HEIGHT - 2 * depth, gray)
            canvas.draw(layout.middle_x - layer.width // 2, 2 * layout.card_row + depth, layer)
