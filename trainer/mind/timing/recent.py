"""The latest sessions of The Mind, from which every screen's advice on timing is worked out.

Each function takes `since`, which leaves out the sessions of earlier practice days.
"""

from collections.abc import Iterator
from datetime import date
from itertools import islice
from typing import TypeVar

from trainer.mind.rules.puzzles.puzzle import Puzzle
from trainer.mind.rules.timing import at_a_usual_pace
from trainer.mind.sessions import MindSession, PuzzleSession
from trainer.mind.timing.fit import GAMES, PUZZLE_RUNS, Fit, fit_sessions
from trainer.mind.timing.habits import LATEST_GAMES, LATEST_PUZZLES, RecentPlay
from trainer.mind.timing.waits import can_be_fitted
from trainer.progress.days import day_of
from trainer.progress.history import History

RECENT_RUNS = 40
"""Advice reads at most this many runs of puzzles."""
Paced = TypeVar("Paced", MindSession, PuzzleSession)


def _latest(history: History, kind: type[Paced], since: date | None) -> Iterator[Paced]:
    """Yield the sessions of one kind, newest first. Skip any at a pace that no real table has."""
    for session in history.latest(kind):
        if since and day_of(session.started_at) < since:
            return
        if at_a_usual_pace(session.settings):
            yield session


def recent_games(
    history: History, since: date | None = None, most: int = GAMES
) -> list[MindSession]:
    """Return the games that the player's timing is fitted to, newest first."""
    games = _latest(history, MindSession, since)
    fitting = (game for game in games if can_be_fitted(game.settings.mode, game.practice))
    return list(islice(fitting, most))


def recent_runs(history: History, since: date | None = None) -> Iterator[PuzzleSession]:
    """Yield the runs of puzzles, newest first."""
    return _latest(history, PuzzleSession, since)


def recent_fit(history: History, games: list[MindSession], since: date | None = None) -> Fit | None:
    """Fit the player's timing to these games and the latest puzzles. None means too few plays."""
    return fit_sessions(games, islice(recent_runs(history, since), PUZZLE_RUNS))


def recent_puzzles(history: History, since: date | None = None) -> list[Puzzle]:
    """Return the puzzles that the themes are judged on, oldest first."""
    newest_first: list[Puzzle] = []
    for run in islice(recent_runs(history, since), RECENT_RUNS):
        newest_first += [puzzle for puzzle in reversed(run.puzzles) if not puzzle.void]
        if len(newest_first) >= LATEST_PUZZLES:
            break
    return list(reversed(newest_first[:LATEST_PUZZLES]))


def recent_play(history: History, since: date | None = None) -> RecentPlay:
    """Return the games and the puzzles that the player's habits and timing error are read from."""
    games = recent_games(history, since, LATEST_GAMES)
    runs = list(islice(recent_runs(history, since), RECENT_RUNS))
    return RecentPlay([*reversed(games), *reversed(runs)])
