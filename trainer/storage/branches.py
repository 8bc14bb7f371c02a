"""One game that went on in two windows, and so has a file from each.

Each such file is a branch of the game. The branches have different ids, and share the start and the
seed. All of them are kept, and only one is read as the game.
"""

from trainer.storage.sessions import ResumableSession, ResumableT


def branches_of(game: ResumableT, others: list[ResumableT]) -> list[ResumableT]:
    """Those of the other sessions that are the same game. A game branches only by being resumed."""
    return [
        other
        for other in others
        if other.id != game.id
        and (other.started_at, other.seed) == (game.started_at, game.seed)
        and (game.was_resumed or other.was_resumed)
    ]


def the_one_that_counts(branches: list[ResumableT]) -> ResumableT:
    """The branch that was finished first or, if none is finished, the one that got furthest.

    It is never simply the better result, or a second window would be a second try.
    """
    finished = [branch for branch in branches if branch.completed]
    if finished:
        return min(finished, key=lambda branch: (bool(branch.duplicate), _end_s(branch), branch.id))
    return max(branches, key=lambda branch: (branch.steps, branch.duration_ms, branch.id))


def _end_s(game: ResumableSession) -> float:
    """When a game ended, if it was never paused. Version 1.2 did not mark the `duplicate`."""
    if not game.resumed:
        return game.started_at.timestamp() + game.duration_ms / 1000
    last = game.resumed[-1]
    return last.at.timestamp() + (game.duration_ms - last.after_ms) / 1000
