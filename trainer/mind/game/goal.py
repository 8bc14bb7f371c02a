"""A stage of The Mind in words."""

from trainer.mind.how_to_play import supplies_in_words
from trainer.mind.rules.game import Game
from trainer.mind.rules.settings import LEVELS, Settings
from trainer.mind.rules.stages import at_stage

MILD, STRONG = 0.5, 0.8
"""Habits are called mild up to the first of these strengths, and strong from the second."""


def goal_of(settings: Settings) -> str:
    """Return the goal that a game at a stage is played for, as in "Clear level 6"."""
    if settings.level_to_clear < LEVELS[settings.players]:
        return f"Clear level {settings.level_to_clear}"
    return "Win face down" if settings.blind else "Win the game"


def twist_of(settings: Settings) -> str:
    """Say what makes a stage harder than the one below, if the two have the same goal.

    An example is "one life fewer". The text is empty for any other game.
    """
    if not settings.stage or settings.stage == 1 or not settings.goal_level:
        return ""
    below = at_stage(settings.stage - 1, settings.players)
    if below.goal_level != settings.goal_level:
        return ""
    lives_fewer = below.supplies[0] - settings.supplies[0]
    if lives_fewer == 1:
        return "one life fewer"
    if lives_fewer > 1:
        return f"{lives_fewer} lives fewer"
    return "quirkier robots"


def has_met_goal(game: Game) -> bool:
    """Return whether a game has moved on past the level that is its stage's goal.

    This is never true of a goal on the last level, since clearing that level ends the game.
    """
    goal_level = game.settings.goal_level
    return goal_level is not None and game.number > goal_level


def goal(number: int, players: int) -> str:
    """Return a stage's goal in one short line."""
    return goal_of(at_stage(number, players))


def conditions(number: int, players: int) -> str:
    """Say what the team starts a stage with, and how strong the teammates' habits are."""
    settings = at_stage(number, players)
    habits = "clear"
    if settings.habit_strength <= MILD:
        habits = "mild"
    elif settings.habit_strength >= STRONG:
        habits = "strong"
    supplies = supplies_in_words(*settings.supplies)
    return f"{supplies}, beside company with {habits} habits."
