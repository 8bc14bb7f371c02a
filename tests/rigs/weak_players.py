"""Simulated players of MINDJOB whose weakness is known, or who are known to have none."""

from functools import lru_cache
from math import exp
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from trainer.mindjob.breakdown import classified
from trainer.mindjob.decks.files import load_all
from trainer.mindjob.drill.simulate import play_drill
from trainer.mindjob.mistakes import Mistake
from trainer.mindjob.rules.settings import DrillSettings, TableSettings
from trainer.mindjob.rules.skills import SKILLS
from trainer.mindjob.sessions import TableSession
from trainer.mindjob.table.simulate import play_table
from trainer.mindjob.weak_spots import USUAL_ON_CARDS

DECKS = load_all(["clean"])


class Planted(NamedTuple):
    mistake: Mistake
    size: float
    """The share of the opportunities on which the player errs where they would not have."""
    slow: bool = False
    """Whether the player is slower by that share, and errs no more."""

    def __str__(self):
        return f"{self.mistake}, {self.size:.0%} {'slower' if self.slow else 'spoiled'}"


PLANTED = (
    *(Planted(mistake, 0.25, slow=True) for mistake in USUAL_ON_CARDS),
    *(Planted(mistake, 0.25) for mistake in USUAL_ON_CARDS),
    Planted(Mistake.STALLS, 0.25),
    Planted(Mistake.LETS_MISTAKES_PASS, 0.5),
    Planted(Mistake.SLAPS_RIGHT_CALLS, 0.1),
)


def _held_back(slap):
    if slap.outcome == "beaten" and slap.behind_ms > 300:
        return replace(slap, outcome="miss", behind_ms=None)
    return slap


@lru_cache(maxsize=100)
def _played(seed, skill, opponents, games):
    """A day's sessions before any card is spoiled. Players with different weaknesses share them."""
    table = TableSettings(skill=opponents)
    tables = [play_table(table, DECKS, seed + 1 + game, skill) for game in range(games)]
    return [play_drill(DrillSettings(), DECKS, seed, skill), *tables]


class WeakPlayer:
    """A player of one of the skills. Days vary by 8%, and each kind of card by a few percent."""

    def __init__(self, seed, planted=None):
        self.seed, self.planted = seed, planted
        self.skill_name = list(SKILLS)[seed % len(SKILLS)]
        self.skill = skill = SKILLS[self.skill_name]
        self.holds_back = seed % 2 == 1
        """Whether the player, like most people, does not slap long after somebody else has."""
        own = Random(seed)
        self.quirks = {mistake.value: own.gauss(0, 0.025) for mistake in USUAL_ON_CARDS}
        if planted and planted.mistake is Mistake.LETS_MISTAKES_PASS:
            self.skill = replace(skill, notices=skill.notices * (1 - planted.size))
        if planted and planted.mistake is Mistake.SLAPS_RIGHT_CALLS:
            self.skill = replace(skill, false_slaps=skill.false_slaps + planted.size)

    def day(self, number):
        """A warm-up drill, and one or two games at a table of four."""
        rng = Random(f"{self.seed} {number}")
        played = _played(
            10_000 * self.seed + 10 * number, self.skill, self.skill_name, rng.choice((1, 2))
        )
        sessions = [replace(session) for session in played]
        form = rng.gauss(0, 0.08)
        for session in sessions:
            at_a_table = isinstance(session, TableSession)
            if at_a_table and self.holds_back:
                session.slaps = [_held_back(slap) for slap in session.slaps]
            session.trials = [
                self._as_played(trial, kinds, form, at_a_table, rng)
                for trial, kinds in classified(session.trials)
            ]
        return sessions

    def _as_played(self, trial, kinds, form, at_a_table, rng):
        if trial.missed:
            return trial
        rt_ms = trial.rt_ms * exp(form + sum(self.quirks.get(kind, 0) for kind in kinds))
        planted = self.planted
        if planted and planted.mistake.value in kinds:
            if planted.slow:
                rt_ms *= 1 + planted.size
            elif rng.random() < planted.size:
                return replace(trial, outcome="wrong", answer="green")
        stalls = planted and planted.mistake is Mistake.STALLS and at_a_table
        if stalls and rng.random() < planted.size:
            return replace(trial, outcome="timeout", answer=None, rt_ms=None)
        return replace(trial, rt_ms=rt_ms)
