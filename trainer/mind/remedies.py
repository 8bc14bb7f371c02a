"""The practice that the day's plan can add for a player's weaknesses in The Mind."""

from collections import Counter
from collections.abc import Iterator
from typing import cast

from trainer.mind.coach.judgment import judgments
from trainer.mind.game.figures import MindFigures
from trainer.mind.puzzles.form import Form
from trainer.mind.puzzles.returns import situations_in
from trainer.mind.rules.puzzles.puzzle import PuzzleSettings, Theme
from trainer.mind.timing.themes import NAMES
from trainer.progress.game_path import Part, Remedy
from trainer.progress.overview import Overview
from trainer.ui.words import count_of, last_few

PUZZLE_MINUTES = 0.13
LATEST_GAMES = 5
HABIT, DUE, ROUTINE = 2.0, 0.5, 0.2
"""The need of each kind of remedy, on the scale of mistakes caused in a game."""
ROUTINES: dict[Theme, str] = {
    "long": "The longer a wait, the more can go wrong.",
    "after": "Each card of a teammate's starts your wait afresh.",
    "short": "Higher levels have more cards, and so shorter gaps.",
    "hold": "A lower card can be out just when yours feels due.",
}
LONGEST_WHY = 76


def remedies(overview: Overview, minutes: float) -> list[Remedy]:
    """The drills that would help this player, each of about this many minutes."""
    games = cast(MindFigures, overview.figures["mind"])
    needs = (*_habits(games), *_mistakes(games))
    return [
        *(Remedy(need, themed(theme, why, minutes)) for need, theme, why in needs),
        *_due(overview, round(minutes / PUZZLE_MINUTES)),
        *(Remedy(ROUTINE, themed(theme, why, minutes)) for theme, why in ROUTINES.items()),
    ]


def themed(theme: Theme, why: str, minutes: float) -> Part:
    """A run of puzzles on one theme."""
    count = round(minutes / PUZZLE_MINUTES)
    settings = PuzzleSettings(count, theme)
    return Part(f"Puzzles: {NAMES[theme]}", why, count * PUZZLE_MINUTES, "puzzles", settings)


def _habits(figures: MindFigures) -> Iterator[tuple[float, Theme, str]]:
    for found in figures.findings:
        both = f"{found.sentence} {found.cure}"
        yield HABIT, found.theme, both if len(both) <= LONGEST_WHY else found.sentence


def _mistakes(figures: MindFigures) -> Iterator[tuple[float, Theme, str]]:
    """A need for each theme that is common among the mistakes of the latest games."""
    games = figures.sessions_of([run for run in figures.runs if run.counts][-LATEST_GAMES:])
    levels = (level for game in games for level in judgments(game.levels, game.settings))
    themes = Counter(situation.theme for level in levels for situation in situations_in(level))
    period = last_few(len(games), "game")
    for theme, count in themes.most_common(3):
        share = "All" if count == themes.total() else f"{count} of"
        counted = f"{share} your {count_of(themes.total(), 'mistake')} in your {period}"
        if count > 1:
            yield count / len(games), theme, f"{counted} were of this kind."


def _due(overview: Overview, count: int) -> Iterator[Remedy]:
    due = Form.of(overview.history).returns.due(overview.today)[:count]
    if len(due) >= count / 2:
        why, settings = (
            "Mistakes of earlier days, with fresh numbers.",
            PuzzleSettings(len(due), replay=tuple(due)),
        )
        flags = f"--mistakes --count {len(due)}"
        yield Remedy(
            DUE,
            Part(
                "Puzzles: your mistakes",
                why,
                len(due) * PUZZLE_MINUTES,
                "puzzles",
                settings,
                flags,
            ),
        )
