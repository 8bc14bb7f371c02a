"""A stage of The Mind in words."""

from trainer.mind.rules.game import Game
from trainer.mind.rules.settings import LEVELS, Settings
from trainer.mind.rules.stages import at_stage
from trainer.ui.words import count_of, percent


def goal_of(settings: Settings) -> str:
    """Return what a game is played for, as in "Clear level 6 (4 lives)".

    The lives are those at the start. They are named only at a stage, where they may not be the
    lives of the rules.
    """
    aim = "Win face down" if settings.blind else "Win the game"
    if settings.level_to_clear < LEVELS[settings.players]:
        aim = f"Clear level {settings.level_to_clear}"
    if not settings.stage:
        return aim
    lives, _ = settings.supplies
    return f"{aim} ({count_of(lives, 'life', 'lives')})"


def has_met_goal(game: Game) -> bool:
    """Return whether a game has moved on past the level that is its stage's goal.

    This is never true of a goal on the last level, since clearing that level ends the game.
    """
    goal_level = game.settings.goal_level
    return goal_level is not None and game.number > goal_level


def goal(number: int, players: int) -> str:
    """Return a stage's goal in one short line."""
    return goal_of(at_stage(number, players))


def goal_and_habits(number: int, players: int) -> str:
    """Return a stage's goal, followed by the strength of the robots' habits.

    Some stages have the same goal, and differ only in that strength.
    """
    settings = at_stage(number, players)
    return f"{goal_of(settings)}, robot habits {percent(settings.habit_strength)}"


def conditions(settings: Settings) -> str:
    """Say how strong the teammates' habits are."""
    return f"The robots' habits are at {percent(settings.habit_strength)} strength."
