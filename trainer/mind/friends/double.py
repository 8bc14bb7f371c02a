"""A player's double: a simulated teammate with the timing of their own play.

It is the fit of `fit.py`, with a typical newcomer as its prior. A mirror is one's own double.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import islice
from math import log
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from trainer.mind.friends.described import ADAPTS, as_written
from trainer.mind.rules.temperaments import Character
from trainer.mind.rules.timing import TYPICAL_NEWCOMER, Timing
from trainer.mind.sessions import MindSession, PuzzleSession
from trainer.mind.timing.fit import PRIORS, PUZZLE_RUNS, SETTLED_PLAYS, posterior_mode, waits_in
from trainer.mind.timing.optimizer import Prior
from trainer.mind.timing.recent import recent_games, recent_runs
from trainer.progress.history import History
from trainer.storage.store import Store

FEWEST_PLAYS = 3
NEVER_PLAYED = as_written(TYPICAL_NEWCOMER)


def _prior(at: int, mean: float, sd: float) -> Prior:
    return replace(PRIORS[at], mean=mean, sd=sd)


NEWCOMERS = (
    _prior(0, log(TYPICAL_NEWCOMER.pace_s), 0.5),
    _prior(1, TYPICAL_NEWCOMER.exponent, 0.18),
    PRIORS[2],
    _prior(3, log(TYPICAL_NEWCOMER.noise), 0.4),
    _prior(4, log(TYPICAL_NEWCOMER.hurry), 0.25),
    _prior(5, 2.0, 2.0),
)
"""The priors of a double. They are wider than newcomers' spread, since not everybody is one."""


class Double(Struct, frozen=True):
    """A player's fitted timing, and how much play it rests on."""

    timing: Timing
    plays: int
    """The number of waits that ended in a play, among those to which the timing was fitted."""
    has_own_pace: bool = False
    """Whether any of those plays was in a game. Puzzles set the pace for the player."""

    @property
    def rough(self) -> bool:
        return self.plays < SETTLED_PLAYS or not self.has_own_pace

    def seated_as(self, name: str, player_id: str | None = None) -> Character:
        return Character(name, self.timing, ADAPTS["slowly"], self.rough, player_id)


def fit_double(games: Iterable[MindSession], runs: Iterable[PuzzleSession] = ()) -> Double:
    game_waits, puzzle_waits = waits_in(games, runs)
    fit = posterior_mode(game_waits, puzzle_waits, NEWCOMERS, FEWEST_PLAYS)
    if fit is None:
        return Double(NEVER_PLAYED, 0)
    return Double(
        as_written(fit.timing), fit.plays, any(wait.played for game in game_waits for wait in game)
    )


def double_in(history: History) -> Double:
    return fit_double(recent_games(history), islice(recent_runs(history), PUZZLE_RUNS))


def double_at(sessions: Path) -> Double:
    """Return the double fitted to a folder of sessions. It is cached until the folder changes."""
    try:
        return _fitted(sessions, sessions.stat().st_mtime_ns)
    except OSError:
        return fit_double([])


@lru_cache(maxsize=32)
def _fitted(sessions: Path, changed_ns: int) -> Double:
    return double_in(History(Store(sessions, (MindSession, PuzzleSession)), {}))
