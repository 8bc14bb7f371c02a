"""Whole tempo drills, played by a stand-in on the virtual clock."""

from datetime import datetime

from trainer.chance import stream
from trainer.games.mind.tempo import Phase as TempoPhase
from trainer.games.mind.tempo import Tempo, TempoSettings
from trainer.games.mind.timing import MOTOR_MS
from trainer.storage import recording
from trainer.storage.sessions import TempoSession


def play_tempo(
    settings: TempoSettings, seed: int, noise: float, when: datetime | None = None
) -> TempoSession:
    """The stand-in has caught the partner's pace, and plays to it with this noise."""
    game, rng, t_ms = Tempo(settings, seed), stream(seed, "person"), 0.0
    while not game.over:
        t_ms = game.due_ms
        game.wake(t_ms)
        if game.phase is TempoPhase.ROUND:
            at_ms = t_ms + MOTOR_MS + (game.ideal_ms - MOTOR_MS) * rng.lognormvariate(0, noise)
            if at_ms < game.due_ms:
                game.play(at_ms)
    session = recording.tempo_session(game, seed, when)
    recording.update_tempo(session, game, t_ms)
    session.simulated = True
    return session
