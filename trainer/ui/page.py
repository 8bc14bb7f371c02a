"""A page: a heading, a body, and at the foot the keys in force. Nothing on it is lost silently."""

import os
from collections.abc import Iterable, Sequence

from msgspec import Struct
from rich.text import Text

from trainer.terminal.size import HEIGHT, WIDTH, Size
from trainer.ui.text import BLANK, KEY, Lines, Part, cut_name, faint, line, pad_or_cut

STRICT = "TRAINER_STRICT"
"""With this set in the environment, as it is in tests, a page that overflows is an error."""
ROOM = Size(WIDTH, HEIGHT - 4)
"""The room for a page's body in the smallest window, above one row of keys."""


class Overflow(Exception):
    """A page does not fit its window."""


class Page(Struct, frozen=True):
    """What a scene shows: a heading and a body. The loop adds the legend of keys at the foot."""

    title: str
    """The start of the heading.

    With no title there is no heading, and two rows more for the body.
    """
    body: Sequence[Text]
    detail: Part = ""
    """What follows the title in the heading."""
    status: Part = ""
    """What stands at the right end of the heading."""


def heading(title: str, detail: Part = "", status: Part = "", width: int = WIDTH) -> Lines:
    """A page's first two rows: its heading, and a rule. A long detail is cut to fit the status."""
    right = line(status)
    left = pad_or_cut(line((title, KEY), "  ", detail), max(width - right.cell_len - 1, 1))
    return [line(left, " ", right), faint("─" * width)]


def with_the_player(row: Text, label: str, width: int) -> Text:
    """The row with the player's name at its end. The `label` is empty for a player alone."""
    if not label:
        return row
    name = line((f" {cut_name(label, 24)} ", f"reverse {KEY}"))
    kept = row.copy()
    kept.truncate(width - name.cell_len - 1, pad=True)
    return line(kept, " ", name)


def page_lines(page: Page, width: int = WIDTH) -> Lines:
    """A page's heading and body, for printing."""
    return [*heading(page.title, page.detail, page.status, width), *page.body]


def room_in(size: Size, keys: Lines) -> Size:
    """The room that a page of this size has for its body, between its heading and these keys."""
    return Size(size.width, size.height - 3 - len(keys))


def frame_page(page: Page, keys: Lines, size: Size) -> Lines:
    """A page and its keys as the rows of the screen. Whatever does not fit is marked as cut."""
    top = page_lines(page, size.width) if page.title else list(page.body)
    rows = size.height - 1 - len(keys)
    if len(top) != rows + 1:  # the rule above the keys gives way to one more line
        top = [*_fit_rows(top, rows), faint("─" * size.width)]
    lines = [*top, *keys]
    return [row if row.cell_len <= size.width else _cut_row(row, size.width) for row in lines]


def center_in_width(lines: Iterable[Text], width: int) -> Lines:
    """Lines that were laid out for the smallest page, in the middle of a wider one."""
    margin = " " * ((width - WIDTH) // 2)
    return [line(margin, row) if margin and row else row for row in lines]


def center_in_room(lines: Iterable[Text], room: Size) -> Lines:
    """Lines that were laid out for the smallest page, in the middle of a wider and taller one."""
    return [*[BLANK] * ((room.height - ROOM.height) // 2), *center_in_width(lines, room.width)]


def drop_blanks_to_fit(lines: Lines, rows: int) -> Lines:
    """The lines, without as many of the first blank ones as it takes to fit in these rows."""
    blanks = [at for at, row in enumerate(lines) if not row]
    dropped = set(blanks[: max(len(lines) - rows, 0)])
    return [row for at, row in enumerate(lines) if at not in dropped]


def with_foot(lines: Sequence[Text], foot: Sequence[Text], rows: int) -> Lines:
    """The lines, padded so that `foot` ends at the bottom of this many rows."""
    return drop_blanks_to_fit([*lines, *[BLANK] * (rows - len(lines) - len(foot)), *foot], rows)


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
"""A title and the lines under it: one section of rules or of details."""
