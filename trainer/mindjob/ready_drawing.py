"""The pictures on the ready screens of MINDJOB: a table's company, or example cards."""

from collections.abc import Sequence

from trainer.cast.characters import character
from trainer.cast.faces import FaceSize, face
from trainer.mindjob.answers import CardSet
from trainer.mindjob.cards import card_shades
from trainer.mindjob.examples import Example
from trainer.mindjob.rules.settings import TableSettings
from trainer.mindjob.table.drawing import empty_table
from trainer.mindjob.tabletop.surface import WALL
from trainer.seats import CAST
from trainer.terminal.size import Size
from trainer.ui import letters
from trainer.ui.canvas import Canvas, ink
from trainer.ui.felt import PLUM, draw_felt, on_felt
from trainer.ui.layout import side_by_side, within, wrap
from trainer.ui.pixel_letters import lettering
from trainer.ui.playing_cards import blank_card
from trainer.ui.text import BLANK, BOLD, Lines, cut_name, line, pad_or_cut

WIDEST_TABLE, WIDEST_PLACE = 136, 33
HOSTS = CAST[:3]
SMALL_CARD = 16
BANNER_COLOR = 220
ROWS_OF_THE_SEATS = 9
"""The rows that the opponents may take with their names and weaknesses, and a gap below."""
EDGE = 244
"""The color of the line around a card, without which a dark card would be lost on the cloth."""


def company_at_the_table(settings: TableSettings, room: Size, message: Lines) -> Lines:
    """The opponents before the deal. If there is room, the stage stands in large letters."""
    scale = 2 if room.height >= 36 else 1
    banner = lettering(f"STAGE {settings.stage}" if settings.stage else "MINDJOB", BANNER_COLOR)
    canvas = Canvas(scale * banner.width, 3 * scale)
    canvas.draw(0, 1, banner.scaled(scale))
    if scale * ROWS_OF_THE_SEATS + canvas.rows + 1 + len(message) <= room.height:
        message = [*(pad_or_cut(row, canvas.width) for row in canvas.lines()), BLANK, *message]
    return empty_table(settings, room, *(on_felt(row, PLUM) for row in message))


def example_cards(card_set: CardSet, examples: Sequence[Example]) -> Lines:
    """Small cards side by side, each above its answer, as lines for a table's message."""
    blocks = []
    for example in examples:
        card = example.card
        color, paper = card_shades(card.ink, card.background, card_set.palette)
        style = f"{ink(color, bold=True)} on color({paper})"
        word, answer = (cut_name(text, SMALL_CARD - 2) for text in (card.word, example.spoken))
        rows = [line((within(text, SMALL_CARD), style)) for text in ("", word, "")]
        blocks.append([*rows, line((within(f"→ {answer}", SMALL_CARD), BOLD))])
    return side_by_side(*blocks, gap=3)


def example_table(
    card_set: CardSet, examples: Sequence[Example], room: Size, message: Lines
) -> Lines:
    """The examples in a row, above the message. The hosts come only if there is room for them."""
    canvas = Canvas(*room)
    canvas.fill(0, 0, canvas.width, canvas.height, WALL)
    width = min(room.width, WIDEST_TABLE)
    place_width = min((width - 4) // len(examples), WIDEST_PLACE)
    captions = [wrap(example.rule, width=place_width - 1) for example in examples]
    card_rows = letters.ROWS if room.height >= 30 else 3
    rows = card_rows + 2 + max(map(len, captions)) + 1 + len(message)

    sizes = [size for size in FaceSize if size.rows + 1 + rows <= room.height]
    size = max(
        (size for size in sizes if len(HOSTS) * size.width < width - 8),
        key=lambda size: size.rows,
        default=None,
    )
    face_rows = size.rows if size else 0
    gap = max(room.height - rows - face_rows, 0) // 4
    top = 2 * gap + 6 * face_rows // 5 if size else -8
    draw_felt(canvas, (room.width - width) // 2, top, width, canvas.height + 16, PLUM)
    if size:
        for at, name in enumerate(HOSTS):
            middle_x = room.width // 2 + (at - 1) * (width // 3 - 2)
            canvas.draw(middle_x - size.width // 2, 2 * gap, face(character(name), size=size))

    row = face_rows + 2 * gap + 1
    left = (room.width - len(examples) * place_width) // 2
    for at, (example, caption) in enumerate(zip(examples, captions, strict=True)):
        middle_x = left + at * place_width + place_width // 2
        _draw_card(canvas, middle_x, row, Size(place_width - 4, card_rows), example, card_set)
        canvas.write_centered(middle_x, row + card_rows + 1, (f"→ {example.spoken}", BOLD))
        for below, words in enumerate(caption, row + card_rows + 2):
            canvas.write_centered(middle_x, below, (words.plain, ink(PLUM.faint)))
    first_row = min(row + rows - len(message) + gap // 2, room.height - len(message))
    for at, words in enumerate(message):
        canvas.write_centered(room.width // 2, first_row + at, on_felt(words, PLUM))
    return canvas.lines()


def _draw_card(
    canvas: Canvas, middle_x: int, row: int, size: Size, example: Example, card_set: CardSet
) -> None:
    card, left = example.card, middle_x - size.width // 2
    color, paper = card_shades(card.ink, card.background, card_set.palette)
    canvas.draw(left - 1, 2 * row - 1, blank_card(size.width + 2, 2 * size.height + 2, EDGE))
    canvas.draw(left, 2 * row, blank_card(size.width, 2 * size.height, paper))
    if size.height < letters.ROWS:
        word = cut_name(card.word, size.width)
        canvas.write_centered(middle_x, row + size.height // 2, (word, ink(color, bold=True)))
        return
    for at, piece in enumerate(letters.big(card.word, size.width - 2)):
        if piece.strip():
            canvas.write_centered(middle_x, row + at, (piece, ink(color)))
