"""Simulated players who follow their daily plan for months."""

import shlex
from datetime import timedelta
from math import log
from random import Random
from typing import NamedTuple
from unittest.mock import patch

from msgspec.structs import replace

from tests.rigs import made
from trainer.activities import ACTIVITIES
from trainer.activities.mind.form import Form
from trainer.activities.mind.game.stand_in import around
from trainer.activities.mind.puzzles.stand_in import play_puzzles
from trainer.activities.mindjob.slap.stand_in import play_slaps
from trainer.activities.mindjob.stroop.stand_in import play_stroop
from trainer.games.mind.puzzles.solver import Solver
from trainer.games.mind.timing import Timing
from trainer.games.mindjob.skills import SKILLS, Skill
from trainer.home import day
from trainer.progress.history import History
from trainer.storage.preferences import Preferences

NEW = Timing(0.26, 0.6, 1.33, hurry=0.57, lapses=True), replace(SKILLS["novice"], errors=0.2)
GOOD = Timing(0.33, 0.25, 1.05, hurry=0.95, lapses=True), replace(SKILLS["casual"], errors=0.06)
BEST = Timing(0.35, 0.12), SKILLS["expert"]
BOTH = ("mind", "mindjob")


class Player(NamedTuple):
    first: tuple[Timing, Skill]
    on_day_90: tuple[Timing, Skill]
    chosen: Preferences

    def on_day(self, number):
        """Along a practice curve, on a day that is some 8% better or worse."""
        share, by = log(number) / log(90), Random(number).lognormvariate(0, 0.08)

        def between(first, last, daily):
            fields = (name for name in first.__struct_fields__ if name != "lapses")
            values = {
                n: getattr(first, n) * (getattr(last, n) / getattr(first, n)) ** share
                for n in fields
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


def _play(setup, store, seed, timing, skill, when):
    setup.prepare(store)
    settings = getattr(setup, "_tailored", setup.settings)
    cards = {
        "drill": made.play_drill,
        "slap": play_slaps,
        "stroop": play_stroop,
        "mindjob": made.play_table,
    }
    if setup.kind in cards:
        return cards[setup.kind](settings, setup.card_set.decks, seed, skill, when)
    if setup.kind == "puzzles":
        return play_puzzles(settings, seed, Solver(timing), Form.of(store), when)
    if setup.kind == "tempo":
        return made.play_tempo(settings, seed, timing.noise, when)
    return made.play_mind(around(settings, timing), seed, timing, when)


def practice(home, player, days):
    """Up to today. After each day: its plan, what was played, and the history as it then is."""
    store, runs, seeds = made.keep(home), [], Random(str(player))
    player.chosen.keep_beside(store.folder)
    for number in range(1, days + 1):
        when = made.ago(days - number).replace(hour=12) if number < days else made.ago(0)
        with (
            patch("trainer.progress.history.now", lambda when=when: when),
            patch("trainer.activities.mind.puzzles.setup.now", lambda when=when: when),
        ):
            history, played = History(store, ACTIVITIES, runs=runs), []
            offers = day.offers(history, store, player.chosen, history.today)
            parts = day.todays_parts(history, offers, player.chosen)
            for at, part in enumerate(parts):
                setup = made.setup(home, shlex.join(part.length.command), store)
                setup.daily, began = True, when + timedelta(seconds=at)
                session = _play(setup, store, seeds.randrange(2**31), *player.on_day(number), began)
                store.save(setup.marked(session))
                played.append(made.run_of(session))
            runs += played
            yield parts, played, History(store, ACTIVITIES, runs=runs)
