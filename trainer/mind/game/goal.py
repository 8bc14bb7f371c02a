"""A stage of The Mind in words."""

from trainer.mind.how_to_play import supplies_in_words
from trainer.mind.rules.stages import STAGES, at_stage
from trainer.mind.rules.temperaments import TEMPERAMENTS
from trainer.ui.words import count_of, listed


def goal(number: int, players: int) -> str:
    """A stage's goal in one short line, as in "Clear level 6"."""
    stage, settings = STAGES[number - 1], at_stage(number, players)
    lives, stars = settings.supplies
    if settings.last_level:
        return f"Clear level {settings.last_level}"
    if stage.blind:
        spare = f", {count_of(stars, 'star')}" if stars > 1 else ""
        return f"Win face down with {count_of(lives, 'life', 'lives')}{spare}"
    if stage.team != "expert":
        return f"Win beside {'a ' * (players == 2)}{stage.team} partner{'s' * (players > 2)}"
    return "Win a whole game" if lives == players else "Win with an extra life"


def conditions(number: int, players: int) -> str:
    """What the team starts with, and what its partners are like."""
    supplies = listed(supplies_in_words(*at_stage(number, players).supplies))
    return f"{supplies}. Each partner: {TEMPERAMENTS[STAGES[number - 1].team].manner}."
