"""How the home menu looks: the two games side by side, with a note on the entry in hand."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from trainer.activities import ACTIVITIES, GAME_NAMES
from trainer.home import day
from trainer.progress.figures import AnyFigures
from trainer.progress.history import History
from trainer.terminal.size import WIDTH, Size
from trainer.ui import overview, records, trends
from trainer.ui.layout import beside, centered, folded, grid, middle, wrapped
from trainer.ui.page import squeezed, with_foot
from trainer.ui.text import (
    ACCENT,
    BLANK,
    BOLD,
    GOLD,
    GOOD,
    KEY,
    Lines,
    Part,
    faint,
    joined,
    line,
    padded,
)

LOGO = (
    "█▄ ▄█ ▀█▀ █▄  █ █▀▀▄    ▀▀█▀▀ █▀▀▄ ▄▀▀▄ ▀█▀ █▄  █ █▀▀▀ █▀▀▄",
    "█ ▀ █  █  █ ▀▄█ █  █      █   █▀█  █▀▀█  █  █ ▀▄█ █▀▀  █▀█ ",
    "▀   ▀ ▀▀▀ ▀   ▀ ▀▀▀       ▀   ▀  ▀ ▀  ▀ ▀▀▀ ▀   ▀ ▀▀▀▀ ▀  ▀",
)
COMMANDS = (
    *((f"trainer {kind}", each.command.help) for kind, each in ACTIVITIES.items()),
    ("trainer stats", "Show your progress. 'trainer --help' lists the rest."),
)


class Item(Struct, frozen=True):
    name: str
    act: Callable[[], object]
    notes: Lines
    """What stands under the menu while the pointer is at it."""
    beside: Part = ""
    game: str = ""


def commands() -> Lines:
    return grid([[(command, KEY), about] for command, about in COMMANDS], "<<")


def status(history: History) -> Part:
    if not history.runs:
        return "Welcome. Press Enter for today's practice; each game offers a short lesson."
    return (overview.streak(history), f"bold {GOLD}")


def todays_state(history: History) -> Part:
    chosen = history.preferences
    if chosen and day.is_done(history, chosen):
        return ("✓ done today", GOOD)
    spent = round(day.minutes_spent(history))
    so_far = f"{spent} of " if spent else ""
    return faint(f"{so_far}{chosen.minutes} minutes" if chosen else "")


def progress(figures: AnyFigures) -> tuple[Part, Lines]:
    """What stands beside an activity, and under the menu while the pointer is at it."""
    place, group = figures.standing, figures.main_group
    gain = group and group.since_start.verdict == "improving"
    rank = line((place.rank.name if place.rank else "", GOLD), (" ▲" if gain else "", GOOD))
    notes = wrapped(line("Rank: ", records.rank(place)))
    if group and gain:
        notes.append(
            line(trends.overall(group), " than when you started  ", trends.spark(group, 20))
        )
    return rank, notes


def home(items: Sequence[Item], at: int, status: Part, advice: Lines, room: Size) -> Lines:
    def cells(item: Item) -> list[Part]:
        return [(f"› {item.name}", KEY) if item is items[at] else f"  {item.name}", item.beside]

    def column(game: str, title: str) -> Lines:
        rows = [
            [padded(name, 18), padded(rank, 14)]
            for name, rank in (cells(each) for each in items if each.game == game)
        ]
        return [line("  ", (title.upper(), BOLD)), *(line(*row) for row in rows)]

    today, *last = (cells(each) for each in items if not each.game)
    lines = [
        BLANK,
        *middle([line((row, ACCENT)) for row in LOGO]),
        centered(status),
        BLANK,
        centered(padded(joined(today), 36)),
        BLANK,
        *middle(beside(*(column(game, title) for game, title in GAME_NAMES.items()), gap=4)),
        BLANK,
        centered(joined(name for name, _ in last)),
        BLANK,
        *with_foot([centered(row) for row in items[at].notes], [], 4),
        *with_foot(middle(folded(advice, WIDTH)), [], 2),
    ]
    return squeezed(lines, room.height + 2)
