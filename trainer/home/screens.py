"""How the home menu looks: today's practice, and under it each game's standing and next game."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from trainer.progress import stage_words
from trainer.progress.game_path import GamePath
from trainer.progress.plan import Plan
from trainer.terminal.size import WIDTH, Size
from trainer.ui.layout import side_by_side, wrap
from trainer.ui.page import ROOM, center_in_width, with_foot
from trainer.ui.text import (
    ACCENT,
    BLANK,
    BOLD,
    GOOD,
    KEY,
    Lines,
    Part,
    cut_name,
    faint,
    joined,
    line,
    pad_or_cut,
)

LOGO = (
    "█▄ ▄█ ▀█▀ █▄  █ █▀▀▄    ▀▀█▀▀ █▀▀▄ ▄▀▀▄ ▀█▀ █▄  █ █▀▀▀ █▀▀▄",
    "█ ▀ █  █  █ ▀▄█ █  █      █   █▀█  █▀▀█  █  █ ▀▄█ █▀▀  █▀█ ",
    "▀   ▀ ▀▀▀ ▀   ▀ ▀▀▀       ▀   ▀  ▀ ▀  ▀ ▀▀▀ ▀   ▀ ▀▀▀▀ ▀  ▀",
)
COLUMN, NAME = 39, 16


class Item(Struct, frozen=True):
    """An entry of the home menu."""

    name: str
    act: Callable[[], object]
    note: Part
    """What stands under the menu while the pointer is at it."""
    beside: Part = ""
    game: str = ""
    """The game in whose column it stands, if any."""


def plan_in_brief(plan: Plan) -> Part:
    if not plan.open:
        return ("✓ done", GOOD) if plan.done else faint("skipped")
    minutes = max(round(sum(slot.part.minutes for slot in plan.open)), 1)
    left = " left" if len(plan.open) < len(plan.slots) else ""
    return faint(f"{minutes} min{left}")


def path_rows(title: str, path: GamePath | None) -> Lines:
    """The three rows that head a game's column. Until history is read, there is only the title."""
    if path is None:
        return [line((title.upper(), BOLD)), BLANK, BLANK]
    game = path.next_game
    return [
        line((title.upper(), BOLD), "  ", stage_words.where(path.ladder)),
        line(game.goal),
        line(faint(cut_name(f"with {game.company}", COLUMN - 3))),
    ]


def home(items: Sequence[Item], at: int, paths: dict[str, Lines], room: Size) -> Lines:
    """The body of the home menu, with the pointer at item `at`.

    `paths` has each game's `path_rows`.
    """

    def name(item: Item) -> Part:
        return (f"› {item.name}", KEY) if item is items[at] else f"  {item.name}"

    def column(game: str) -> Lines:
        entries = [
            line(pad_or_cut(name(item), NAME), faint(str(item.beside)))
            for item in items
            if item.game == game
        ]
        return [
            pad_or_cut(row, COLUMN)
            for row in (*(line("  ", row) for row in paths[game]), BLANK, *entries)
        ]

    today, *last = (item for item in items if not item.game)
    lines = [
        BLANK,
        line(name(today), "    ", today.beside),
        BLANK,
        BLANK,
        *with_foot(side_by_side(*map(column, paths), gap=0), [], 8),
        BLANK,
        joined(map(name, last), "    "),
    ]
    note = [line("  ", row) for row in wrap(items[at].note, width=WIDTH - 2)]
    lines = with_foot(lines, with_foot(note, [], 3), ROOM.height)
    spare = room.height - len(lines)
    logo = [*(line("  ", (row, ACCENT)) for row in LOGO), BLANK] if spare > len(LOGO) + 1 else []
    return center_in_width([*[BLANK] * ((spare - len(logo)) // 2), *logo, *lines], room.width)
