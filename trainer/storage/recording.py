"""Starting a session for a game, and bringing it up to date with the game's state."""

from datetime import datetime
from typing import TypedDict

from trainer import __version__
from trainer.games.mind.game import Game
from trainer.games.mind.tempo import Tempo
from trainer.games.mindjob.drill import Drill
from trainer.games.mindjob.record import answers_of, slaps_of
from trainer.games.mindjob.table import Table
from trainer.seats import PLAYER
from trainer.storage.sessions import (
    DrillSession,
    MindSession,
    TableSession,
    TempoSession,
    new_id,
    now,
)


class _Header(TypedDict):
    id: str
    started_at: datetime
    version: str
    seed: int


def _header(kind: str, seed: int, started_at: datetime | None) -> _Header:
    started_at = started_at or now()
    return {
        "id": new_id(kind, started_at),
        "started_at": started_at,
        "version": __version__,
        "seed": seed,
    }


def mind_session(game: Game, started_at: datetime | None = None) -> MindSession:
    header = _header("mind", game.seed, started_at)
    return MindSession(format=1, **header, settings=game.settings, levels=[])


def update_mind(session: MindSession, game: Game) -> None:
    session.levels, session.result = game.levels, game.result
    session.completed = game.result != "unfinished"
    played = [level for level in session.abandoned + game.levels if level.events]
    session.duration_ms = round(sum(level.events[-1].t_ms for level in played), 1)


def tempo_session(tempo: Tempo, seed: int, started_at: datetime | None = None) -> TempoSession:
    header = _header("tempo", seed, started_at)
    return TempoSession(format=1, **header, settings=tempo.settings, rounds=[])


def update_tempo(session: TempoSession, tempo: Tempo, t_ms: float) -> None:
    session.rounds, session.completed, session.duration_ms = tempo.rounds, tempo.over, round(t_ms)


def drill_session(drill: Drill, seed: int, started_at: datetime | None = None) -> DrillSession:
    header = _header("drill", seed, started_at)
    return DrillSession(format=1, **header, settings=drill.settings, trials=[])


def update_drill(session: DrillSession, drill: Drill, t_ms: float) -> None:
    session.set_trials(drill.trials)
    session.completed, session.duration_ms = drill.over, round(t_ms)


def table_session(table: Table, seed: int, started_at: datetime | None = None) -> TableSession:
    header, cards = _header("mindjob", seed, started_at), list(table.game.board.cards)
    return TableSession(format=1, **header, settings=table.settings, trials=[], cards=cards)


def update_table(session: TableSession, table: Table) -> None:
    game = table.game
    session.events, session.duration_ms = game.events, round(game.events[-1].t_ms)
    session.set_trials(answers_of(PLAYER, game.events, session.cards, game.skill.limit_ms))
    session.slaps = slaps_of(PLAYER, game.events)
    session.completed = table.over or PLAYER not in game.board.standing
    if session.completed:
        session.result = "won" if game.board.winner == PLAYER else "lost"
