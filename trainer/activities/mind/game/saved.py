"""Saved games of The Mind: which can go on, and which of several is offered."""

from typing import TypeGuard

from trainer.games.mind.restoring import can_be_restored
from trainer.games.mind.settings import playable
from trainer.games.mind.stages import STAGES
from trainer.storage.formats import MindSession
from trainer.storage.sessions import Session


def resumable(session: Session | None) -> TypeGuard[MindSession]:
    if not isinstance(session, MindSession) or session.completed or not session.levels:
        return False
    if (session.settings.stage or 0) > len(STAGES):
        return False
    return playable(session.settings) and can_be_restored(session.settings, session.levels[-1])
