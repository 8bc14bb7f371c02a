"""The pages of progress: one for each game, one for both games in brief, and one for an activity.

A game's page answers three questions: am I ready, am I improving, and what next? An arrow, a color
or a word such as "faster" is drawn only from the direction of a row of skill, which has a test
behind it. All other figures of then and now are shown without any such sign.
"""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from math import inf
from typing import Any

from msgspec import Struct

from trainer.progress import stage_words
from trainer.progress.figures import AnyFigures
from trainer.progress.game_path import GamePath
from trainer.progress.groups import Group
from trainer.progress.ladder import STAGES
from trainer.progress.overview import Overview
from trainer.progress.run_words import streak
from trainer.progress.skills import PLATEAU_DAYS, SkillRow
from trainer.progress.then_and_now import Progress, ended_on
from trainer.progress.verdict import BLOCK, days_judged
from trainer.terminal.size import WIDTH, Size
from trainer.ui.layout import grid, wrap
from trainer.ui.line_chart import line_chart
from trainer.ui.page import Page, drop_blanks_to_fit
from trainer.ui.text import BAD, BLANK, BOLD, GOLD, GOOD, KEY, Lines, Part, faint, joined, line
from trainer.ui.words import count_of

QUESTION_WIDTH = 13
"""The questions stand in a margin of this width, to the left of their answers."""
LEAST_CHART_HEIGHT = 7
"""A chart has at least this many rows, including its title and its x axis."""
ROOMY_HEIGHT = 22
"""A body with this many rows has space for more blank lines."""
STANDING = "standing"
"""This is the key of the chart of the standing. The other charts have the keys of their skills."""


