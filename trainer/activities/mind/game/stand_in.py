"""Whole games of The Mind, played by a stand-in on the virtual clock."""

from datetime import datetime

from msgspec.structs import replace

from trainer.games.mind.game import Game
from trainer.games.mind.settings import Settings
from trainer.games.mind.table import StandIn
from trainer.games.mind.timing import Timing
from trainer.play.virtual_clock import play_out
from trainer.storage import recording
from trainer.storage.sessions import MindSession


def play_mind(
    settings: Settings, seed: int, stand_in: StandIn | None = None, when: datetime | None = None
) -> MindSession:
    """Without a stand-in, seat 0 is one more of the team."""
    game = Game(settings, seed, stand_in or settings.temperament(0))
    while game.result == "unfinished":
        table = game.deal()
        play_out(table)
        game.settle(table)
    session = recording.mind_session(game, when)
    recording.update_mind(session, game)
    session.simulated = True
    session.practice = "level" if settings.first_level > 1 else None
    return session


def around(settings: Settings, stand_in: Timing) -> Settings:
    """As for a person: unless its pace is fixed, the team starts near the stand-in's."""
    return settings if settings.pace_fixed else replace(settings, pace_s=stand_in.pace_s)
