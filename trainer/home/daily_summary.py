"""The summary of today's practice shows the warm-up, the games and the standing for each game."""

from collections.abc import Sequence
from math import log
from statistics import fmean, geometric_mean, stdev
from typing import Any

from trainer.app.prompts import Act, Prompt
from trainer.home.day import Day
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
from trainer.ui.layout import grid
from trainer.ui.page import Page, drop_blanks_to_fit
from trainer.ui.text import BLANK, BOLD, GOLD, GOOD, Lines, Part, faint, line
from trainer.ui.words import in_ms, percent

MOST_GAMES = 4
"""The summary lists the last games of the day, up to this many of each game."""
USUAL_DAYS = 10
"""Today's drill is compared with up to this many earlier days."""
FEWEST_DAYS = 5
"""It takes this many earlier days to call today a good day or an off day."""
HASTY = 0.1
"""If today's accuracy is this far below the usual, the speed is not compared with other days."""
UNUSUAL = 2.5
"""A good or an off day is this many standard deviations from the usual, on a log scale."""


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

    heading: list[Part] = [(path.title.upper(), BOLD), "   ", stage_words.where(ladder)]
    if moves := [move for move in ladder.moves if move.run in games]:
        heading += ["   ", stage_words.change(moves[0].before, moves[-1].after)]
    table = grid(rows, "<~", gap=3, width=76)
    return [line("  ", *heading), BLANK, *(line("  ", row) for row in table)]


def _result(ladder: Ladder, run: Run) -> Part:
    """Return how one of today's games went, in a few words."""
    move = ladder.move_of(run)
    if move is None:
        return run.achievement if run.completed else "left unfinished"
    if run.id in ladder.forfeited:
        return line(stage_words.mark(run), " left while losing")
    result = line(stage_words.mark(run), f" {run.came_to}")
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


class DailySummary(Prompt):
    """The screen that sums up today's practice."""

    def __init__(self, day: Day) -> None:
        self._day, self._lines = day, summary(day)

    def bindings(self) -> list[Binding[Act]]:
        return [Binding("enter", "done", self.close), *self.ways_out("", "")]

    def draw(self, room: Size) -> Page:
        done = ("✓ done", GOOD) if self._day.plan.done else faint("so far")
        body = drop_blanks_to_fit(self._lines, room.height)
        return Page("TODAY'S PRACTICE", body, done, (streak(self._day.overview), GOLD))
