"""A page has a heading, a body, and a legend of keys at the foot.

Whatever does not fit is marked as cut.
"""

import os
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from msgspec import Struct
from rich.text import Text

from trainer.terminal.size import HEIGHT, WIDTH, Size
from trainer.ui.text import BLANK, KEY, Lines, Part, cut_name, faint, line, pad_or_cut

if TYPE_CHECKING:
    from trainer.ui.felt import Felt

STRICT = "TRAINER_STRICT"
"""If this environment variable is set, as it is in tests, a page that overflows raises
`Overflow`.
"""
ROOM = Size(WIDTH, HEIGHT - 4)
"""A page's body has this much room in the smallest window, above one row of keys."""


class Overflow(Exception):
    """A page does not fit its window."""


TABLE = Size(WIDTH - 10, 13)
"""A body of this size, centered on the page, fits on its host's table in the smallest window."""


class Host(Struct, frozen=True):
    """A character who stands behind a page's body, which lies on a table.

    A body that is taller than `TABLE` can lose its host, and so must not depend on the remark.
    """

    name: str
    remark: str = ""
    felt: "Felt | None" = None
    """The table has these colors. None stands for gray, on which any text can be read."""
    happy: bool = False
    airy: bool = False
    """True if the body's rows are spaced apart when there is room."""


class Page(Struct, frozen=True):
    """What a scene shows: a heading and a body. The loop adds the legend of keys at the foot."""

    title: str
    """The heading starts with the title.

    A page with an empty title has no heading, and so has two more rows for its body.
    """
    body: Sequence[Text]
    detail: Part = ""
    """This text follows the title in the heading."""
    status: Part = ""
    """This text is shown at the right end of the heading."""
    host: Host | None = None
    """If there is a host, the body must be laid out for the smallest window.

    The loop then draws the host, and centers the host and the body in the real window.
    """


def heading(title: str, detail: Part = "", status: Part = "", width: int = WIDTH) -> Lines:
    """Return a page's first two rows: the heading and a horizontal line.

    A long detail is cut to leave room for the status.
    """
    right = line(status)
    left = pad_or_cut(line((title, KEY), "  ", detail), max(width - right.cell_len - 1, 1))
    return [line(left, " ", right), faint("─" * width)]


def with_the_player(row: Text, label: str, width: int) -> Text:
    """Return the row with the player's name, `label`, at its right end.

    If `label` is empty, as when nobody shares the computer, the row is returned unchanged.
    """
    if not label:
        return row
    name = line((f" {cut_name(label, 24)} ", f"reverse {KEY}"))
    kept = row.copy()
    kept.truncate(width - name.cell_len - 1, pad=True)
    return line(kept, " ", name)


def page_lines(page: Page, width: int = WIDTH) -> Lines:
    """Return a page's heading and body as lines, without a legend of keys."""
    return [*heading(page.title, page.detail, page.status, width), *page.body]


def room_in(size: Size, keys: Lines) -> Size:
    """Return the size that a page's body may have, between the heading and this legend of keys."""
    return Size(size.width, size.height - 3 - len(keys))


def frame_page(page: Page, keys: Lines, size: Size) -> Lines:
    """Return all the rows of the screen for a page and its keys.

    Whatever does not fit is marked as cut.
    """
    top = page_lines(page, size.width) if page.title else list(page.body)
    rows = size.height - 1 - len(keys)
    # A page that is one row too tall takes the place of the line above the keys.
    if len(top) != rows + 1:
        top = [*_fit_rows(top, rows), faint("─" * size.width)]
    lines = [*top, *keys]
    return [row if row.cell_len <= size.width else _cut_row(row, size.width) for row in lines]


def center_in_width(lines: Iterable[Text], width: int) -> Lines:
    """Center lines that were laid out for the smallest page within a larger width."""
    margin = " " * ((width - WIDTH) // 2)
    return [line(margin, row) if margin and row else row for row in lines]


def center_in_room(lines: Iterable[Text], room: Size) -> Lines:
    """Center lines that were laid out for the smallest page within a wider and taller room."""
    top_margin = [BLANK] * ((room.height - ROOM.height) // 2)
    return top_margin + center_in_width(lines, room.width)


def drop_blanks_to_fit(lines: Lines, rows: int) -> Lines:
    """Return the lines with blank ones removed, from the top, until they fit in `rows` rows.

    The result is still too tall if there are not enough blank lines.
    """
    blanks = [at for at, row in enumerate(lines) if not row]
    dropped = set(blanks[: max(len(lines) - rows, 0)])
    return [row for at, row in enumerate(lines) if at not in dropped]


def with_foot(lines: Sequence[Text], foot: Sequence[Text], rows: int) -> Lines:
    """Return the lines and then `foot`, with blank lines between so that they fill `rows` rows."""
    padding = [BLANK] * (rows - len(lines) - len(foot))
    return drop_blanks_to_fit([*lines, *padding, *foot], rows)


def _fit_rows(lines: Lines, rows: int) -> Lines:
    if len(lines) <= rows:
        return with_foot(lines, [], rows)
    _complain(f"{len(lines)} rows in {rows}", lines)
    return [*lines[: rows - 1], faint("… A taller window shows the rest.")]


def _cut_row(row: Text, width: int) -> Text:
    _complain(f"{row.cell_len} columns in {width}", [row])
    return pad_or_cut(row, width)


def _complain(what: str, lines: Lines) -> None:
    if os.environ.get(STRICT):
        raise Overflow("\n".join([f"{what}:", *(row.plain for row in lines)]))


Chapter = tuple[str, Lines]
"""A chapter is one section of the rules or of the details: a title and the lines under it."""
