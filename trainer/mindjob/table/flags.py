"""The settings that this activity's flags stand for."""

from trainer.mindjob.flags import table_settings

__all__ = ["table_settings"]
