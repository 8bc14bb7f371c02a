"""Saved games of The Mind: which can be resumed, and which of several is offered."""

from collections.abc import Sequence
from typing import TypeGuard

from trainer.errors import Refusal
from trainer.mind.game.figures import MindRun
from trainer.mind.rules.restoring import can_be_restored
from trainer.mind.rules.settings import playable
from trainer.mind.rules.stages import STAGES
from trainer.mind.sessions import MindSession
from trainer.progress.history import LOOK_BACK, History
from trainer.progress.ladder import Ladder
from trainer.storage.preferences import Preferences
from trainer.storage.sessions import Session

FORFEITED = "The game that you left while losing became a loss when you played another."


def resumable(session: Session | None) -> TypeGuard[MindSession]:
    """Return whether this is an unfinished game of The Mind that this version can play on."""
    if not isinstance(session, MindSession) or session.completed or not session.levels:
        return False
    if (session.settings.stage or 0) > len(STAGES):
        return False
    return playable(session.settings) and can_be_restored(session.settings, session.levels[-1])


def is_forfeited(history: History, game: MindSession) -> bool:
    """Return whether the ladder has counted this unfinished game as a loss, which ends it."""
    if not history.run_of(game).losing:
        return False  # This answer needs no reading of the whole history.
    return game.id in Ladder(history.runs(game.kind)).forfeited


def interrupted_game(history: History, stage: int | None = None) -> MindSession:
    """Return the game for `--resume`: the unfinished one that was played last, however long ago.

    A game that has not begun comes after all that have. With a `stage`, a game at the player's
    usual table size comes first, and then one that has cleared a level, as on the home screen.
    """
    usual_size = Preferences.read(history.folder).table_size("mind")

    def precedence(game: MindSession) -> tuple[bool, bool, bool, bool, float]:
        at_usual_table = (
            stage is not None and game.has_begun and game.settings.players == usual_size
        )
        under_way = stage is not None and len(game.levels) > 1
        is_dated_right = not game.in_the_future
        return at_usual_table, under_way, game.has_begun, is_dated_right, game.last_played_s

    games, reason = [], "There is no interrupted game to resume."
    for games_read, game in enumerate(history.latest(MindSession, most=None), 1):
        if resumable(game) and stage in (None, game.settings.stage):
            if is_forfeited(history, game):
                reason = FORFEITED
            else:
                games.append(game)
        if games_read >= LOOK_BACK and any(found.has_begun for found in games):
            break  # A long history would hold up the first screen.
    if not games:
        raise Refusal(f"{reason} 'trainer mind' starts a new one.")
    return max(games, key=precedence)


def on_offer(history: History, runs: Sequence[MindRun]) -> MindSession | None:
    """Return the saved game among these runs that a screen should offer to resume, if any.

    A game stays on offer until a later one of its group has been played to its end. Of several,
    those that have cleared a level come first, and then the one that was played last.
    """
    finished_s = {}
    for run in sorted(runs, key=lambda run: run.last_played_s):
        if run.completed and not run.misdated:
            finished_s[run.comparable] = run.last_played_s
    waiting = []
    for run in runs:
        is_superseded = run.last_played_s < finished_s.get(run.comparable, run.last_played_s)
        if run.begun and not run.completed and not is_superseded:
            waiting.append(run)
    waiting.sort(key=lambda run: (run.level_cleared > 0, not run.misdated, run.last_played_s))
    for run in reversed(waiting):
        for game in history.sessions_of(MindSession, [run]):
            if resumable(game) and not is_forfeited(history, game):
                return game
    return None
