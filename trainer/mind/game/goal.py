"""A stage of The Mind in words."""

from trainer.mind.how_to_play import supplies_in_words
from trainer.mind.rules.game import Game
from trainer.mind.rules.settings import LEVELS, Settings
from trainer.mind.rules.stages import at_stage
from trainer.ui.words import listed

MILD, STRONG = 0.5, 0.8
"""Habits are called mild up to the first of these strengths, and strong from the second."""


def goal_of(settings: Settings) -> str:
    """The goal that a game at a stage is played for, as in "Clear level 6"."""
    if settings.level_to_clear < LEVELS[settings.players]:
        return f"Clear level {settings.level_to_clear}"
    return "Win face down" if settings.blind else "Win the game"


def has_met_goal(game: Game) -> bool:
    """Whether a game has gone past its stage's goal. A goal on the last level is a win instead."""
    goal_level = game.settings.goal_level
    return goal_level is not None and game.number > goal_level


def goal(number: int, players: int) -> str:
    """A stage's goal in one short line."""
    return goal_of(at_stage(number, players))


def conditions(number: int, players: int) -> str:
    """What the team starts with, and how marked the habits of the company are."""
    settings = at_stage(number, players)
    habits = "clear"
    if settings.habit_strength <= MILD:
        habits = "mild"
    elif settings.habit_strength >= STRONG:
        habits = "strong"
    supplies = listed(supplies_in_words(*settings.supplies))
    return f"{supplies}, beside company with {habits} habits."
