"""The player's current form, as read from their latest puzzles and games."""

from datetime import date

from trainer.mind.puzzles.returns import Returns
from trainer.mind.rules.puzzles.puzzle import PuzzleSettings
from trainer.mind.rules.puzzles.rating import Rater
from trainer.mind.rules.puzzles.run import PuzzleDrill, rate
from trainer.mind.sessions import MindSession, PuzzleSession
from trainer.mind.timing.habits import SUSPECT, RecentPlay
from trainer.progress.days import day_of
from trainer.progress.history import History

GAMES = 20
"""Mistakes come back from this many of the latest games."""


class Form:
    """What a run of puzzles needs to know of the player: rating, weak theme and mistakes due."""

    def __init__(self) -> None:
        self.rater, self.returns = Rater(), Returns()
        self.recent = RecentPlay()

    @classmethod
    def of(cls, history: History) -> "Form":
        sessions: list[MindSession | PuzzleSession] = list(history.latest(PuzzleSession))
        sessions += history.latest(MindSession, GAMES)
        # A session that is dated in the future is taken to be older than all others.
        sessions.sort(key=lambda saved: (not saved.in_the_future, saved.started_at))
        form = cls()
        for session in sessions:
            form.add(session)
        return form

    def add(self, session: MindSession | PuzzleSession) -> None:
        self.returns.add(session)
        self.recent.add(session)
        if isinstance(session, PuzzleSession):
            self.rater.turn_to(day_of(session.started_at).toordinal())
            rate(self.rater, session.puzzles)

    def new_drill(self, settings: PuzzleSettings, seed: int, today: date) -> PuzzleDrill:
        self.rater.turn_to(today.toordinal())
        suspects = self.recent.weaknesses(SUSPECT)
        weak_theme = suspects[0].advice.drill if suspects else None
        return PuzzleDrill(settings, seed, self.rater, self.returns.due(today), weak_theme)
