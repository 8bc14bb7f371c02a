"""Whether a player is better at The Mind, by the graded waits of their whole history."""

from collections.abc import Hashable, Iterable
from datetime import date
from math import log

from trainer.mind.sessions import MindSession, PuzzleSession, TempoSession
from trainer.mind.timing.errors import Errors, TimedRun
from trainer.progress.history import History
from trainer.progress.verdict import (
    NO_CLEAR_CHANGE,
    Day,
    Evidence,
    GameVerdict,
    days_judged,
    direction_of_change,
)

FEWEST_IN_DRILLS = 6
"""Puzzles, or tempo, count on a day only if they have this many graded waits."""
FEWEST_IN_GAMES = 3
TIMING = Evidence(least_size=0.1, gradual_t=3.0, sudden_t=3.6)
"""The evidence for a change in the log of the misses. Waits have heavy tails, so t is high."""


def judge(history: History, games: Iterable[TimedRun], since: date | None) -> GameVerdict:
    """The verdict on the player's puzzles and tempo, and on `games`, whose waits can be graded."""
    drills = [
        run
        for run in (*history.runs(PuzzleSession.kind), *history.runs(TempoSession.kind))
        if isinstance(run, TimedRun)
        and run.plausible
        and not (run.practice or run.misdated)
        and run.day >= (since or date.min)
    ]
    return judge_runs([*drills, *games])


def judge_runs(runs: Iterable[TimedRun]) -> GameVerdict:
    days = daily_misses(runs)
    judged = days[: days_judged(len(days))]
    if not judged:
        return GameVerdict.too_early(len(days), "play")
    direction = direction_of_change(judged, TIMING)
    if direction < 0:
        return GameVerdict("improving", "Your timing is better than when you started.", len(days))
    if direction > 0:
        return GameVerdict("declining", "Your timing is worse than when you started.", len(days))
    return GameVerdict("unclear", NO_CLEAR_CHANGE, len(days))


def daily_misses(runs: Iterable[TimedRun]) -> list[Day]:
    """The log of each practice day's misses, oldest first, for each source of waits."""
    alike: dict[tuple[date, Hashable], list[TimedRun]] = {}
    for run in runs:
        alike.setdefault((run.day, _source_of(run)), []).append(run)
    days: dict[date, dict[Hashable, float]] = {}
    for (day, source), its_runs in alike.items():
        errors = Errors.of_runs(its_runs)
        fewest = FEWEST_IN_GAMES if its_runs[0].kind == MindSession.kind else FEWEST_IN_DRILLS
        if len(errors) >= fewest:
            days.setdefault(day, {})[source] = log(errors.rms_miss())
    return [days[day] for day in sorted(days)]


def _source_of(run: TimedRun) -> Hashable:
    """Waits are compared only with others from the same source.

    The ladder's games are one source, since their stage and their company change from day to day.
    """
    conditions = None if run.stage else run.conditions
    return run.kind, conditions, run.link_in_times
