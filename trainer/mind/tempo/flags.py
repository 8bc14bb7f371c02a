"""The settings that this activity's flags stand for."""

from trainer.app.flags import Flags
from trainer.mind.rules.settings import with_fixed_pace
from trainer.mind.rules.tempo import TempoSettings


def tempo_settings(flags: Flags) -> TempoSettings:
    return with_fixed_pace(TempoSettings(flags["rounds"]), flags["pace"])
