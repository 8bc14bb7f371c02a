"""What the home menu says beside and under its entries."""

from trainer.activities import ACTIVITIES
from trainer.activities.mind.game.figures import MindRun
from trainer.progress.figures import AnyFigures
from trainer.progress.history import History
from trainer.ui import overview, records, trends
from trainer.ui.layout import grid, wrapped
from trainer.ui.text import GOLD, GOOD, KEY, Lines, Part, faint, line

LOGO = (
    "█▄ ▄█ ▀█▀ █▄  █ █▀▀▄    ▀▀█▀▀ █▀▀▄ ▄▀▀▄ ▀█▀ █▄  █ █▀▀▀ █▀▀▄",
    "█ ▀ █  █  █ ▀▄█ █  █      █   █▀█  █▀▀█  █  █ ▀▄█ █▀▀  █▀█ ",
    "▀   ▀ ▀▀▀ ▀   ▀ ▀▀▀       ▀   ▀  ▀ ▀  ▀ ▀▀▀ ▀   ▀ ▀▀▀▀ ▀  ▀",
)
COMMANDS = (
    *((f"trainer {kind}", each.command.help) for kind, each in ACTIVITIES.items()),
    ("trainer stats", "Show your progress. 'trainer --help' lists the rest."),
)


def commands() -> Lines:
    return grid([[(command, KEY), about] for command, about in COMMANDS], "<<")


def status(history: History) -> Part:
    if not history.runs:
        return "Welcome. Press Enter for today's practice; each game offers a short lesson."
    return (overview.streak(history), f"bold {GOLD}")


def todays_state(history: History) -> Part:
    today = [run for run in history.runs if run.day == history.today and run.daily]
    done = any(isinstance(run, MindRun) and run.completed for run in today)
    return ("✓ done today", GOOD) if done else faint("5 minutes")


def progress_cells(figures: AnyFigures) -> list[Part]:
    """What stands beside an activity on the menu."""
    place, group = figures.standing, figures.main_group
    ranks = line((f"{place.rank.name} ", GOLD)) if place.rank else line()
    if place.next:
        ranks = line(ranks, faint(f"{'→' if place.rank else 'first rank:'} {place.next.name}"))
    if group is None:
        return [ranks]
    return [ranks, trends.spark(group, 12), trends.VERDICTS[group.trend.verdict]]


def progress_notes(figures: AnyFigures) -> Lines:
    """What stands under the menu while the pointer is at an activity."""
    notes = wrapped(line("Rank: ", records.rank(figures.standing)))
    if (group := figures.main_group) and group.days:
        notes.append(faint(f"The bars show {group.measure.full_name}, by day. Lower is better."))
    return notes
