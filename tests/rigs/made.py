"""Sessions made to order, by the simulated players."""

import shlex
from datetime import timedelta

from trainer.activities import ACTIVITIES
from trainer.app.clocks import play_out
from trainer.cli.activities import stand_in_of
from trainer.cli.main import trainer
from trainer.mind.friends.forecast_table import ForecastTable
from trainer.mind.friends.sitting import next_hand
from trainer.mind.game.simulate import play_mind
from trainer.mind.rules.settings import Settings
from trainer.mind.rules.tempo import TempoSettings
from trainer.mind.rules.timing import Timing
from trainer.mind.sessions import MindSession
from trainer.mind.tempo.simulate import play_tempo
from trainer.mindjob.decks.files import load_all
from trainer.mindjob.drill.simulate import play_drill
from trainer.mindjob.rules.settings import DrillSettings, TableSettings
from trainer.mindjob.rules.skills import SKILLS
from trainer.mindjob.table.simulate import play_table
from trainer.progress.history import History
from trainer.progress.overview import Overview
from trainer.session_types import SESSION_TYPES
from trainer.storage.paths import data_folder
from trainer.storage.sessions import now
from trainer.storage.store import Store
from trainer.storage.voice import VoiceFolder
from trainer.ui.page import ROOM

HELP = trainer.context_settings
CLEAN = load_all(["clean"])
PLAYER = Timing(0.35, 0.2)


def ago(days):
    return now() - timedelta(days=days)


def drill(seed=0, days_ago=0, skill=SKILLS["casual"], **settings):
    chosen = DrillSettings(**settings)
    return play_drill(chosen, load_all(chosen.decks), seed, skill, ago(days_ago))


def table(seed=0, days_ago=0, **settings):
    chosen = TableSettings(**settings)
    return play_table(chosen, load_all(chosen.decks), seed, SKILLS["casual"], ago(days_ago))


def mind(seed=0, days_ago=0, player=PLAYER, **settings):
    return play_mind(Settings(**settings), seed, player, ago(days_ago))


def sitting(guest, seed=0):
    """The hands that a guest with this timing plays for their double."""
    hands, sessions = [], []
    while game := next_hand(hands, 100 * seed + len(hands), guest):
        hands.append(game)
        play_out(table := game.deal())
        game.settle(table)
        sessions.append(MindSession.of(game))
        sessions[-1].update(game)
    return sessions


def forecast_table(people):
    """Of some characters, the player first."""
    own, *others = people
    team = tuple(each.name for each in others)
    return ForecastTable(own, Settings(len(people), team, friends=tuple(others)))


def tempo(seed=0, days_ago=0, noise=0.3):
    return play_tempo(TempoSettings(), seed, noise, ago(days_ago))


def one_of_each(seed=0, days_ago=0):
    return [simulated(kind, seed, days_ago) for kind in ACTIVITIES]


def keep(home, *sessions):
    store = Store(home / "sessions", SESSION_TYPES)
    for session in sessions:
        store.save(session)
    return store


def own_history():
    """The first player's."""
    return history_of(Store(data_folder() / "sessions", SESSION_TYPES))


def voice_folder():
    """The first player's."""
    return VoiceFolder(own_history().store)


def history_of(store):
    return History(store, ACTIVITIES)


def run_of(session):
    return ACTIVITIES[session.kind].run_of(session)


def figures(store, kind):
    return Overview(history_of(store), ACTIVITIES).figures[kind]


def setup(home, command, store=None):
    """What `trainer COMMAND` would open its ready screen on."""
    return setup_for(history_of(store or keep(home)), command)


def setup_for(history, command):
    kind, *args = shlex.split(command)
    with trainer.commands[kind].make_context(kind, args, **HELP) as ctx:
        return ACTIVITIES[kind].starter(history).from_flags(ctx.params)


def bare_setup(kind, history):
    """What the home menu starts where no earlier game gives the settings."""
    return setup_for(history, kind)


def simulated(kind, seed=0, days_ago=0, flags=""):
    """A session of any activity, as `trainer simulate` would play it."""
    with (
        trainer.commands["simulate"]
        .commands[kind]
        .make_context(kind, shlex.split(flags), **HELP) as ctx
    ):
        return stand_in_of(kind)(ctx.params, own_history()).play(seed, ago(days_ago))


def results_of(session):
    """With their details, as one line of text."""
    of = ACTIVITIES[session.kind].screens.results(session)
    rows = (row.plain for row in (*of.picture(ROOM), *(of.details or list)()))
    return " ".join(" ".join([of.headline, of.caption, of.facts, of.story, *rows]).split())
