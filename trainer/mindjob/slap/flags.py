"""The settings that this activity's flags stand for."""

from trainer.mindjob.flags import slap_settings

__all__ = ["slap_settings"]
