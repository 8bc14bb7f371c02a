"""Every kind of session that can be saved."""

from trainer.activities.mind.sessions import MindSession, PuzzleSession, TempoSession
from trainer.activities.mindjob.sessions import (
    DrillSession,
    SlapSession,
    StroopSession,
    TableSession,
)

SESSION_TYPES = (
    MindSession,
    PuzzleSession,
    TempoSession,
    DrillSession,
    SlapSession,
    StroopSession,
    TableSession,
)
