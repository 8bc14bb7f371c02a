"""The player's current form, as read from their latest puzzles and games."""

from collections import deque
from datetime import date

from trainer.mind.puzzles.returns import Returns
from trainer.mind.rules.puzzles.puzzle import PuzzleSettings, Result, result_of
from trainer.mind.rules.puzzles.rating import Rater
from trainer.mind.rules.puzzles.run import PuzzleDrill, rate
from trainer.mind.sessions import MindSession, PuzzleSession
from trainer.mind.timing.themes import RECENT, SUSPECT, by_theme, weakest
from trainer.progress.days import day_of
from trainer.progress.history import History

GAMES = 20
"""Mistakes come back from this many of the latest games."""


class Form:
    """What a run of puzzles needs to know of the player: rating, weak theme and mistakes due."""

    def __init__(self) -> None:
        self.rater, self.returns = Rater(), Returns()
        self._recent: deque[Result] = deque(maxlen=RECENT)

    @classmethod
    def of(cls, history: History) -> "Form":
        sessions: list[MindSession | PuzzleSession] = list(history.latest(PuzzleSession))
        sessions += history.latest(MindSession, GAMES)
        form = cls()
        for session in sorted(
            sessions, key=lambda saved: (not saved.in_the_future, saved.started_at)
        ):
            form.add(session)
        return form

    def add(self, session: MindSession | PuzzleSession) -> None:
        self.returns.add(session)
        if isinstance(session, PuzzleSession):
            self.rater.turn_to(day_of(session.started_at).toordinal())
            rate(self.rater, session.puzzles)
            self._recent += map(result_of, session.puzzles)

    def new_drill(self, settings: PuzzleSettings, seed: int, today: date) -> PuzzleDrill:
        self.rater.turn_to(today.toordinal())
        weak = weakest(by_theme(list(self._recent)), SUSPECT)
        return PuzzleDrill(
            settings, seed, self.rater, self.returns.due(today), weak.theme if weak else None
        )
