"""Simulated players who follow their daily plan for months."""

from datetime import timedelta
from math import log
from random import Random
from typing import NamedTuple
from unittest.mock import patch

from msgspec.structs import replace

from tests.rigs import made
from tests.rigs.made import history_of
from trainer.activities import ACTIVITIES
from trainer.app.clocks import play_out
from trainer.home.day import Day
from trainer.mind.puzzles.form import Form
from trainer.mind.puzzles.simulate import play_puzzles
from trainer.mind.rules.events import Play, Ready
from trainer.mind.rules.game import Game
from trainer.mind.rules.level import Phase
from trainer.mind.rules.puzzles.solver import Solver
from trainer.mind.rules.timing import Timing
from trainer.mind.sessions import MindSession
from trainer.mindjob.rules.skills import SKILLS, Skill
from trainer.mindjob.slap.simulate import play_slaps
from trainer.progress.overview import Overview
from trainer.seats import PLAYER
from trainer.storage.preferences import Preferences
from trainer.storage.sessions import Resumption

NEW = Timing(0.26, 0.6, 1.33, hurry=0.57, lapses=True), replace(SKILLS["novice"], errors=0.2)
GOOD = Timing(0.33, 0.25, 1.05, hurry=0.95, lapses=True), replace(SKILLS["casual"], errors=0.06)
BEST = Timing(0.35, 0.12), SKILLS["expert"]
BOTH = ("mind", "mindjob")


class Player(NamedTuple):
    first: tuple[Timing, Skill]
    on_day_90: tuple[Timing, Skill]
    chosen: Preferences

    def on_day(self, number, seed=0):
        """Along a practice curve, on a day that is some 8% better or worse."""
        share, by = log(number) / log(90), Random(1000 * seed + number).lognormvariate(0, 0.08)

        def between(first, last, daily):
            fields = [n for n in first.__struct_fields__ if type(getattr(first, n)) in (int, float)]
            values = {
                n: getattr(first, n) ** (1 - share) * getattr(last, n) ** share for n in fields
            }
            return replace(first, **values | {name: values[name] * by for name in daily})

        return map(between, self.first, self.on_day_90, (["noise"], ["mu_ms", "tau_ms"]))


PLAYERS = {
    "learns": Player(NEW, GOOD, Preferences(BOTH, 10)),
    "does-not": Player(NEW, NEW, Preferences(BOTH, 5)),
    "mind-only": Player(NEW, GOOD, Preferences(("mind",), 5)),
    "mindjob-only": Player(NEW, GOOD, Preferences(("mindjob",), 5)),
    "expert": Player(BEST, BEST, Preferences(BOTH, 15)),
}


def _play_mind(setup, seed, timing, when):
    """Level by level, until the game ends."""
    if session := setup._resumed:
        session.resumed.append(Resumption(when, session.duration_ms, daily=True))
        game = Game(session.settings, session.seed, timing)
        game.resume(session.levels, redeals=len(session.abandoned))
    else:
        game = Game(setup.settings, seed, timing)
        session = setup.stamp(MindSession.of(game, when))
        session.simulated = True
    table = game.deal()
    while table:
        play_out(table)
        game.settle(table)
        table = game.deal() if game.result == "unfinished" else None
        session.update(game)
    return session


def mash_space(settings, seed):
    """A game of The Mind by a person who presses Space four times a second, whatever the gap."""
    game = Game(settings, seed)
    while game.result == "unfinished":
        table, t_ms = game.deal(), 0
        while not table.over:
            t_ms += 250
            table.wake(t_ms)
            table.act(t_ms, PLAYER, Play(0) if table.level.phase is Phase.PLAYING else Ready())
        game.settle(table)
    session = MindSession.of(game)
    session.update(game)
    return session


def play(part, store, seed, timing, skill, when):
    """A part of the plan, played and saved."""
    setup = ACTIVITIES[part.kind].starter(history_of(store)).planned(part)
    cards = {"drill": made.play_drill, "slap": play_slaps, "mindjob": made.play_table}
    if part.kind == "mind":
        session = _play_mind(setup, seed, timing, when)
    elif part.kind == "puzzles":
        session = play_puzzles(
            setup.settings, seed, Solver(timing), Form.of(history_of(store)), when
        )
    else:
        session = cards[part.kind](setup.settings, setup.card_set.decks, seed, skill, when)
    store.save(session if part.resumes else setup.stamp(session))
    return session


def at(moment):
    """A context in which the trainer takes this moment for the present."""
    return patch("trainer.storage.sessions.time", moment.timestamp)


def practice(home, player, days, seed=0):
    """Up to today. After each day: the slots that were played, their runs, and the day's end."""
    history, seeds = history_of(made.keep(home)), Random(f"{player}{seed}")
    Preferences.update(home, lambda kept: player.chosen)
    today = made.ago(0)
    today = min(today.replace(hour=12), today - timedelta(minutes=1))
    for number in range(1, days + 1):
        noon, slots, played = today - timedelta(days=days - number), [], []
        while True:
            with at(when := noon + timedelta(seconds=len(slots))):
                history.look_again()
                day = Day(Overview(history, ACTIVITIES))
                if not day.plan.open:
                    break
                slots.append(slot := day.plan.open[0])
                session = play(
                    slot.part,
                    history.store,
                    seeds.getrandbits(31),
                    *player.on_day(number, seed),
                    when,
                )
                played.append(made.run_of(session))
                if slot.role == "remedy":
                    day.replan(day.plan.having_played(slot, session.id))
        with at(when):
            yield slots, played, day
