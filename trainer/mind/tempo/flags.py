"""The settings that this activity's flags stand for."""

from trainer.app.flags import Flags
from trainer.mind.rules.tempo import TempoSettings
from trainer.setting import with_flags


def tempo_settings(flags: Flags) -> TempoSettings:
    return with_flags(TempoSettings(), flags)
