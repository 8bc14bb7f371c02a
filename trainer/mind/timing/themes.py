"""What puzzles show of a player's timing: bias apart from spread, and theme by theme."""

from collections.abc import Sequence
from math import exp, log, sqrt
from statistics import fmean, median, quantiles
from typing import Literal

from msgspec import Struct

from trainer.mind.rules.puzzles.puzzle import THEMES, Result, Theme
from trainer.mind.rules.timing import MOTOR_MS

RECENT = 300
"""How many of the latest puzzles are looked at."""
FEWEST, FEWEST_OF_A_THEME = 60, 8
SUSPECT, CERTAIN = 1.8, 2.75
"""The weakness, in standard errors, at which a theme gets extra puzzles, and is named as weak."""
Fault = Literal["early", "late", "stars"]
"""How a theme goes wrong: its waits lean one way, or its stars are misjudged."""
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
    """The share by which the typical wait is late; below 0, early."""
    weakness: float
    """How far it stands out from the other themes, in standard errors."""
    fault: Fault | None = None


def bias_of(results: Sequence[Result]) -> float | None:
    """The share by which the median graded wait is late; below 0, early."""
    misses = [result.miss for result in results if result.graded]
    return exp(median(misses)) - 1 if misses else None


def spread_of(results: Sequence[Result]) -> float | None:
    """The noise of the graded waits, by the interquartile range, since late ones are cut short."""
    graded = [result for result in results if result.graded]
    if len(graded) < 4:
        return None
    low, _, high = quantiles(result.miss / (1 - MOTOR_MS / result.due_ms) for result in graded)
    return (high - low) / 1.349


def by_theme(results: Sequence[Result]) -> list[ThemeFigures]:
    recent = [result for result in results if result.outcome != "void"][-RECENT:]
    grouped = {theme: [result for result in recent if result.theme == theme] for theme in THEMES}
    found = _weaknesses(grouped) if len(recent) >= FEWEST else {}
    weakness = {theme: found.get(theme, (0, None)) for theme in THEMES}
    return [
        ThemeFigures(
            theme, len(themed), sum(r.solved for r in themed), bias_of(themed), *weakness[theme]
        )
        for theme, themed in grouped.items()
    ]


def weakest(themes: Sequence[ThemeFigures], sure: float = CERTAIN) -> ThemeFigures | None:
    worst = max(themes, key=lambda figures: figures.weakness)
    return worst if worst.weakness > sure else None


def _weaknesses(grouped: dict[Theme, list[Result]]) -> dict[Theme, tuple[float, Fault]]:
    """Each theme's weakness, in standard errors, and its fault.

    A theme is weak if its waits lean one way, both from the right wait and from the other themes'
    waits. The star theme is also weak if three in four of its ungraded puzzles are failed.
    """
    leans = {theme: [_lean(r) for r in themed if r.graded] for theme, themed in grouped.items()}
    leans = {theme: themed for theme, themed in leans.items() if len(themed) >= 2}
    means = {theme: fmean(themed) for theme, themed in leans.items()}
    squares = sum((lean - means[theme]) ** 2 for theme, themed in leans.items() for lean in themed)
    count = sum(map(len, leans.values()))
    sd = max(sqrt(squares / max(count - len(leans), 1)), 0.05)
    found: dict[Theme, tuple[float, Fault]] = {}
    for theme, themed in leans.items():
        others = [mean for other, mean in means.items() if other != theme]
        if len(themed) >= FEWEST_OF_A_THEME and others:
            apart = means[theme] - median(others)
            if apart * means[theme] > 0:
                weakness = min(abs(apart), abs(means[theme])) * sqrt(len(themed)) / sd
                found[theme] = (weakness, "late" if apart > 0 else "early")
    stars = [result for result in grouped["star"] if not result.graded]
    if len(stars) >= FEWEST_OF_A_THEME and sum(result.failed for result in stars) >= 0.75 * len(
        stars
    ):
        found["star"] = (CERTAIN + len(stars) / 10, "stars")
    return found


def _lean(result: Result) -> float:
    """A miss, from -1 to 1 across the safe window. It is clipped, as no later wait is ever seen."""
    return max(-1, min(result.miss / log(result.latest_ms / result.due_ms), 1))
