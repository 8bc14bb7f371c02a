"""Mistakes that come back as puzzles: from a game or a puzzle, on a later day, until solved."""

from collections.abc import Iterator
from datetime import date

from trainer.activities.mind.coach.blame import Blame
from trainer.activities.mind.coach.judgment import Judgment, judgments
from trainer.games.mind.puzzles.dealing import CROWDED, GAPS
from trainer.games.mind.puzzles.puzzle import Situation, Theme, result_of
from trainer.games.mind.stars import crowding
from trainer.progress.days import day_of
from trainer.seats import PLAYER
from trainer.storage.formats import MindSession, PuzzleSession

LONG_GAP = 12


class Returns:
    """Mistakes that are much alike are one, or they would pile up faster than runs clear them."""

    def __init__(self) -> None:
        self._open: dict[object, tuple[bool, date, Situation]] = {}

    def add(self, session: MindSession | PuzzleSession) -> None:
        """In the order in which they were played."""
        day = day_of(session.started_at)
        if isinstance(session, MindSession):
            for judgment in judgments(session.levels, session.settings):
                for each in situations_in(judgment):
                    self._open[_likeness(each)] = (True, day, each)
            return
        for puzzle in session.puzzles:
            situation = puzzle.returning or puzzle.situation
            result, like = result_of(puzzle), _likeness(situation)
            if result.failed and (puzzle.returning or like not in self._open):
                from_a_game = like in self._open and self._open[like][0]
                self._open[like] = (from_a_game, day, situation)
            elif (
                result.solved
                and puzzle.returning
                and like in self._open
                and self._open[like][1] < day
            ):
                del self._open[like]

    def due(self, today: date) -> list[Situation]:
        """Those from games first, and then the oldest."""
        waiting = sorted(self._open.values(), key=lambda each: (not each[0], each[1]))
        return [situation for _, day, situation in waiting if day < today]


def situations_in(judgment: Judgment, *, blameless_too: bool = False) -> Iterator[Situation]:
    for blame in judgment.blames:
        if blameless_too or any(each.seat == PLAYER for each in blame.at_fault):
            yield from _of_blame(blame)
    for each in judgment.misorders:
        if PLAYER in (judgment.seat_of(each.first), judgment.seat_of(each.then)):
            gap = max(1, min(each.first - each.then, 100))
            yield Situation(_by_length(gap), gap)


def _of_blame(blame: Blame) -> Iterator[Situation]:
    for held in (blame.played, blame.skipped):
        if held.seat != PLAYER:
            continue
        others = len(blame.moment.others_of(PLAYER, held.card))
        crowded = held.card > 0 and crowding(others, held.gap, 100 - held.card) >= CROWDED
        gap = max(1, min(held.gap, 100))
        if crowded and blame.moment.stars:
            yield Situation("star", star_due=True)
        elif held is blame.played and gap >= GAPS["star"][0] and not held.after_teammate:
            yield Situation("hold", max(1, min(held.card - blame.skipped.card, 100)))
        else:
            theme: Theme = "after" if held.after_teammate else _by_length(gap)
            yield Situation(theme if held.top else "opening", gap)


def _by_length(gap: int) -> Theme:
    return "long" if gap >= LONG_GAP else "short"


def _likeness(situation: Situation) -> object:
    long = not situation.star_due and (situation.gap or 0) >= LONG_GAP
    return situation.theme, situation.star_due, long
