"""Mistakes that come back as puzzles: from a game or a puzzle, on a later day, until solved."""

from collections.abc import Iterator
from datetime import date

from msgspec import Struct

from trainer.mind.coach.blame import Blame
from trainer.mind.coach.judgment import Judgment, judgments
from trainer.mind.coach.moments import HeldCard
from trainer.mind.rules.puzzles.dealing import GAPS
from trainer.mind.rules.puzzles.puzzle import Situation, Theme, result_of
from trainer.mind.rules.stars import star_is_due
from trainer.mind.sessions import MindSession, PuzzleSession
from trainer.progress.days import day_of
from trainer.seats import PLAYER

LONG_GAP = 12
"""A gap of at least this size counts as long."""


class _OpenMistake(Struct, frozen=True):
    """The latest mistake of one kind that the player has not yet solved as a puzzle."""

    from_a_game: bool
    day: date
    situation: Situation


class Returns:
    """The player's mistakes that are still to be solved as puzzles.

    Mistakes that are much alike count as one, or they would pile up faster than runs clear them.
    """

    def __init__(self) -> None:
        self._open: dict[object, _OpenMistake] = {}
        """The open mistakes, by their `_likeness`."""

    def add(self, session: MindSession | PuzzleSession) -> None:
        """Note a session's mistakes, and drop those that it solved. Add the oldest first."""
        day = day_of(session.started_at)
        if isinstance(session, MindSession):
            for judgment in judgments(session.levels, session.settings):
                for mistake in situations_in(judgment):
                    self._open[_likeness(mistake)] = _OpenMistake(True, day, mistake)
            return
        for puzzle in session.puzzles:
            situation = puzzle.returning or puzzle.situation
            result, likeness = result_of(puzzle), _likeness(situation)
            earlier = self._open.get(likeness)
            if result.failed and (puzzle.returning or earlier is None):
                from_a_game = earlier is not None and earlier.from_a_game
                self._open[likeness] = _OpenMistake(from_a_game, day, situation)
            elif result.solved and puzzle.returning and earlier and earlier.day < day:
                del self._open[likeness]

    def due(self, today: date) -> list[Situation]:
        """Return the open mistakes of earlier days: those from games first, and then the oldest."""
        waiting = sorted(self._open.values(), key=lambda each: (not each.from_a_game, each.day))
        return [mistake.situation for mistake in waiting if mistake.day < today]


def situations_in(judgment: Judgment) -> Iterator[Situation]:
    """Yield a situation to practice for each mistake of a level that was the player's own."""
    for blame in judgment.blames:
        if held := blame.players_fault:
            yield _situation_of(held, blame)
    for misorder in judgment.players_misorders:
        gap = max(1, min(misorder.first - misorder.then, 100))
        yield Situation(_by_length(gap), gap)


def _situation_of(held: HeldCard, blame: Blame) -> Situation:
    others = len(blame.moment.others_of(PLAYER, held.card))
    gap = max(1, min(held.gap, 100))
    if blame.moment.stars and star_is_due(held.card, held.gap, others):
        return Situation("star", star_due=True)
    if held is blame.played and gap >= GAPS["star"][0] and not held.after_teammate:
        return Situation("hold", max(1, min(held.card - blame.skipped.card, 100)))
    theme: Theme = "after" if held.after_teammate else _by_length(gap)
    return Situation(theme if held.top else "opening", gap)


def _by_length(gap: int) -> Theme:
    return "long" if gap >= LONG_GAP else "short"


def _likeness(situation: Situation) -> object:
    """Return a key that is the same for situations that are much alike."""
    long = not situation.star_due and (situation.gap or 0) >= LONG_GAP
    return situation.theme, situation.star_due, long
