"""The end of today's practice: what changed today, and one thing for tomorrow."""

from collections.abc import Iterator, Sequence
from math import log
from statistics import fmean, geometric_mean, stdev
from typing import Any

from trainer.activities.mind.puzzles.figures import PuzzleFigures
from trainer.activities.mindjob.figures import STRUGGLING
from trainer.home import day
from trainer.play.loop import Loop
from trainer.play.prompts import Act, Prompt
from trainer.progress.days import ONE_DAY
from trainer.progress.figures import AnyFigures
from trainer.progress.groups import Group
from trainer.progress.history import History
from trainer.progress.ladder import standing
from trainer.progress.outcome import outcome_of
from trainer.progress.plan import plan
from trainer.progress.runs import Run
from trainer.storage.preferences import Preferences
from trainer.storage.store import Store
from trainer.terminal.size import WIDTH, Size
from trainer.ui import overview, trends
from trainer.ui.bindings import Binding
from trainer.ui.layout import grid, labeled
from trainer.ui.page import Page, abridged
from trainer.ui.text import BLANK, BOLD, GOLD, GOOD, Lines, Part, faint, joined, padded
from trainer.ui.words import capital

USUAL_DAYS, FEWEST_DAYS = 10, 5
HASTY = 0.1
"""With its share of right answers this far under the usual, a day's speed says nothing."""
UNUSUAL = 2.5
"""In standard deviations of the days before."""


def what_changed(history: History, played: Sequence[Run]) -> Lines:
    """For each activity: today beside the usual, and any record or rank."""
    lines = []
    for kind in dict.fromkeys(run.kind for run in played):
        figures, own = history.figures[kind], [run for run in played if run.kind == kind]
        told = [*_today(figures, own), *_news(figures, own)]
        if 0 < len(extra := [run for run in own if run.practice]) < len(own):
            told.append(faint(f"Practice: {'; '.join(run.achievement for run in extra)}."))
        lines += grid([[padded((figures.title, BOLD), 14), joined(told, " ")]], "<~", width=WIDTH)
    return lines


def _today(figures: AnyFigures, own: Sequence[Run]) -> Iterator[Part]:
    group = next((g for run in own for g in figures.groups if run in g.counted and g.days), None)
    if isinstance(figures, PuzzleFigures) and (rating := figures.rating) and group:
        before = [each for each in figures.ratings.values() if not each.provisional][-2:-1]
        change = "".join(f" ({rating.value - each.value:+})" for each in before)
        yield f"Rating {rating.value}{', still provisional' if rating.provisional else change}."
    elif group is None or not group.measure.timed:
        whole = [run for run in own if run.completed]
        yield f"{capital(whole[-1].summary)}." if whole else faint("Left early.")
    elif warning := _too_many_misses(group):
        yield warning
        return
    else:
        yield _beside_the_usual(group)
    if group and (since := group.since_start).verdict == "improving" and since.change:
        yield (
            f"{trends.changed(since.change, group.measure.better)} than at the start, overall.",
            GOOD,
        )


def _too_many_misses(group: Group[Any]) -> str:
    *before, today = (each.accuracy or 0 for each in group.days[-USUAL_DAYS - 1 :])
    if before and today < fmean(before) - HASTY:
        return f"{today:.0%} right, where you usually have {fmean(before):.0%}. Take more time."
    return (
        f"{today:.0%} right. The rules come first, and speed after." if today < STRUGGLING else ""
    )


def _beside_the_usual(group: Group[Any]) -> str:
    *before, today = (each.value for each in group.days[-USUAL_DAYS - 1 :])
    label = group.measure.label
    if not before:
        return f"{label(today)}: your starting point."
    usual = geometric_mean(before)
    if len(before) < FEWEST_DAYS:
        return f"{label(today)}, after {label(usual)} so far."
    if abs(log(today / usual)) < UNUSUAL * stdev(map(log, before)):
        return f"{label(today)}, in your usual range around {label(usual)}."
    return f"{label(today)}: {'a good' if today < usual else 'an off'} day, beside {label(usual)}."


def _news(figures: AnyFigures, own: Sequence[Run]) -> Iterator[Part]:
    outcomes = [outcome_of(run, figures.runs, figures.ladder) for run in own]
    if any(each.record and each.best for each in outcomes):
        yield "★ Personal best!", f"bold {GOLD}"
    before = standing(figures.ladder, (run for run in figures.runs if run not in own))
    if (rank := figures.standing.rank) and rank != before.rank:
        yield f"★ New rank: {rank.name}!", f"bold {GOLD}"


def for_tomorrow(history: History, store: Store, chosen: Preferences) -> Lines:
    tomorrow = history.today + ONE_DAY
    offered = day.offers(history, store, chosen, tomorrow)
    parts = [part.offer for part in plan(offered, chosen.minutes, 0, tomorrow)]
    first = next((each for each in parts if not each.measure), parts[0])
    return labeled("Tomorrow", f"{first.name}. {first.why}")


class DailySummary(Prompt):
    def __init__(
        self, loop: Loop, history: History, chosen: Preferences, played: Sequence[Run]
    ) -> None:
        self._streak = overview.streak(history)
        self._changed = what_changed(history, played)
        self._tomorrow = for_tomorrow(history, loop.store, chosen)

    def bindings(self) -> list[Binding[Act]]:
        return [Binding("enter", "home", self.close), *self.ways_out("", "")]

    def draw(self, room: Size) -> Page:
        changed = abridged(self._changed, room.height - len(self._tomorrow) - 2)
        body = [BLANK, *changed, BLANK, *self._tomorrow]
        return Page("TODAY'S PRACTICE", body, "what changed today", (self._streak, GOLD))
