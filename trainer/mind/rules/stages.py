"""The stages of The Mind's path: from the beginner's table to a game face down."""

from msgspec import Struct

from trainer.mind.rules.settings import LEVELS, Settings

ByTable = tuple[int, int, int]
"""A number for each size of table: two, three and four players."""
WIN: ByTable = (LEVELS[2], LEVELS[3], LEVELS[4])


class Stage(Struct, frozen=True):
    """A game from level 1 with a set team and supplies. Its goal is to clear `level`, its last."""

    level: ByTable
    lives: ByTable
    stars: ByTable = (1, 1, 1)
    team: str = "expert"
    blind: bool = False


STAGES = (
    Stage((3, 3, 3), lives=(5, 5, 5), stars=(3, 3, 3)),
    Stage((5, 4, 4), lives=(4, 4, 5), stars=(2, 2, 2)),
    Stage((6, 5, 5), lives=(4, 4, 5), stars=(2, 2, 2)),
    Stage((7, 6, 6), lives=(3, 4, 5), stars=(2, 2, 2)),
    Stage((9, 8, 7), lives=(3, 5, 4), stars=(2, 2, 1)),
    Stage((10, 9, 8), lives=(3, 4, 5), stars=(2, 2, 2)),
    Stage(WIN, lives=(2, 3, 4)),
    Stage(WIN, lives=(2, 3, 4), team="stubborn"),
    Stage(WIN, lives=(3, 4, 4), team="hasty"),
    Stage(WIN, lives=(3, 5, 5), team="hesitant"),
    # Face down, nobody can learn from a mistake. Only the steadiest partners make that fair.
    Stage(WIN, lives=(3, 3, 2), stars=(0, 0, 3), team="counter", blind=True),
    Stage(WIN, lives=(2, 2, 2), team="counter", blind=True),
)
"""docs/difficulty.md has how often simulated players meet each goal."""


def at_stage(number: int, players: int) -> Settings:
    stage, at = STAGES[number - 1], players - 2
    return Settings(
        players=players,
        team=(stage.team,),
        blind=stage.blind,
        last_level=None if stage.level[at] == LEVELS[players] else stage.level[at],
        lives=stage.lives[at],
        stars=stage.stars[at],
        stage=number,
    )
