"""A game that was continued in two windows has one saved file from each window.

Each such file is a branch of the game. The branches have different ids, but the same start time and
seed. All branches are kept, and only one is read as the game.
"""

from trainer.storage.sessions import ResumableSession, ResumableT


def branches_of(game: ResumableT, others: list[ResumableT]) -> list[ResumableT]:
    """Return the sessions among `others` that are branches of the same game as `game`.

    A game can only branch by being resumed, so at least one of any two branches was resumed.
    """
    branches = []
    for other in others:
        same_start = (other.started_at, other.seed) == (game.started_at, game.seed)
        if other.id != game.id and same_start and (game.was_resumed or other.was_resumed):
            branches.append(other)
    return branches


def the_one_that_counts(branches: list[ResumableT]) -> ResumableT:
    """Return the branch that was finished first or, if none is finished, the one that got furthest.

    The better result is deliberately not preferred, because a second window would then give the
    player a second try.
    """
    finished = [branch for branch in branches if branch.completed]
    if finished:
        return min(finished, key=lambda branch: (bool(branch.duplicate), _end_s(branch), branch.id))
    return max(branches, key=lambda branch: (branch.steps, branch.duration_ms, branch.id))


def _end_s(game: ResumableSession) -> float:
    """Return the Unix time at which a game ended, assuming that it was never paused.

    Version 1.2 did not set `duplicate`, so this estimate decides which of its branches ended first.
    """
    if not game.resumed:
        return game.started_at.timestamp() + game.duration_ms / 1000
    last = game.resumed[-1]
    return last.at.timestamp() + (game.duration_ms - last.after_ms) / 1000
