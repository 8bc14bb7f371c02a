"""The pages of progress: a game's, both games' in brief, and one practice's."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any

from rich.text import Text

from trainer.progress import stage_words
from trainer.progress.figures import AnyFigures
from trainer.progress.game_path import GOALS_MET, GamePath
from trainer.progress.groups import Group
from trainer.progress.overview import Overview
from trainer.progress.run_words import streak
from trainer.progress.then_and_now import Fact, Progress, Series
from trainer.progress.verdict import GameVerdict
from trainer.terminal.size import Size
from trainer.ui.layout import grid, wrap
from trainer.ui.line_chart import line_chart
from trainer.ui.page import Page, drop_blanks_to_fit
from trainer.ui.text import BAD, BLANK, BOLD, FAINT, GOLD, GOOD, Lines, Part, faint, line
from trainer.ui.words import count_of

MARGIN = "  "
LOWEST_CHART = 7
VERDICT_STYLES = {"improving": f"bold {GOOD}", "too-early": ""}


def of_game(path: GamePath, step: Lines, room: Size) -> Lines:
    """A game's page of progress: its verdict, facts and chart. `step` says what to do next."""
    if not path.runs:
        return _inset([BLANK, *_nothing_yet(path.overview), BLANK, *step])
    progress = path.progress()
    head = [BLANK, _verdict(path.judgment), BLANK, *_facts(progress, path)]
    return _around_a_chart(head, progress, step, room, path.ladder.cleared_on)


def in_brief(overview: Overview, paths: Sequence[GamePath], step: Lines) -> Page:
    """One page with the verdict and facts of each game that was played, and no chart."""
    body: Lines = []
    for path in (path for path in paths if path.runs):
        body += [BLANK, line((path.title.upper(), BOLD), "   ", _verdict(path.judgment)), BLANK]
        body += _facts(path.progress(), path)
    body = [*(body or [BLANK, *_nothing_yet(overview)]), BLANK, *step]
    return Page("PROGRESS", _inset(body), days_played(overview.days), (streak(overview), GOLD))


def of_practice(
    overview: Overview, figures: AnyFigures, group: Group[Any] | None, step: Lines, room: Size
) -> Page:
    """An activity's page of progress in one group. It has no verdict, since only a game has one."""
    title = figures.title.upper()
    if group is None:
        return Page(title, _inset([BLANK, *_nothing_yet(overview), BLANK, *step]))
    progress, head = figures.progress(group), [BLANK]
    if best := group.bests.get(group.counted[-1].length if group.counted else ""):
        sentence = f"Your best{f' in {best.length}' if best.length else ''}: {best.achievement}."
        head += [line((sentence, BOLD)), BLANK]
    body = _around_a_chart([*head, *_facts(progress)], progress, step, room)
    return Page(title, body, group.name, faint(count_of(len(group.runs), "session")))


def days_played(days: set[date]) -> Part:
    return faint(f"{count_of(len(days), 'day')} played" if days else "")


def _around_a_chart(
    head: Lines, progress: Progress, step: Lines, room: Size, cleared: Mapping[int, date] = {}
) -> Lines:
    foot = [*(line((note, GOLD)) for note in progress.notes), BLANK, *step]
    width = room.width - 2 * len(MARGIN)
    height = max(min(room.height - len(head) - len(foot), width // 5), LOWEST_CHART)
    chart = _chart(progress.series, Size(width, height), cleared)
    return _inset(drop_blanks_to_fit([*head, BLANK, *chart, *foot], room.height))


def _chart(series: Series, size: Size, cleared: Mapping[int, date]) -> Lines:
    if len(series.days) < 2:
        return [faint("Your chart starts on the second day.")]
    chart = line_chart(series.days, Size(size.width, size.height - 1), series.label, cleared)
    return [faint(series.title), *chart]


def _verdict(judgment: GameVerdict) -> Text:
    return line((judgment.sentence, VERDICT_STYLES.get(judgment.verdict, BOLD)))


def _facts(progress: Progress, path: GamePath | None = None) -> Lines:
    """The table of then and now. A change has a color only if the game's verdict agrees."""

    def change(fact: Fact) -> Part:
        if path and fact.name == GOALS_MET:
            return stage_words.standing_bar(path.ladder.standing)
        found = path and path.judgment.verdict == ("improving" if fact.way > 0 else "declining")
        arrow, word, style = ("▲", "better", GOOD) if fact.way > 0 else ("▼", "worse", BAD)
        return (f"{arrow} {fact.change or word}", style if found else FAINT) if fact.way else ""

    rows: list[list[Part]] = [[f.name, f.then, (f.now, BOLD), change(f)] for f in progress.facts]
    if not progress.days:
        return grid([[name, now, beside] for name, _, now, beside in rows], "<><", gap=4)
    period = "day" if progress.days == 1 else f"{progress.days} days"
    return grid([["", faint(f"first {period}"), faint(f"last {period}"), ""], *rows], "<>><", gap=4)


def _nothing_yet(overview: Overview) -> Lines:
    if overview.since:
        return [line(f"Nothing was played since {overview.since}.")]
    return wrap("Nothing here yet. Play today, and this page starts to fill.")


def _inset(lines: Lines) -> Lines:
    return [line(MARGIN, row) if row else row for row in lines]
