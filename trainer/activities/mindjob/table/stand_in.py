"""Whole table games, played by a stand-in on the virtual clock."""

from collections.abc import Sequence
from datetime import datetime

from trainer.games.mindjob.cards import Deck
from trainer.games.mindjob.settings import TableSettings
from trainer.games.mindjob.skills import Skill
from trainer.games.mindjob.table import Table
from trainer.play.virtual_clock import play_out
from trainer.storage import recording
from trainer.storage.sessions import TableSession


def play_table(
    settings: TableSettings,
    decks: Sequence[Deck],
    seed: int,
    skill: Skill,
    when: datetime | None = None,
) -> TableSession:
    table = Table(settings, decks, seed, skill)
    play_out(table)
    session = recording.table_session(table, seed, when)
    recording.update_table(session, table)
    session.simulated = True
    return session
