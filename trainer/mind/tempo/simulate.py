"""Whole tempo drills, played by a stand-in on the virtual clock."""

from collections import Counter
from datetime import datetime

from trainer.app.flags import Flags
from trainer.app.stand_in import ReportRow, StandIn, Tally, median_of
from trainer.chance import stream
from trainer.mind.rules.tempo import Phase as TempoPhase
from trainer.mind.rules.tempo import Tempo, TempoSettings
from trainer.mind.rules.timing import MOTOR_MS
from trainer.mind.sessions import TempoSession
from trainer.mind.timing.errors import Errors
from trainer.mind.timing.waits import in_tempo
from trainer.progress.history import History
from trainer.progress.runs import Data
from trainer.setting import with_flags
from trainer.ui.words import percent


def play_tempo(
    settings: TempoSettings, seed: int, noise: float, when: datetime | None = None
) -> TempoSession:
    """Play one drill as somebody who has caught the partner's pace, and has this noise."""
    game, rng, t_ms = Tempo(settings, seed), stream(seed, "person"), 0.0
    while not game.over:
        t_ms = game.due_ms
        game.wake(t_ms)
        if game.phase is TempoPhase.ROUND:
            at_ms = t_ms + MOTOR_MS + (game.ideal_ms - MOTOR_MS) * rng.lognormvariate(0, noise)
            if at_ms < game.due_ms:
                game.play(at_ms)
    session = TempoSession.of(game, seed, when)
    session.update(game, t_ms)
    session.simulated = True
    return session


class TempoTally(Tally[TempoSession]):
    def __init__(self) -> None:
        super().__init__()
        self._errors: Counter[float] = Counter()

    def add(self, session: TempoSession) -> None:
        super().add(session)
        self._errors.update(round(size, 5) for size in Errors(in_tempo(session)).sizes)

    def as_json(self) -> Data:
        return super().as_json() | {"median_error": median_of(self._errors)}

    def rows(self, totals: Data) -> list[ReportRow]:
        return [("timing error", percent(totals["median_error"]))]


class TempoStandIn(StandIn[TempoSession]):
    def __init__(self, flags: Flags, history: History) -> None:
        self.tally = TempoTally()
        self._settings, self._noise = with_flags(TempoSettings(), flags), flags["my_noise"]

    def play(self, seed: int, when: datetime) -> TempoSession:
        return play_tempo(self._settings, seed, self._noise, when)
