"""`trainer stats GAME`: one game on one screen."""

from collections.abc import Callable
from typing import Any, NamedTuple

from trainer.progress.game_path import Part
from trainer.progress.groups import Group, chosen
from trainer.progress.history import History
from trainer.terminal.size import WIDTH, Size
from trainer.ui import records, trends
from trainer.ui.layout import LABEL, beside, labeled, wrapped
from trainer.ui.overview import advice, nothing_yet
from trainer.ui.page import Page, squeezed
from trainer.ui.text import BLANK, BOLD, Lines, faint, flowed
from trainer.ui.words import count_of


class Details(NamedTuple):
    """What an activity adds to the stats of a group."""

    beside_chart: Lines
    under_trend: Lines
    chart: Callable[[Size], Lines] | None = None
    """In place of that of the trend's measure."""


def of_activity(
    history: History,
    step: Part,
    kind: str,
    details_of: Callable[[Any, Group[Any]], Details],
    room: Size,
    which: str | None = None,
) -> Page:
    """`which` is as `--group` gives it. Without it: the settings most practiced lately."""
    figures = history.figures[kind]
    groups, title = figures.groups, figures.title.upper()
    rank = labeled("Rank", records.rank(figures.standing))
    if not groups:
        body = [*wrapped(figures.opening(), BOLD), *nothing_yet(history, step)]
        return Page(title, [*body, *rank], faint("0 sessions"))
    group = chosen(groups, which or "1")
    details = details_of(figures, group)
    opening = wrapped(figures.opening() or trends.sentence(group), BOLD)
    words = [
        *trends.in_words(group),
        *labeled("", *trends.shifts(group)),
        *details.under_trend,
        *labeled(
            "Best ever" if history.since is None else "Best",
            *flowed(_bests(group) or ["none yet"], "; ", WIDTH - LABEL),
        ),
        *rank,
        *(_others(groups, group) if which else []),
        *(advice(step) if group is groups[0] else []),
    ]
    size = trends.chart_size(
        room, beside_it=36, under_it=len(opening) + len(words) + 2, least=len(details.beside_chart)
    )
    chart = details.chart(size) if details.chart else trends.chart(group, size)
    pictures = beside(chart, details.beside_chart)
    body = squeezed([*opening, BLANK, *pictures, BLANK, *words], room.height)
    return Page(title, body, group.name, faint(count_of(len(group.runs), "session")))


def _bests(group: Group[Any]) -> list[str]:
    bests = group.bests.values()
    return [
        f"{run.achievement} in {run.length}" if run.length else run.achievement for run in bests
    ]


def _others(groups: list[Group[Any]], shown: Group[Any]) -> Lines:
    others = [f"{at}: {each.name}" for at, each in enumerate(groups, 1) if each is not shown]
    told = f"--group picks by number or setting: {'; '.join(others)}"
    if len(told) > WIDTH - LABEL:
        told = f"{len(groups)} settings were played: --group list names them"
    return labeled("Also", faint(told)) if others else []
