"""The saved sessions, and every figure that is drawn from more than one of them."""

from collections import Counter
from datetime import date
from functools import cached_property

from trainer.activities.mind.blame import blames
from trainer.activities.mind.fit import GAMES, Fit, fit_sessions, fits
from trainer.activities.mindjob.breakdown import Breakdown, Slapping, slapping
from trainer.progress.days import day_of, streak
from trainer.progress.groups import Group, groups_of
from trainer.progress.runs import runs_of
from trainer.storage.sessions import KINDS, DrillSession, MindSession, TableSession, now
from trainer.storage.store import Store

RECENT = 30
"""Breakdowns describe the player as they are now, so they use this many runs at most."""


class History:
    """Reads each file once and keeps a small summary. Only recent sessions are read again."""

    def __init__(self, store: Store, kind: str | None = None, since: date | None = None) -> None:
        self._store = store
        self.since = since
        self.now = now()
        self.today = day_of(self.now)
        everything = runs_of(store.sessions(kind))
        self.runs = [run for run in everything if since is None or run.day >= since]
        self.streak = streak((run.started_at for run in everything if run.tries), self.now)
        self.groups = {kind: groups_of(self.runs, kind) for kind in KINDS}
        self._breakdowns: dict[Group, Breakdown] = {}

    def sessions(self, kind: str) -> int:
        return sum(len(group.runs) for group in self.groups[kind])

    def main_group(self, kind: str) -> Group | None:
        return next(iter(self.groups[kind]), None)

    def breakdown(self, group: Group) -> Breakdown:
        if group not in self._breakdowns:
            sessions = self._store.several([run.id for run in group.sound[-RECENT:]])
            runs = [
                each.trials for each in sessions if isinstance(each, DrillSession | TableSession)
            ]
            self._breakdowns[group] = Breakdown(runs)
        return self._breakdowns[group]

    def slapping(self, group: Group) -> Slapping:
        sessions = self._store.several([run.id for run in group.sound[-RECENT:]])
        tables = [each for each in sessions if isinstance(each, TableSession)]
        return slapping([slap for table in tables for slap in table.slaps])

    @cached_property
    def _fitted_games(self) -> list[MindSession]:
        ids = [
            run.id
            for run in self.runs
            if run.kind == "mind" and fits(dict(run.like)["mode"], run.practice)
        ]
        games = self._store.several(ids[-GAMES:])
        return [game for game in games if isinstance(game, MindSession)]

    @cached_property
    def fit(self) -> Fit | None:
        return fit_sessions(self._fitted_games)

    @cached_property
    def causes(self) -> Counter[str]:
        """Of the mistakes in the fitted games: rushed, lagged (the player), teammate, close."""
        return Counter(
            blame.for_the_player
            for game in self._fitted_games
            for level in game.levels
            for blame in blames(level, game.settings)
        )
