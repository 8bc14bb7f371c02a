"""`trainer stats GAME`: one game on one screen."""

from collections.abc import Callable
from typing import Any, NamedTuple

from trainer.errors import Refusal
from trainer.progress.groups import Group
from trainer.progress.history import History
from trainer.terminal.painter import HEIGHT
from trainer.ui import layout, records, trends
from trainer.ui.layout import beside, labeled
from trainer.ui.overview import advice, nothing_yet
from trainer.ui.text import BLANK, Lines, faint, joined
from trainer.ui.words import count_of

CHART = (42, 8)


class Details(NamedTuple):
    """What an activity adds to the stats of a group."""

    beside_chart: Lines
    under_trend: Lines


def of_activity(
    history: History, kind: str, details_of: Callable[[Any, Group[Any]], Details], number: int = 1
) -> Lines:
    """`number` counts the groups of comparable settings from 1, the most practiced lately."""
    figures = history.figures[kind]
    groups, title = figures.groups, figures.title.upper()
    sessions = count_of(len(figures.runs), "session")
    rank = labeled("Rank", records.rank(figures.standing))
    step = advice(figures.next_step())
    if not groups:
        return [
            *layout.heading(title, faint(sessions)),
            *rank,
            BLANK,
            *nothing_yet(history, figures.next_step()),
        ]
    if number > len(groups):
        raise Refusal(f"There is no group {number}: {kind} has {count_of(len(groups), 'group')}.")
    group = groups[number - 1]
    share = count_of(len(group.runs), "session")
    side, details = details_of(figures, group)
    pictures = beside(trends.chart(group, CHART), side)
    words = [
        *labeled("Trend", *trends.in_words(group), *trends.terminal_note(group)),
        *details,
        *labeled("Best", joined(_bests(group) or ["none yet"], "; ")),
        *rank,
        *_others(groups, group),
        *step,
    ]
    gap = [BLANK] * (2 + len(pictures) + len(words) < HEIGHT - 1)
    return [*layout.heading(title, group.name, faint(share)), *pictures, *gap, *words]


def _bests(group: Group[Any]) -> list[str]:
    return [run.achievement + f" in {length}" * bool(length) for length, run in group.bests.items()]


def _others(groups: list[Group[Any]], shown: Group[Any]) -> Lines:
    others = [f"{at}: {group.name}" for at, group in enumerate(groups, 1) if group is not shown]
    text = f"--group 1 to {len(groups)} shows other settings ({'; '.join(others)})"
    return labeled("Also", faint(text)) if others else []
