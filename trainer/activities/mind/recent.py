"""What the latest saved sessions show of a player. Every screen that advises reads these."""

from collections.abc import Iterator
from datetime import date
from itertools import islice

from trainer.activities.mind.fit import GAMES, PUZZLE_RUNS, Fit, can_be_fitted, fit_sessions
from trainer.activities.mind.sessions import MindSession, PuzzleSession
from trainer.activities.mind.themes import RECENT
from trainer.games.mind.puzzles.puzzle import Puzzle
from trainer.games.mind.timing import at_a_usual_pace
from trainer.progress.days import day_of
from trainer.storage.store import LOOK_BACK, Store

RECENT_RUNS = 40


def _latest(store: Store, kind: str, since: date | None) -> Iterator[MindSession | PuzzleSession]:
    """The latest sessions, newest first, but for those at a pace that no real table has."""
    for session in islice(store.sessions(kind, newest_first=True), LOOK_BACK):
        if not isinstance(session, MindSession | PuzzleSession):
            continue
        if day_of(session.started_at) < (since or date.min):
            return
        if at_a_usual_pace(session.settings):
            yield session


def recent_games(store: Store, since: date | None = None, most: int = GAMES) -> list[MindSession]:
    """The games that the player's timing is fitted to, newest first."""
    games = (
        session for session in _latest(store, "mind", since) if isinstance(session, MindSession)
    )
    return list(
        islice((game for game in games if can_be_fitted(game.settings.mode, game.practice)), most)
    )


def recent_runs(store: Store, since: date | None = None) -> Iterator[PuzzleSession]:
    """The latest runs of puzzles, newest first."""
    return (run for run in _latest(store, "puzzles", since) if isinstance(run, PuzzleSession))


def recent_fit(store: Store, games: list[MindSession], since: date | None = None) -> Fit | None:
    return fit_sessions(games, islice(recent_runs(store, since), PUZZLE_RUNS))


def recent_puzzles(store: Store, since: date | None = None) -> list[Puzzle]:
    """The puzzles that the themes are judged on, oldest first."""
    runs = islice(recent_runs(store, since), RECENT_RUNS)
    puzzles = (puzzle for run in runs for puzzle in reversed(run.puzzles) if not puzzle.void)
    return list(islice(puzzles, RECENT))[::-1]
