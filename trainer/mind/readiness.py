"""How far a player of The Mind usually gets at a real table, judged by their recent games."""

from collections.abc import Sequence
from math import ceil, sqrt

from trainer.mind.game.figures import MindRun
from trainer.mind.rules.settings import LEVELS, MAX_LIVES, REWARDS
from trainer.mind.sessions import MindSession
from trainer.progress.readiness import FEWEST_GAMES, Readiness
from trainer.ui.words import spelled

GOOD_PARTNER = "expert"
"""The sentence means this teammate by "a good partner". The cast is about as good."""
STANDARD_ERRORS = 1.0
"""The share of games that cleared a level must exceed a half by this many standard errors."""


def readiness(games: Sequence[MindSession]) -> Readiness:
    """Name the highest level that clearly more than half of these games cleared.

    The games are all of one table size.
    """
    if len(games) < FEWEST_GAMES:
        return Readiness.too_early(len(games))
    players = games[-1].settings.players
    levels = sorted(map(level_by_the_rules, games), reverse=True)
    games_needed = ceil((len(games) + STANDARD_ERRORS * sqrt(len(games))) / 2)
    level = levels[games_needed - 1]
    if level == 0:
        return Readiness("Not yet: level 1 still ends some of your games.", len(games))
    partners = "a good partner" if players == 2 else f"{spelled(players - 1)} good partners"
    last_level = LEVELS[players]
    result = "win the game" if level == last_level else f"clear level {level} or more"
    table = {"players": players, "team": GOOD_PARTNER, "level": level}
    return Readiness(f"With {partners} you usually {result}.", len(games), table)


def level_by_the_rules(game: MindSession) -> int:
    """Return the last level that a game would have cleared without its stage's spare lives."""
    lives = game.settings.players
    for level in game.levels:
        lives -= level.lives_lost
        if lives <= 0:
            return level.level - 1
        if REWARDS.get(level.level) == "life":
            lives = min(lives + 1, MAX_LIVES)
    return MindRun(game).level_cleared
