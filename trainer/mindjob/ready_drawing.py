"""The pictures on the ready screens of MINDJOB: a table's company, or example cards."""

from collections.abc import Sequence
from textwrap import wrap

from trainer.cast.characters import character
from trainer.cast.faces import FaceSize, face
from trainer.mindjob.answers import CardSet
from trainer.mindjob.cards import CARD_ROWS, SMALL_CARD_ROWS, draw_card
from trainer.mindjob.examples import Example
from trainer.mindjob.rules.settings import TableSettings
from trainer.mindjob.table.drawing import empty_table
from trainer.mindjob.tabletop.layout import WIDEST_SEAT
from trainer.mindjob.tabletop.still import HOSTS
from trainer.mindjob.tabletop.surface import WALL, draw_table_behind_faces
from trainer.terminal.size import Size
from trainer.ui.canvas import Canvas, ink
from trainer.ui.felt import PLUM, draw_felt, on_felt
from trainer.ui.pixel_letters import lettering
from trainer.ui.text import BLANK, BOLD, Lines, Part, line, pad_or_cut

WIDEST_TABLE, WIDEST_PLACE = 136, 33
WIDEST_SMALL_CARD = 18
TALL_ROOM = 30
"""From this many rows on, the example cards have big letters."""
BANNER_COLOR = 220
ROWS_OF_THE_SEATS = 9
"""The rows that the opponents may take with their names and weaknesses, and a gap below."""


def company_at_the_table(settings: TableSettings, room: Size, message: Lines) -> Lines:
    """Return the table before the deal. If there is room, the stage is named in large letters."""
    scale = 2 if room.height >= 36 else 1
    banner = lettering(f"STAGE {settings.stage}" if settings.stage else "MINDJOB", BANNER_COLOR)
    canvas = Canvas(scale * banner.width, 3 * scale)
    canvas.draw(0, 1, banner.scaled(scale))
    if scale * ROWS_OF_THE_SEATS + canvas.rows + 1 + len(message) <= room.height:
        message = [*(pad_or_cut(row, canvas.width) for row in canvas.lines()), BLANK, *message]
    return empty_table(settings, room, *(on_felt(row, PLUM) for row in message))


def example_table(
    card_set: CardSet,
    examples: Sequence[Example],
    room: Size,
    message: Lines,
    company: Sequence[str] = HOSTS,
    *,
    with_keys: bool = False,
) -> Lines:
    """Return a table with the examples in a row, each with its answer and rule, above the message.

    The company's faces are drawn only if there is room for them, and so are their names.
    `with_keys` puts the key for each answer before it.
    """
    width = min(room.width, WIDEST_TABLE)
    place_width = min((width - 4) // len(examples), WIDEST_PLACE)
    captions = _captions([example.rule for example in examples], place_width - 1)
    small = room.height < TALL_ROOM
    card_rows = SMALL_CARD_ROWS if small else CARD_ROWS - 1
    example_rows = card_rows + 2 + max(map(len, captions))
    spare = room.height - example_rows - 1 - len(message)

    seat_width = min(width // len(company), WIDEST_SEAT)
    size = _largest_face(seat_width, spare)
    canvas = Canvas(*room)
    canvas.fill(0, 0, canvas.width, canvas.height, WALL)
    if size is None:
        row = spare // 2
        draw_felt(canvas, (room.width - width) // 2, -8, width, canvas.height + 16, PLUM)
    else:
        named = spare >= size.rows + 2
        seat_rows = size.rows + 1 if named else size.rows
        gap = (spare - seat_rows) // 4
        draw_table_behind_faces(canvas, gap + size.rows, width, seat_width, PLUM)
        for x, name in zip(_middles(room, len(company), seat_width), company, strict=True):
            who = character(name)
            canvas.draw(x - size.width // 2, 2 * gap, face(who, size=size))
            if named:
                canvas.write_centered(x, gap + size.rows, (name, ink(who.color, bold=True)))
        row = 2 * gap + seat_rows + 1

    card_width = min(place_width - 4, WIDEST_SMALL_CARD) if small else place_width - 4
    middles = _middles(room, len(examples), place_width)
    for x, example, caption in zip(middles, examples, captions, strict=True):
        left, palette = x - card_width // 2, card_set.palette
        draw_card(canvas, left, row, example.card, palette, card_width, small=small, outlined=True)
        key = line(_key_cap(card_set, example.key), " ") if with_keys else ""
        canvas.write_centered(
            x, row + card_rows + 1, line(("→ ", BOLD), key, (example.spoken, BOLD))
        )
        for caption_row, words in enumerate(caption, row + card_rows + 2):
            canvas.write_centered(x, caption_row, (words, ink(PLUM.faint)))

    row += example_rows
    rows_left = room.height - row - len(message)
    row += min(rows_left, max(rows_left // 3, 1))
    for message_row, text in enumerate(message, row):
        canvas.write_centered(room.width // 2, message_row, on_felt(text, PLUM))
    return canvas.lines()


def _key_cap(card_set: CardSet, key: str) -> Part:
    """Return a key on a patch of its color, or on gray if it is the key for a swear word."""
    [binding] = [binding for binding in card_set.bindings() if binding.key == key]
    return binding.cap or (f" {key} ", "bold color(16) on color(250)")


def _captions(rules: Sequence[str], width: int) -> list[list[str]]:
    """Return the caption of each example card, as a list of rows that fit into `width`.

    If any rule is too long for one row, every rule is split after its colon, so that the captions
    look alike.
    """
    if max(map(len, rules)) <= width:
        return [[rule] for rule in rules]
    captions = []
    for rule in rules:
        rows = rule.replace(": ", ":\n").splitlines()
        captions.append(rows if max(map(len, rows)) <= width else wrap(rule, width))
    return captions


def _largest_face(seat_width: int, rows: int) -> FaceSize | None:
    """Return the largest face that fits with a free row under it, or None if no face does."""
    for size in (FaceSize.LARGE, FaceSize.NORMAL, FaceSize.SMALL):
        if size.width < seat_width and size.rows < rows:
            return size
    return None


def _middles(room: Size, places: int, place_width: int) -> list[int]:
    """Return the middle column of each place, for a row of places in the middle of the room."""
    first = (room.width - places * place_width + place_width) // 2
    return [first + at * place_width for at in range(places)]
