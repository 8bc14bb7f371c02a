"""The settings that this activity's flags stand for."""

from trainer.mindjob.flags import drill_settings

__all__ = ["drill_settings"]
