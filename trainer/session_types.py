"""This module lists every kind of session that can be saved."""

from trainer.mind.sessions import MindSession, PuzzleSession, TempoSession
from trainer.mindjob.sessions import (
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
