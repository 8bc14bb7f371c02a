"""The themes of the puzzles by name, and how the player does in each."""

from collections.abc import Sequence
from statistics import quantiles

from msgspec import Struct

from trainer.mind.rules.puzzles.puzzle import THEMES, Result, Theme
from trainer.mind.rules.timing import MOTOR_MS
from trainer.mind.timing.errors import Errors
from trainer.mind.timing.waits import in_puzzles

NAMES: dict[Theme, str] = {
    "short": "short gaps",
    "long": "long gaps",
    "opening": "the opening card",
    "after": "after a teammate",
    "run": "a run of your own",
    "hold": "holding back",
    "change": "a change of pace",
    "star": "star or no star",
}


class ThemeFigures(Struct, frozen=True):
    """How the player does in the latest puzzles of one theme."""

    theme: Theme
    puzzles: int
    solved: int
    bias: float | None
    """The share by which the median wait is late (below 0: early), or None without any wait."""


IQR_OF_A_NORMAL = 1.349
"""The interquartile range of a normal distribution, in standard deviations."""


def spread_of(results: Sequence[Result]) -> float | None:
    """Return the standard deviation of the graded waits, in logs, or None with under four of them.

    It is estimated from the interquartile range, because the partner cuts the latest waits short.
    """
    graded = [result for result in results if result.graded]
    if len(graded) < 4:
        return None
    # Each miss is rescaled from the whole wait to its counted part, which is what the noise varies.
    low, _, high = quantiles(result.miss / (1 - MOTOR_MS / result.due_ms) for result in graded)
    return (high - low) / IQR_OF_A_NORMAL


def by_theme(results: Sequence[Result]) -> list[ThemeFigures]:
    rows = []
    for theme in THEMES:
        themed = [
            result for result in results if result.theme == theme and result.outcome != "void"
        ]
        solved = sum(result.solved for result in themed)
        rows.append(ThemeFigures(theme, len(themed), solved, Errors(in_puzzles(themed)).bias))
    return rows
