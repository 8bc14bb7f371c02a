"""The settings that this activity's flags stand for."""

from trainer.mindjob.flags import stroop_settings

__all__ = ["stroop_settings"]
