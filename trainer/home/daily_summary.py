"""The summary of today's practice shows the warm-up, the games and the standing for each game."""

from collections.abc import Sequence
from math import log
from statistics import fmean, geometric_mean, stdev
from typing import Any

from trainer.app.prompts import Act, Prompt
from trainer.app.stage_cleared import CELEBRATION_MS
from trainer.cast.characters import Mood
from trainer.cast.faces import FaceSize, faces_in_a_row
from trainer.home.day import Day
from trainer.home.small_table import scale_for
from trainer.mind.puzzles.report import PuzzleFigures
from trainer.mindjob.figures import CardRun, accuracy, median_rt_ms
from trainer.progress import stage_words
from trainer.progress.bests import outcome_of
from trainer.progress.game_path import GamePath
from trainer.progress.groups import Group
from trainer.progress.ladder import Ladder
from trainer.progress.overview import Overview
from trainer.progress.run_words import streak
from trainer.progress.runs import Run
from trainer.terminal.size import Size
from trainer.ui.bindings import Binding
from trainer.ui.canvas import Canvas
from trainer.ui.confetti import draw_confetti
from trainer.ui.layout import center_block, grid, side_by_side
from trainer.ui.page import Page, drop_blanks_to_fit
from trainer.ui.pixel_letters import lettering
from trainer.ui.text import BLANK, BOLD, GOLD, GOOD, Lines, Part, faint, line
from trainer.ui.words import in_ms, percent

MOST_GAMES = 4
"""The summary lists the last games of the day, up to this many of each game."""
LABEL_WIDTH = 8
"""The first column is at least this wide, so that the rows of both games line up."""
USUAL_DAYS = 10
"""Today's drill is compared with up to this many earlier days."""
FEWEST_DAYS = 5
"""It takes this many earlier days to call today a good day or an off day."""
HASTY = 0.1
"""If today's accuracy is this far below the usual, the speed is not compared with other days."""
UNUSUAL = 2.5
"""A good or an off day is this many standard deviations from the usual, on a log scale."""
MOST_FACES = {FaceSize.LARGE: 3, FaceSize.NORMAL: 2, FaceSize.SMALL: 3}
"""How many faces of each size fit with the banner. The larger sizes are tried first."""
BANNER_WIDTH, BANNER_COLOR = 40, 178
CONFETTI_PIECES = 40


def summary(day: Day) -> Lines:
    """Return the results of each game that was played today, and what comes next."""
    plan = day.plan
    lines: Lines = []
    for path in day.own:
        if any(run.minutes_on(plan.today) for run in path.runs):
            lines += [BLANK, *_of_game(day.overview, path)]
    if plan.open:
        return [*lines, BLANK, line(faint("  Still to play today: "), plan.next_step.name)]
    others = [path.title for path in day.own if path not in plan.paths]
    tomorrow = f"Tomorrow it is {others[0]}'s turn." if others else "See you tomorrow."
    return [*lines, BLANK, line(f"  {tomorrow}")]


def _of_game(overview: Overview, path: GamePath) -> Lines:
    ladder = path.ladder
    todays = [run for run in path.runs if run.took_part and run.minutes_on(overview.today)]
    rows: list[list[Part]] = []
    if measured := [run for run in todays if run.counts and path.is_measure(run)]:
        title = overview.figures[measured[0].kind].title
        rows.append([title, measured_in_words(overview, measured)])
    games = [run for run in todays if run.stage or run.with_friends]
    for run in games[-MOST_GAMES:]:
        rows.append([f"Stage {run.stage}" if run.stage else "Friends", _result(ladder, run)])
    rows.append([faint("Next"), faint(path.next_game.in_words)])

    standing = stage_words.where(ladder)
    if moves := [move for move in ladder.moves if move.run in games]:
        standing = line(standing, "   ", stage_words.change(moves[0].before, moves[-1].after))
    heading: list[Part] = [(path.title.upper().ljust(LABEL_WIDTH), BOLD), standing]
    table = grid([heading, *rows], "<~", gap=3, width=76)
    return [line("  ", row) for row in table]


def _result(ladder: Ladder, run: Run) -> Part:
    """Return how one of today's games went, in a few words."""
    move = ladder.move_of(run)
    if move is None:
        return run.achievement if run.completed else "left unfinished"
    if run.id in ladder.forfeited:
        return line(stage_words.mark(run), " left while losing")
    verdict = "goal met" if run.met_goal else "goal missed"
    result = line(stage_words.mark(run), f" {verdict}", faint(f" ({run.came_to})"))
    return line(result, ("   ★ Stage cleared!", f"bold {GOLD}")) if move.clears else result


