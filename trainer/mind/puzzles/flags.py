"""The settings that this activity's flags stand for."""

from trainer.app.flags import Flags
from trainer.mind.rules.puzzles.puzzle import PuzzleSettings
from trainer.mind.rules.settings import with_fixed_pace


def puzzle_settings(flags: Flags) -> PuzzleSettings:
    return with_fixed_pace(PuzzleSettings(flags["count"], flags["theme"]), flags["pace"])
