"""Simulated players climb a ladder, are told how ready they are, and then sit at that table."""

from functools import cache
from random import Random
from statistics import fmean

from tests.rigs import made
from trainer.mind import readiness as mind_readiness
from trainer.mind.game.simulate import around
from trainer.mind.rules import stages as mind_stages
from trainer.mind.rules.settings import Settings
from trainer.mindjob import readiness as table_readiness
from trainer.mindjob.rules import stages as table_stages
from trainer.mindjob.rules.settings import TableSettings
from trainer.progress.days import day_of
from trainer.progress.ladder import Ladder
from trainer.progress.readiness import recent_games


def told_after_each_game(game, ability, players, games, seed):
    """Yield the readiness of a player of this unchanging (timing, skill) after each game."""
    timing, skill = ability
    deals, sessions, runs = Random(f"{game} {players} {seed}"), {}, []
    ladder = Ladder(runs)
    for number in range(games):
        table = (ladder.offered, players, 1000 * seed + number)
        deal, when = deals.getrandbits(31), made.ago((games - number) / 2)
        if game == "mind":
            settings = around(mind_stages.at_stage(*table), timing)
            session = made.play_mind(settings, deal, timing, when)
        else:
            session = made.play_table(table_stages.at_stage(*table), made.CLEAN, deal, skill, when)
        sessions[session.id] = session
        runs.append(made.run_of(session))
        ladder = Ladder(runs)
        recent = recent_games(ladder, day_of(when))
        if game == "mind":
            yield mind_readiness.readiness([sessions[run.id] for run in recent])
        else:
            yield table_readiness.readiness(recent, ladder.standing)


def against_the_promise(ability, table, games):
    """Return how often the player succeeds at a named table, as a multiple of the promised share.

    The promise is half of the games in The Mind, and an equal share of the wins in MINDJOB.
    """
    timing, skill = ability
    if "level" in table:
        levels = _levels(timing, table["players"], table["team"], games)
        return 2 * fmean(level >= table["level"] for level in levels)
    return table["players"] * _share_won(skill, TableSettings(**table), games)


@cache
def _levels(timing, players, team, games):
    settings = around(Settings(players, (team,)), timing)
    sessions = (made.play_mind(settings, seed, timing) for seed in range(games))
    return [made.run_of(session).level_cleared for session in sessions]


@cache
def _share_won(skill, settings, games):
    sessions = (made.play_table(settings, made.CLEAN, seed, skill) for seed in range(games))
    return fmean(session.result == "won" for session in sessions)
