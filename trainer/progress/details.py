"""What the pages of progress leave out, as plain tables."""

from collections.abc import Sequence
from typing import Any

from trainer.progress.figures import AnyFigures
from trainer.progress.game_path import GamePath
from trainer.progress.groups import Group
from trainer.progress.ladder import STAGES
from trainer.progress.overview import Overview
from trainer.progress.verdict import BLOCK, days_judged
from trainer.terminal.size import WIDTH
from trainer.ui.charts import calendar
from trainer.ui.layout import grid, wrap
from trainer.ui.page import Chapter
from trainer.ui.text import BLANK, Lines, Part, faint
from trainer.ui.words import count_of

WEEKS = 26


def of_path(path: GamePath) -> Chapter:
    """A table of a game's stages with the player's tries, and what its verdict is based on."""
    ladder, days = path.ladder, path.judgment.days
    rows: list[list[Part]] = []
    for stage in range(1, STAGES + 1):
        games = ladder.games_at(stage)
        met = f"{sum(run.met_goal for run in games)} of {len(games)}" if games else ""
        cleared = "✓" if stage <= ladder.cleared else ""
        if day := ladder.cleared_on.get(stage):
            cleared = f"{day:%b %d}"
        rows.append([str(stage), path.goal(stage), met, cleared])
    judged = days_judged(days)
    basis = f"The verdict compares {count_of(judged, 'day')} of {path.judged_by}. " * bool(judged)
    note = f"{basis}It is looked at every tenth day played, next on day {judged + BLOCK}."
    table = _table(("stage", "goal", "goal met", "cleared"), rows, "><><")
    return f"{path.title}: stages", [*table, BLANK, *wrap(faint(note))]


def of_practice(figures: AnyFigures, group: Group[Any], group_details: Lines) -> Chapter:
    """An activity's own details of one group, above a table of all its groups."""
    rows: list[list[Part]] = [
        [str(at), listed.name, str(len(listed.runs)), "; ".join(_bests(listed))]
        for at, listed in enumerate(figures.groups, 1)
    ]
    groups = _table(("group", "settings", "runs", "best"), rows, ">~>~")
    return f"{figures.title}: {group.name}", [*group_details, BLANK, *groups]


def days(overview: Overview) -> Chapter:
    return "Days played", calendar(overview.days, overview.today, WEEKS)


def _bests(group: Group[Any]) -> list[str]:
    bests = group.bests.values()
    return [
        f"{run.achievement} in {run.length}" if run.length else run.achievement for run in bests
    ]


def _table(heads: Sequence[str], rows: Sequence[Sequence[Part]], aligns: str) -> Lines:
    return grid([list(map(faint, heads)), *rows], aligns, width=WIDTH)