def measured_in_words(overview: Overview, runs: Sequence[Run]) -> Part:
    """Return today's result in the daily measure, beside the player's usual one."""
    figures = overview.figures[runs[0].kind]
    if isinstance(figures, PuzzleFigures) and figures.rating:
        return _rating_in_words(figures)
    groups: list[Group[Any]] = []
    for whole_group in figures.groups:
        groups += whole_group.by_equipment
    group = next(each for each in groups if runs[-1] in each.counted)
    days = [day for day in group.by_day.values() if median_rt_ms(day)]
    result = _beside_the_usual(days) if days else runs[-1].summary
    if any(outcome_of(run, figures.runs).new_best for run in runs):
        return line(result, ("  ★ New best!", f"bold {GOLD}"))
    return line(result)


def _rating_in_words(figures: PuzzleFigures) -> str:
    """Return the puzzle rating, with its change since the rating before it."""
    rating = figures.rating
    assert rating is not None
    rated = f"rated {rating.value:,}"
    if rating.provisional:
        return f"{rated}, a rough guess so far"
    settled = [past for past in figures.ratings.values() if not past.provisional]
    if len(settled) < 2:
        return rated
    return f"{rated} ({rating.value - settled[-2].value:+})"


def _beside_the_usual(drills_by_day: list[list[CardRun]]) -> Part:
    """Return the speed and accuracy of the last of these days, compared with the days before."""
    *before, today = drills_by_day[-USUAL_DAYS - 1 :]
    time_ms, right = median_rt_ms(today) or 0, accuracy(today) or 0
    result = f"{in_ms(time_ms)}, {percent(right)} right"
    if not before:
        return f"{result}: your starting point"
    usual_right = fmean(accuracy(day) or 0 for day in before)
    if right < usual_right - HASTY:
        when = "you usually have" if len(before) > 1 else "last time you had"
        return f"{result}: {when} {usual_right:.0%}"
    times_ms = [median_rt_ms(day) or 0 for day in before]
    usual_ms = geometric_mean(times_ms)
    unusual = False
    if len(before) >= FEWEST_DAYS:
        unusual = abs(log(time_ms / usual_ms)) > UNUSUAL * stdev(map(log, times_ms))
    if not unusual:
        when = "usually" if len(before) > 1 else "last time"
        return line(result, faint(f"  {when} {in_ms(usual_ms)}"))
    return line(f"{result}: ", ("a good day", GOOD) if time_ms < usual_ms else "an off day")


def _send_off(day: Day, size: FaceSize, progress: float, width: int) -> Lines:
    """Draw the company of the next game with a banner, and confetti if the day is done.

    The banner is beside the faces, or above large ones. `progress` runs from 0 to 1 while the
    confetti flies.
    """
    path = day.paths[day.plan.open[0].game] if day.plan.open else day.plan.paths[-1]
    company = path.company_at(path.next_game.settings)[: MOST_FACES[size]]
    done = day.plan.done
    faces = faces_in_a_row(company, Mood.HAPPY if done else Mood.CALM, size)
    banner = lettering("ALL DONE!" if done else "SO FAR", BANNER_COLOR)
    canvas = Canvas(BANNER_WIDTH, len(faces))
    if size is FaceSize.LARGE:
        banner, canvas = banner.scaled(2), Canvas(width, 7)
    if done:
        draw_confetti(canvas, progress, CONFETTI_PIECES)
    canvas.draw((canvas.width - banner.width) // 2, 2, banner)
    if size is FaceSize.LARGE:
        return [*canvas.lines(), *center_block(faces, width)]
    return center_block(side_by_side(canvas.lines(), faces, gap=1), width)


class DailySummary(Prompt):
    """The screen that sums up today's practice, under a picture of the cast if there is room."""

    grows = True

    def __init__(self, day: Day) -> None:
        self._day, self._lines = day, summary(day)
        self._progress = 1.0
        if day.plan.done:
            self.animation.start(0, CELEBRATION_MS)

    def bindings(self) -> list[Binding[Act]]:
        return [Binding("enter", "done", self.close), *self.ways_out("", "")]

    def page(self, t_ms: float, room: Size) -> Page:
        self._progress = self.animation.progress(t_ms)
        return self.draw(room)

    def draw(self, room: Size) -> Page:
        text = center_block(self._lines, room.width)
        rows_of_text = sum(1 for row in text if row.plain.strip())
        state = ("✓ done", GOOD) if self._day.plan.done else faint("so far")
        picture: Lines = []
        for size in MOST_FACES:
            if size is FaceSize.LARGE and scale_for(room) == 1:
                continue
            drawn = _send_off(self._day, size, self._progress, room.width)
            if len(drawn) + rows_of_text <= room.height:
                picture = drawn
                break
        body = [*picture, *drop_blanks_to_fit(text, room.height - len(picture))]
        margin = [BLANK] * ((room.height - len(body)) // 2)
        return Page("TODAY'S PRACTICE", [*margin, *body], state, (streak(self._day.overview), GOLD))
