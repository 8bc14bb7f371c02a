"""The practice that the day's plan can add for a player's weaknesses in The Mind."""

from typing import cast

from trainer.mind.game.figures import MindFigures
from trainer.mind.rules.puzzles.puzzle import PuzzleSettings, Theme
from trainer.mind.timing.themes import NAMES
from trainer.progress.game_path import Part, Remedy
from trainer.progress.overview import Overview

PUZZLE_MINUTES = 0.13
"""The time that one puzzle takes, with its verdict."""
LONGEST_WHY = 76
"""The columns that the plan has for a part's reason."""


def remedies(overview: Overview, minutes: float) -> list[Remedy]:
    """Return a drill of about this many minutes for each weakness, the clearest first."""
    found = []
    for weakness in cast(MindFigures, overview.figures["mind"]).weaknesses:
        advice = weakness.advice
        why = f"{advice.sentence} {advice.cure}"
        if len(why) > LONGEST_WHY:
            why = advice.sentence
        if advice.drill:
            found.append(Remedy(weakness.certainty, themed(advice.drill, why, minutes)))
    return found


def themed(theme: Theme, why: str, minutes: float) -> Part:
    """Return a run of puzzles on one theme that takes about this many minutes."""
    count = round(minutes / PUZZLE_MINUTES)
    settings = PuzzleSettings(count, theme)
    return Part(f"Puzzles: {NAMES[theme]}", why, count * PUZZLE_MINUTES, "puzzles", settings)
