"""Every kind of session that can be saved."""

from trainer.activities.mindjob.sessions import (
    DrillSession,
    SlapSession,
    StroopSession,
    TableSession,
)
from trainer.mind.sessions import MindSession, PuzzleSession, TempoSession

SESSION_TYPES = (
    MindSession,
    PuzzleSession,
    TempoSession,
    DrillSession,
    SlapSession,
    StroopSession,
    TableSession,
)
