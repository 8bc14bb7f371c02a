"""The details behind the pages of progress, as plain tables.

A game's details are at most three chapters, and each of those fits the smallest window.
"""

from collections.abc import Sequence
from typing import Any

from trainer.progress.figures import AnyFigures
from trainer.progress.game_path import GamePath
from trainer.progress.groups import Group
from trainer.progress.ladder import STAGES, Ladder, games_needed
from trainer.progress.runs import Run
from trainer.progress.verdict import BLOCK, WEEK, days_judged
from trainer.storage.players import addressed_to
from trainer.terminal.size import WIDTH
from trainer.ui.charts import calendar
from trainer.ui.layout import grid, wrap, wrap_wide_lines
from trainer.ui.page import ROOM, Chapter
from trainer.ui.text import BLANK, Lines, Part, cut_name, faint
from trainer.ui.words import count_of

WEEKS = 26


def of_stages(path: GamePath) -> Chapter:
    """List a game's stages with the player's tries, and say how its page is worked out."""
    ladder = path.ladder
    rows: list[list[Part]] = []
    for stage in range(1, STAGES + 1):
        games = ladder.games_at(stage)
        met = f"{sum(run.met_goal for run in games)} of {len(games)}" if games else ""
        rows.append([str(stage), path.goal_in_a_list(stage), met, _cleared(ladder, stage)])
    table = _table(("stage", "goal", "wins", "cleared"), rows, "><><")
    next_look = days_judged(path.judgment.days) + BLOCK
    note = (
        f'"Was" and "now" are your first and last days, up to {WEEK} of each. A change gets an '
        "arrow only if it is beyond chance and large enough to matter. That is tested on every "
        f"tenth day played, next on day {next_look}."
    )
    if any(row.adjusted for row in path.skills):
        note += " Days with other settings or equipment are shifted to match your present ones."
    for row in path.skills:
        if row.measure.note:
            note += f" {row.measure.note}"
    return f"{path.title}: stages", [*table, BLANK, *wrap(faint(note))]


def _cleared(ladder: Ladder, stage: int) -> Part:
    """Return the day on which a stage was cleared, or a tick if the stage was skipped.

    A stage that has been tried but not cleared shows how many wins it takes.
    """
    if day := ladder.cleared_on.get(stage):
        return f"{day:%b %d}"
    if stage <= ladder.cleared:
        return "✓"
    if not ladder.games_at(stage):
        return ""
    wins_in_all = count_of(games_needed(stage), "win")
    return faint(f"takes {wins_in_all}")


def of_bests(path: GamePath, activities: Sequence[AnyFigures]) -> Chapter:
    """Draw a calendar of the days played, above each activity's best at its usual settings."""
    rows: list[list[Part]] = []
    for figures in activities:
        group = figures.main_group
        if group:
            rows.append([figures.title, group.name, f"{len(group.runs):,}", _latest_best(group)])
    days = {run.day for run in path.runs if run.took_part}
    body = calendar(days, path.overview.today, WEEKS)
    if rows:
        body += [BLANK, *_table(("", "usual settings", "runs", "best"), rows, "<~>~")]
    command = addressed_to(path.overview.history.player, "trainer stats --json")
    return f"{path.title}: days played and bests", cut_to_one_page(body, command)


def cut_to_one_page(body: Lines, command: str) -> Lines:
    """Return the lines that fit one page. If any are left out, name the command that has all."""
    lines = wrap_wide_lines(body, WIDTH)
    if len(lines) <= ROOM.height:
        return lines
    return [*lines[: ROOM.height - 1], faint(cut_name(f"The rest: {command}", WIDTH))]


def of_groups(figures: AnyFigures) -> Lines:
    """List all of an activity's groups, with the numbers that `--group` takes."""
    rows: list[list[Part]] = []
    for number, group in enumerate(figures.groups, 1):
        bests = "; ".join(map(_with_length, group.bests.values()))
        rows.append([str(number), group.name, str(len(group.runs)), bests])
    return _table(("group", "settings", "runs", "best"), rows, ">~>~")


def _latest_best(group: Group[Any]) -> str:
    return _with_length(group.latest_best) if group.latest_best else ""


def _with_length(run: Run) -> str:
    return f"{run.achievement} in {run.length}" if run.length else run.achievement


def _table(heads: Sequence[str], rows: Sequence[Sequence[Part]], aligns: str) -> Lines:
    return grid([list(map(faint, heads)), *rows], aligns, width=WIDTH)
