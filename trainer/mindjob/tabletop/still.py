"""A still picture of one card on the table, with text under it, for lessons and reviews."""

from collections.abc import Sequence

from msgspec.structs import replace

from trainer.cast.characters import Mood
from trainer.mindjob.answers import CardSet
from trainer.mindjob.rules.cards import Card
from trainer.mindjob.tabletop import surface
from trainer.mindjob.tabletop.layout import TALL, lay_out
from trainer.mindjob.tabletop.motion import draw_slap
from trainer.mindjob.tabletop.seats import SeatLook, draw_opponents
from trainer.seats import CAST, NAMES, PLAYER
from trainer.terminal.size import WIDTH, Size
from trainer.ui.felt import Felt
from trainer.ui.layout import wrap_wide_lines
from trainer.ui.text import Lines, Part

HOSTS = CAST[:3]
"""The characters who sit at the table when there is no game with a company of its own."""
TEXT_WIDTH = WIDTH - 4
"""The widest line that stays clear of the rim of the smallest table."""


def hosts(mood: Mood) -> list[SeatLook]:
    return [SeatLook(name, mood=mood) for name in HOSTS]


def still_table(
    room: Size,
    card_set: CardSet,
    card: Card,
    opponents: Sequence[SeatLook],
    text: Lines,
    *,
    felt: Felt = surface.STOPPED,
    above: Part = "",
    slapper: int | None = None,
) -> Lines:
    """Return the body of a page that shows this card, with the text centered under it.

    `above` stands in the row over the card, and `slapper` is the seat whose hand lies on the card.
    If the text is too long for the room, the opponents are left out, and then the card too.
    """
    rows = room.height + 1  # The picture also takes the row of the rule above the keys.
    text = wrap_wide_lines(text, TEXT_WIDTH)
    # In a short room the calls get no row of their own, and stand in the row over the card.
    layout = lay_out(Size(room.width, rows), len(opponents), with_hands=False, watching=rows < TALL)
    end_of_text = layout.text_row + len(text)
    if end_of_text <= rows:
        first_row = 0
    elif end_of_text - (layout.card_row - 1) <= rows:
        first_row = layout.card_row - 1
    else:
        first_row = layout.text_row
    last_row = max(first_row + rows, end_of_text)

    canvas = surface.table_canvas(replace(layout, size=Size(room.width, last_row)), felt)
    draw_opponents(canvas, layout, opponents, colored=True)
    surface.draw_open_card(canvas, layout, card, card_set)
    if slapper is not None:
        names = (NAMES[PLAYER], *(look.name for look in opponents))
        draw_slap(canvas, layout, card, card_set.width, slapper, names)
    surface.write_rows(canvas, layout, layout.card_row - 1, [above])
    surface.write_rows(canvas, layout, layout.text_row, text)
    return canvas.lines()[first_row:]
