"""This module draws a page's host, who is a character with a remark in a speech bubble.

The host stands behind a table, and the page's body is written on that table.
"""

from rich.text import Text

from trainer.cast.characters import Mood, character
from trainer.cast.faces import FaceSize, face
from trainer.terminal.size import WIDTH, Size
from trainer.ui.canvas import Canvas
from trainer.ui.felt import GRAY, Felt, draw_felt, on_felt
from trainer.ui.layout import widest, wrap
from trainer.ui.page import Host, center_in_width
from trainer.ui.text import BLANK, Lines

LARGE_FROM = Size(110, 32)
"""A room of at least this size has the large face, if the body leaves enough rows for it."""
RIM = 5
"""The text on a table keeps this many columns away from each side, because of the round corners."""
WIDEST_TABLE = {FaceSize.NORMAL: WIDTH + 2 * RIM, FaceSize.LARGE: 106}
FEWEST_CLOTH_ROWS = {FaceSize.NORMAL: 11, FaceSize.LARGE: 17}
"""A table has at least this many rows below the face, so that it never shrinks to a strip."""
REMARK_WIDTH, MOST_REMARK_ROWS = 50, 5


def with_host(host: Host, body: Lines, room: Size) -> Lines:
    """Return a body that was laid out for the smallest page, with its host, in the room's middle.

    If the body is too large for a table, the table is left out. If the body leaves no rows for
    a face either, the host is left out too.
    """
    sizes = [FaceSize.NORMAL]
    if room.width >= LARGE_FROM.width and room.height >= LARGE_FROM.height:
        sizes.insert(0, FaceSize.LARGE)
    for size in sizes:
        # A table also takes the row of the line above the keys, and keeps two rows free of text.
        free_rows = room.height + 1 - size.rows - 2
        if len(body) <= free_rows and _clears_the_rim(body, room.width):
            if host.airy and 2 * len(body) < free_rows:
                body = _double_spaced(body)
            return _at_a_table(host, size, body, Size(room.width, room.height + 1))

    lines = center_in_width(body, room.width)
    if FaceSize.SMALL.rows + 1 + len(body) <= room.height:
        canvas = Canvas(room.width, FaceSize.SMALL.rows + 1)
        _draw_host(canvas, host, FaceSize.SMALL, (room.width - WIDTH) // 2 + RIM, 0)
        lines = [*canvas.lines(), *lines]
    return [*[BLANK] * ((room.height - len(lines)) // 2), *lines]


def _clears_the_rim(body: Lines, width: int) -> bool:
    """Return whether the body's text fits on a table in a room of this width."""
    indent = min((_indent_of(row) for row in body if row.plain.strip()), default=RIM)
    margin = (width - WIDTH) // 2
    return margin + indent >= RIM and margin + widest(body) <= width - RIM


def _indent_of(row: Text) -> int:
    """Count the blanks at the start of a row. A blank with a style may be part of a picture."""
    blanks = len(row.plain) - len(row.plain.lstrip(" "))
    return min([blanks, *(span.start for span in row.spans)])


def _double_spaced(body: Lines) -> Lines:
    spaced = []
    for row in body:
        spaced += [row, BLANK]
    return spaced[:-1]


def _at_a_table(host: Host, size: FaceSize, body: Lines, room: Size) -> Lines:
    canvas, felt = Canvas(*room), host.felt or GRAY
    cloth_rows = min(max(len(body) + 4, FEWEST_CLOTH_ROWS[size]), room.height - size.rows)
    face_row = (room.height - size.rows - cloth_rows) // 2
    cloth_row = face_row + size.rows
    width = min(room.width, WIDEST_TABLE[size])
    left = (room.width - width) // 2
    overlap = _overlap(size)
    draw_felt(canvas, left, 2 * cloth_row - overlap, width, 2 * cloth_rows + overlap, felt)
    _draw_host(canvas, host, size, left + RIM + 2, face_row)
    _write_body(canvas, body, cloth_row + (cloth_rows - len(body)) // 2, felt)
    return canvas.lines()


def _write_body(canvas: Canvas, body: Lines, first_row: int, felt: Felt) -> None:
    for row, words in enumerate(body, first_row):
        # An indent is skipped and not written, since it would cover a round corner's rim.
        indent = _indent_of(words)
        canvas.write((canvas.width - WIDTH) // 2 + indent, row, on_felt(words[indent:], felt))


def _draw_host(canvas: Canvas, host: Host, size: FaceSize, x: int, row: int) -> None:
    who = character(host.name)
    canvas.draw(x, 2 * row, face(who, Mood.HAPPY if host.happy else Mood.CALM, size))
    if host.remark:
        remark = wrap(host.remark, width=REMARK_WIDTH)[:MOST_REMARK_ROWS]
        # The bubble stays above the table's edge if it can, with a border if there is room.
        rows_above = size.rows - _overlap(size) // 2
        has_a_border = len(remark) + 2 <= rows_above
        row += max(rows_above - 1 - len(remark), 0)
        _draw_bubble(canvas, who.color, remark, x + size.width + 2, row, has_a_border=has_a_border)


def _overlap(size: FaceSize) -> int:
    """Return how many pixels of a face's height are in front of the table."""
    return 4 * size.rows // FaceSize.NORMAL.rows


def _draw_bubble(
    canvas: Canvas, color: int, remark: Lines, x: int, row: int, *, has_a_border: bool
) -> None:
    """Draw a speech bubble, with its tail to the left of column `x`."""
    width, height = widest(remark) + 4, 2 * len(remark)
    if has_a_border:
        canvas.fill(x + 1, 2 * row - 1, width - 2, height + 2, color)
    canvas.fill(x, 2 * row, width, height, color)
    canvas.fill(x - 1, 2 * row + height - 1, 1, 1, color)
    for at, words in enumerate(remark):
        canvas.write(x + 2, row + at, words)
