"""Whether a player is better at The Mind, by the graded waits of their whole history."""

from collections.abc import Hashable, Iterable
from datetime import date
from math import ceil, log

from trainer.mind.sessions import MindSession
from trainer.mind.timing.timing_trend import (
    FEWEST_WAITS,
    Miss,
    drilled_waits,
    misses_in,
    rms_miss,
)
from trainer.progress.history import History
from trainer.progress.judgment import NO_CLEAR_CHANGE, GameVerdict, days_judged
from trainer.progress.runs import Run
from trainer.progress.since_start import slope_t, t_needed

MOST_GAMES = 60
"""Grading a game takes time. Of more than this, an even sample is read."""
STRICTER = 1.15
"""Raises the t that a verdict needs, since waits have heavy tails and a day has few of them."""


def judge(history: History, games: Iterable[Run], since: date | None) -> GameVerdict:
    """The verdict, by a t test on the slope of each day's log error.

    The waits are those of the drills, and of `games`, which are the games that can be graded.
    """
    waits: dict[date, dict[Hashable, list[Miss]]] = {}
    for day, drilled in drilled_waits(history, since).items():
        for kind in (kind for kind, misses in drilled.items() if len(misses) >= FEWEST_WAITS):
            waits.setdefault(day, {})[kind] = drilled[kind]
    games = list(games)
    played = sorted(waits.keys() | {run.day for run in games})
    days = played[: days_judged(len(played))]
    if not days:
        return GameVerdict.too_early(len(played), "play")
    judged = [run for run in games if run.day <= days[-1]]
    sample = {run.id: run for run in judged[:: ceil(len(judged) / MOST_GAMES) or 1]}
    for game in history.sessions_of(MindSession, sample.values()):
        if run := sample.get(game.id):
            source = (run.conditions, run.link_in_times)
            waits.setdefault(run.day, {}).setdefault(source, []).extend(misses_in(game))
    errors = [
        {
            conditions: log(rms_miss(misses))
            for conditions, misses in waits.get(day, {}).items()
            if misses[2:]
        }
        for day in days
    ]
    t, needed = slope_t(errors), STRICTER * t_needed(len(days))
    if t < -needed:
        return GameVerdict("improving", "Your timing is better than when you started.", len(played))
    if t > needed:
        return GameVerdict("declining", "Your timing is worse than when you started.", len(played))
    return GameVerdict("unclear", NO_CLEAR_CHANGE, len(played))
