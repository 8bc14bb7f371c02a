"""The settings that this activity's flags stand for."""

from trainer.app.flags import Flags
from trainer.mind.rules.puzzles.puzzle import PuzzleSettings
from trainer.setting import with_flags


def puzzle_settings(flags: Flags) -> PuzzleSettings:
    return with_flags(PuzzleSettings(), flags)
