"""The settings that this activity's flags stand for."""

from trainer.mind.game.choices import SET_BY_STAGE as CONDITIONS
from trainer.mind.game.choices import mind_settings

__all__ = ["CONDITIONS", "mind_settings"]