class Chart(Struct, frozen=True):
    """A value on each practice day, with what it takes to draw it."""

    title: Part
    days: Sequence[tuple[date, float]]
    label: Callable[[float], str]
    ceiling: float = inf
    cleared: Mapping[int, date] = {}

    def draw(self, room: Size, rows_taken: int) -> Lines:
        """Draw the title and the chart, in the room that `rows_taken` rows of other text leave."""
        if len(self.days) < 2:
            return [faint("Your chart starts on the second day.")]
        height = max(min(room.height - rows_taken, room.width // 5), LEAST_CHART_HEIGHT)
        size = Size(room.width, height - 1)
        chart = line_chart(self.days, size, self.label, self.cleared, self.ceiling)
        # The padding keeps the lines below in their place when the player switches charts.
        return [line(self.title), *chart, *[BLANK] * (size.height - len(chart))]


def chart_keys(path: GamePath) -> list[str]:
    """Return the keys of a game's charts, in the order of their rows on the page."""
    return [STANDING, *(row.key for row in path.skills)]


def first_chart(path: GamePath) -> str:
    """Return the key of the chart to open on: a skill that has changed, or any that has a line."""
    changed = [row for row in path.skills if row.direction]
    with_a_line = [row for row in path.skills if len(row.days) > 1]
    return (changed or with_a_line or path.skills)[0].key


def of_game(path: GamePath, step: Sequence[Part], room: Size, charted: str | None = None) -> Lines:
    """Draw the body of a game's page. `step` has the lines that say what to do next.

    `charted` is one of `chart_keys`, and its row is marked. A printed page passes None.
    """
    foot = [BLANK, *_answer("What next?", step, room.width)]
    if not path.runs:
        return [BLANK, *_nothing_yet(path.overview), *foot]
    space = [BLANK] if room.height >= ROOMY_HEIGHT else []
    head = [
        *space,
        *_readiness(path, charted, room.width),
        BLANK,
        *_improvement(path, room.width),
        *space,
        *_skill_table(path.skills, charted),
    ]
    if len(head) + len(foot) + LEAST_CHART_HEIGHT + 1 < room.height:
        head.append(BLANK)
    chart = _chart_of(path, charted or first_chart(path)).draw(room, len(head) + len(foot))
    return drop_blanks_to_fit([*head, *chart, *foot], room.height)


def in_brief(overview: Overview, paths: Sequence[GamePath], step: Sequence[Part]) -> Page:
    """Draw one page with the answers for each game that was played, without charts."""
    body: Lines = []
    for path in paths:
        if path.runs:
            body += [BLANK, *_answer(path.title.upper(), [stage_words.where(path.ladder)], WIDTH)]
            body += _answer("Am I ready?", [(path.readiness.sentence, BOLD)], WIDTH)
            body += [*_improvement(path, WIDTH), *_skill_table(path.skills, None)]
    if not body:
        body = [BLANK, *_nothing_yet(overview)]
    body += [BLANK, *_answer("What next?", step, WIDTH)]
    return Page("PROGRESS", body, days_played(overview.days), (streak(overview), GOLD))


def of_practice(
    overview: Overview,
    figures: AnyFigures,
    group: Group[Any] | None,
    step: Sequence[Part],
    room: Size,
) -> Page:
    """Draw an activity's page for one group. It has no verdict, since only a game has one."""
    title, foot = figures.title.upper(), [BLANK, *_answer("What next?", step, room.width)]
    if group is None:
        return Page(title, [BLANK, *_nothing_yet(overview), *foot])
    progress = figures.progress(group)
    head = [BLANK, *_latest_best(group), *_fact_table(progress), BLANK]
    foot = [*(line((note, GOLD)) for note in progress.notes), *foot]
    series = progress.series
    chart = Chart(series.title, series.days, series.label)
    body = drop_blanks_to_fit([*head, *chart.draw(room, len(head) + len(foot)), *foot], room.height)
    return Page(title, body, group.name, faint(count_of(len(group.runs), "session")))


def days_played(days: set[date]) -> Part:
    return faint(f"{count_of(len(days), 'day')} played" if days else "")


def _answer(question: str, paragraphs: Sequence[Part], width: int) -> Lines:
    """Wrap these paragraphs, and put the question in the margin of their first line."""
    lines: Lines = []
    for paragraph in paragraphs:
        for row in wrap(line(paragraph), width=width - QUESTION_WIDTH):
            margin = "" if lines else question
            lines.append(line((margin.ljust(QUESTION_WIDTH), KEY), row))
    return lines


def _pointer(key: str, charted: str | None) -> Part:
    """Return the two cells in front of a row, which hold a mark if that row is in the chart."""
    return ("• ", KEY) if key == charted else "  "


def _readiness(path: GamePath, charted: str | None, width: int) -> Lines:
    ladder = path.ladder
    answer = _answer("Am I ready?", [(path.readiness.sentence, BOLD)], width)
    stage = line(stage_words.stage_on_offer(ladder), faint(f"/{STAGES} · "))
    place = line(stage, stage_words.wins_to_go(ladder))
    standing = joined([place, stage_words.latest_games(ladder)], "     ")
    return [*answer, line(" " * (QUESTION_WIDTH - 2), _pointer(STANDING, charted), standing)]


def _improvement(path: GamePath, width: int) -> Lines:
    """Answer "Am I improving?" with the game's verdict, and a kind word on a plateau."""
    judgment = path.judgment
    has_changed = any(row.direction for row in path.skills)
    paragraphs: list[Part]
    days_to_go = count_of(days_judged(judgment.days) + BLOCK - judgment.days, "more day")
    if judgment.verdict == "too-early":
        paragraphs = [line(("Too soon to say.", BOLD), f" Play on {days_to_go} for a first check.")]
    elif judgment.plateau and not has_changed:
        steady = ("No clear change for weeks.", BOLD)
        paragraphs = [line(steady, " That is normal: try something new.")]
    elif not has_changed:
        # With few days, a real change often cannot be told from chance, so none is denied.
        answer = "Too soon to be sure." if judgment.days < PLATEAU_DAYS else judgment.sentence
        paragraphs = [line((answer, BOLD), f" Play {days_to_go} to recheck.")]
    else:
        style = f"bold {GOOD}" if judgment.verdict == "improving" else BOLD
        paragraphs = [(judgment.sentence, style)]
        if judgment.plateau:
            paragraphs.append("No clear change lately. That is normal: try something new.")
    return _answer("Improving?", paragraphs, width)


def _skill_table(skills: Sequence[SkillRow], charted: str | None) -> Lines:
    """Draw a row for each skill, with its figures of then and now and any change."""
    rows: list[list[Part]] = []
    for row in skills:
        name = line(_pointer(row.key, charted), row.name, faint(f" {row.meaning}"))
        then = "" if row.then is None else line(faint("was "), row.then_text)
        now = "" if row.now is None else line(faint("now "), (row.now_text, BOLD))
        rows.append([name, then, now, _change(row)])
    return grid(rows, "<<<<")


def _change(row: SkillRow) -> Part:
    if row.direction > 0:
        return f"▲ {row.change}", GOOD
    if row.direction < 0:
        return f"▼ {row.change}", BAD
    if not row.days:
        return faint("not measured yet")
    if row.then is None:
        return ""
    if row.then_text == row.now_text:
        return ""
    return faint("could be chance")


def _chart_of(path: GamePath, key: str) -> Chart:
    for row in path.skills:
        if row.key == key:
            better = "higher" if row.rises else "lower"
            about = f" by day: {better} is better"
            _, ceiling = row.measure.bounds
            return Chart(line(row.name, faint(about)), row.days_to_chart, row.label, ceiling)
    ladder, since = path.ladder, path.overview.since or date.min
    by_day = {ended_on(move.run): move.after for move in ladder.moves if not move.run.misdated}
    days = [(day, standing) for day, standing in sorted(by_day.items()) if day >= since]
    title = line("Stage", faint(" by day: it rises with each goal that you meet"))
    return Chart(title, days, "{:g}".format, STAGES + 1, ladder.cleared_on)


def _latest_best(group: Group[Any]) -> Lines:
    """Name the group's best at the length that was played last, if there is one."""
    best = group.latest_best
    if best is None:
        return []
    length = f" in {best.length}" if best.length else ""
    return [line((f"Your best{length}: {best.achievement}.", BOLD)), BLANK]


def _fact_table(progress: Progress) -> Lines:
    """Draw an activity's figures of then and now. On the first day there is only a now."""
    if not progress.days:
        return grid([[fact.name, (fact.now, BOLD)] for fact in progress.facts], "<>", gap=4)
    period = "day" if progress.days == 1 else f"{progress.days} days"
    rows: list[list[Part]] = [["", faint(f"first {period}"), faint(f"last {period}")]]
    rows += [[fact.name, fact.then, (fact.now, BOLD)] for fact in progress.facts]
    return grid(rows, "<>>", gap=4)


def _nothing_yet(overview: Overview) -> Lines:
    if overview.since:
        return [line(f"Nothing was played since {overview.since}.")]
    return wrap("Nothing here yet. Play today, and this page starts to fill.")
