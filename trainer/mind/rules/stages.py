"""The stages of The Mind's ladder. Each is a whole game beside the cast, with a level to clear."""

from msgspec import Struct

from trainer.mind.rules.cast import drawn_company
from trainer.mind.rules.settings import LEVELS, Settings
from trainer.seats import CAST

ByTable = tuple[int, int, int]
"""A number for each size of table: two, three and four players."""
LAST_LEVEL: ByTable = (LEVELS[2], LEVELS[3], LEVELS[4])


class Stage(Struct, frozen=True):
    """A game by the real rules, apart from any spare lives. The game goes on past its goal."""

    goal_level: ByTable
    habit_strength: float
    """How marked the robots' habits are, from 0 for none to 1 for their full strength."""
    spare_lives: ByTable = (0, 0, 0)
    """Lives beyond the one for each seat that the rules give."""


STAGES = (
    Stage((5, 4, 3), 0.3, spare_lives=(3, 2, 0)),
    Stage((5, 4, 4), 0.3, spare_lives=(2, 1, 1)),
    Stage((6, 5, 4), 0.35, spare_lives=(3, 2, 0)),
    Stage((6, 6, 5), 0.4, spare_lives=(2, 2, 1)),
    Stage((6, 6, 5), 0.45, spare_lives=(1, 1, 1)),
    Stage((7, 7, 5), 0.5, spare_lives=(1, 2, 0)),
    Stage((7, 7, 6), 0.55),
    Stage((8, 8, 6), 0.6),
    Stage((9, 8, 7), 0.7),
    Stage((10, 9, 7), 0.8),
    Stage((11, 9, 8), 0.9),
    Stage(LAST_LEVEL, 1.0),
)
"""The stages in order. docs/methods.md says how simulated players fare on them.

The first goals are not lower, because the first levels have so few cards that a player who ignores
the gaps would survive them on spare lives.
"""

FIRST_STAGE_WITH_HEX = 3
"""Hex never adapts, so it sits out until a game or two has shown the player's pace."""

EARLIER_STAGES = (1, 2, 4, 5, 7, 8, 10, 11, 11, 11, 12, 12)
"""For each stage of version 1.2, the present stage that is about as hard."""


def at_stage(number: int, players: int, company_seed: int = 0) -> Settings:
    """Return the settings of a game at this stage, with the company that the seed draws."""
    stage = STAGES[number - 1]
    column = players - 2  # The first number of a `ByTable` is for two players.
    cast = [name for name in CAST if name != "Hex" or number >= FIRST_STAGE_WITH_HEX]
    return Settings(
        players=players,
        team=drawn_company(players - 1, company_seed, cast),
        lives=players + stage.spare_lives[column],
        stage=number,
        goal_level=stage.goal_level[column],
        habit_strength=stage.habit_strength,
    )


def as_hard_as(settings: Settings) -> int | None:
    """Return the present stage that is as hard as this game at an earlier version's stage.

    The result is None for a game at a present stage, and for a game without a stage.
    """
    if settings.goal_level or not settings.stage or settings.stage > len(EARLIER_STAGES):
        return None
    return EARLIER_STAGES[settings.stage - 1]
