"""This module draws home: a table for each game with its next players, and entries below."""

from collections.abc import Callable, Sequence

from msgspec import Struct
from rich.text import Text

from trainer.cast.characters import Mood
from trainer.home import small_table
from trainer.home.small_table import Sitter
from trainer.progress import stage_words
from trainer.progress.ladder import Ladder
from trainer.progress.plan import Plan
from trainer.terminal.size import WIDTH, Size
from trainer.ui.canvas import Canvas
from trainer.ui.felt import Felt, on_felt
from trainer.ui.layout import wrap
from trainer.ui.menus import button
from trainer.ui.text import BOLD, GOOD, KEY, Lines, Part, cut_name, faint, joined, line

INDENT = "   "
"""A row on a table starts with this, unless the pointer is at that row."""
CLOTH_ROWS = 10
"""In the smallest window, a table has this many rows below its faces."""
FOOT_ROWS = 5
"""This many rows lie below the tables: the last entries between two gaps, and two for a note."""


class Item(Struct, frozen=True):
    """An entry of the home menu."""

    id: str
    name: str
    act: Callable[[], object]
    note: Part
    """The text that is shown under the menu while the pointer is at this entry."""
    beside: Part = ""
    """A few words to the right of the name, such as a best."""
    game: str = ""
    """The game on whose table the entry stands. It is empty for the row below the tables."""
    below: str = ""
    """A second line, such as the goal of the next game."""


class GameTable(Struct, frozen=True):
    """The content of a game's table other than its entries.

    It has only a title until the history has been read.
    """

    game: str
    title: str
    ladder: Ladder | None = None
    company: Sequence[str] = ()


def plan_in_brief(plan: Plan) -> Part:
    """Say how many minutes of today's practice are left, or that it is done or skipped."""
    if not plan.open:
        return ("✓ done", GOOD) if plan.done else faint("skipped")
    minutes = plan.whole_minutes_left
    left = " left" if len(plan.open) < len(plan.slots) else ""
    return faint(f"{minutes} min{left}")


def home(items: Sequence[Item], pointed: Item, tables: Sequence[GameTable], room: Size) -> Lines:
    """Draw the home menu. A taller window adds the logo, and a much larger one doubles the art."""
    room = Size(room.width, room.height + 1)  # Home also takes the row of the rule above the keys.
    canvas, scale = Canvas(*room), small_table.scale_for(room)
    cloth_rows = CLOTH_ROWS if scale == 1 else CLOTH_ROWS + 7
    table_rows = small_table.face_rows(scale) + cloth_rows
    spare, logo_rows = room.height - table_rows - FOOT_ROWS, 3 * scale + 1
    row = spare // 2
    if spare >= logo_rows:
        small_table.draw_logo(canvas, 2 * ((spare - logo_rows) // 2) + 1, scale)
        row = (spare + logo_rows) // 2

    lefts, width = small_table.table_places(room, len(tables), 48 if scale == 1 else 66)
    for table, x in zip(tables, lefts, strict=True):
        felt = small_table.FELTS[table.game]
        mood = Mood.HAPPY if pointed.id == f"{table.game} play" else Mood.CALM
        sitters = [Sitter(name, mood) for name in table.company]
        small_table.draw_table(canvas, x, row, Size(width, table_rows), felt, sitters, scale)
        margin = 3 if width < 48 else width // 6
        rows = _rows_on(table, items, pointed, width - 2 * margin, airy=scale > 1)
        _write_on(canvas, felt, x + margin, row + small_table.face_rows(scale) + 1, rows)

    row += table_rows + 1
    last = [_last_entry(item, item is pointed) for item in items if not item.game]
    canvas.write_centered(room.width // 2, row, joined(last, " " * scale))
    for at, words in enumerate(wrap(pointed.note, width=WIDTH)[:2]):
        canvas.write_centered(room.width // 2, row + 2 + at, words)
    return canvas.lines()


def _write_on(canvas: Canvas, felt: Felt, x: int, first_row: int, rows: Lines) -> None:
    for at, words in enumerate(rows):
        # An indent is skipped and not written, since it would cover a round corner's rim.
        indent = len(INDENT) if words.plain.startswith(INDENT) else 0
        canvas.write(x - 1 + indent, first_row + at, on_felt(words[indent:], felt))


def _rows_on(
    table: GameTable, items: Sequence[Item], pointed: Item, width: int, *, airy: bool
) -> Lines:
    """Return the text on a game's table. With `airy`, there are blank rows between the entries.

    Each row starts one column early, to leave room for the edge of the pointer.
    """
    standing: Part = ""
    to_go: Part = ""
    latest: Part = ""
    if ladder := table.ladder:
        standing = stage_words.stage_on_offer(ladder)
        to_go = stage_words.wins_to_go(ladder)
        latest = joined(map(stage_words.mark, ladder.games[-stage_words.LATEST_GAMES :]), " ")
    gap = [line()] if airy else []
    rows = [
        _spread(line(INDENT, (table.title.upper(), BOLD)), latest, width),
        *gap,
        _spread(line(INDENT, standing), to_go, width),
        line(),
    ]
    for item in items:
        if item.game != table.game:
            continue
        name = cut_name(item.name, width - 1)
        entry = button(name) if item is pointed else INDENT + name
        rows += [*gap, _spread(entry, item.beside, width)]
        if item.id == f"{table.game} play":
            rows.append(faint(INDENT + cut_name(item.below, width - 1)))
    return rows


def _spread(left: Part, right: Part, width: int) -> Text:
    """Return a row of this width, with one part at each end."""
    left, right = line(left), line(right)
    if not right:
        return left
    return line(left, " " * max(width - left.cell_len - right.cell_len, 1), right)


def _last_entry(item: Item, is_pointed: bool) -> Text:
    name: Part = (f" › {item.name} ", f"reverse {KEY}") if is_pointed else f"   {item.name} "
    if item.beside:
        return line(name, " ", item.beside)
    return line(name)
