"""`trainer stats GAME`: one game on one screen."""

from collections.abc import Callable
from typing import Any, NamedTuple

from trainer.errors import Refusal
from trainer.progress.groups import Group
from trainer.progress.history import History
from trainer.terminal.size import WIDTH, Size
from trainer.ui import records, trends
from trainer.ui.layout import LABEL, beside, labeled
from trainer.ui.overview import advice, nothing_yet
from trainer.ui.page import Page, squeezed
from trainer.ui.text import BLANK, Lines, faint, flowed
from trainer.ui.words import count_of


class Details(NamedTuple):
    """What an activity adds to the stats of a group."""

    beside_chart: Lines
    under_trend: Lines
    chart: Callable[[Size], Lines] | None = None
    """In place of that of the trend's measure."""


def of_activity(
    history: History,
    kind: str,
    details_of: Callable[[Any, Group[Any]], Details],
    room: Size,
    number: int = 1,
) -> Page:
    """`number` counts the groups of comparable settings from 1, the most practiced lately."""
    figures = history.figures[kind]
    groups, title = figures.groups, figures.title.upper()
    rank = labeled("Rank", records.rank(figures.standing))
    if not groups:
        return Page(
            title, [*rank, BLANK, *nothing_yet(history, figures.next_step())], faint("0 sessions")
        )
    if number > len(groups):
        raise Refusal(f"There is no group {number}: {kind} has {count_of(len(groups), 'group')}.")
    group = groups[number - 1]
    details = details_of(figures, group)
    words = [
        *labeled("Trend", *trends.in_words(group), *trends.terminal_note(group)),
        *details.under_trend,
        *labeled("Best", *flowed(_bests(group) or ["none yet"], "; ", WIDTH - LABEL)),
        *rank,
        *_others(groups),
        *advice(figures.next_step()),
    ]
    size = trends.chart_size(room, beside_it=36, under_it=len(words) + 1)
    chart = details.chart(size) if details.chart else trends.chart(group, size)
    pictures = beside(chart, details.beside_chart)
    body = squeezed([*pictures, BLANK, *words], room.height)
    return Page(title, body, group.name, faint(count_of(len(group.runs), "session")))


def _bests(group: Group[Any]) -> list[str]:
    bests = group.bests.values()
    return [
        f"{run.achievement} in {run.length}" if run.length else run.achievement for run in bests
    ]


def _others(groups: list[Group[Any]]) -> Lines:
    command = f"trainer stats {groups[0].latest.kind} --group N"
    text = f"{len(groups)} settings were played: '{command}' shows each."
    return labeled("Also", faint(text)) if len(groups) > 1 else []
