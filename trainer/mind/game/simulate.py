"""Whole games of The Mind, played by a stand-in on the virtual clock."""

from collections import Counter
from datetime import datetime
from itertools import count
from math import sqrt

from msgspec.structs import replace

from trainer.app.clocks import play_out
from trainer.app.flags import Flags
from trainer.app.stand_in import ReportRow, StandIn, Tally, win_rate, win_totals
from trainer.mind.game.choices import mind_settings
from trainer.mind.game.figures import MindRun
from trainer.mind.pace import with_mirror
from trainer.mind.rules.game import Game
from trainer.mind.rules.settings import Settings
from trainer.mind.rules.stages import at_stage
from trainer.mind.rules.table import SimulatedPlayer
from trainer.mind.rules.timing import Timing
from trainer.mind.sessions import MindSession
from trainer.progress.history import History
from trainer.progress.runs import Data
from trainer.ui.charts import bar
from trainer.ui.layout import grid
from trainer.ui.text import BLANK, Lines, Part, faint


def play_mind(
    settings: Settings,
    seed: int,
    stand_in: SimulatedPlayer | None = None,
    when: datetime | None = None,
) -> MindSession:
    """Play a whole game. Without a `stand_in`, seat 0 plays like the first teammate."""
    game = Game(settings, seed, stand_in or settings.name_at(0))
    while game.result == "unfinished":
        table = game.deal()
        play_out(table)
        game.settle(table)
    session = MindSession.of(game, when)
    session.update(game)
    session.simulated = True
    session.practice = "level" if settings.first_level > 1 else None
    return session


def around(settings: Settings, stand_in: Timing) -> Settings:
    """Return settings whose team starts near the stand-in's pace, unless the pace is fixed."""
    if settings.pace_fixed:
        return settings
    pace_s = round(stand_in.pace_s * sqrt(stand_in.hurry), 3)
    return replace(settings, pace_s=pace_s, pace_known=True)


class MindTally(Tally[MindSession]):
    """The totals of simulated games: wins, levels reached and mistakes."""

    def __init__(self) -> None:
        super().__init__()
        self._reached: Counter[int] = Counter()
        self._wins = self._levels = self._lives_lost = 0

    def add(self, session: MindSession) -> None:
        super().add(session)
        run = MindRun(session)
        self._wins += run.all_cleared
        self._reached[session.levels[-1].level] += 1
        self._levels += len(session.levels)
        self._lives_lost += run.lives_lost

    def as_json(self) -> Data:
        sum_of_levels = sum(level * games for level, games in self._reached.items())
        levels = {
            "mean_levels": sum_of_levels / self.games,
            "mistakes_per_level": self._lives_lost / self._levels,
            "levels_reached": dict(sorted(self._reached.items())),
        }
        return super().as_json() | win_totals(self._wins, self.games) | levels

    def rows(self, totals: Data) -> list[ReportRow]:
        return [
            ("win rate", win_rate(totals)),
            ("mean level reached", f"{totals['mean_levels']:.2f}"),
            ("mistakes per level", f"{totals['mistakes_per_level']:.3f}"),
        ]

    def report(self, title: str) -> Lines:
        reached, most = self._reached, max(self._reached.values())
        rows: list[list[Part]] = [[faint("level reached"), faint("games"), ""]]
        for level in range(min(reached), max(reached) + 1):
            rows.append([str(level), f"{reached[level]:,}", bar(reached[level] / most, 50)])
        return [*super().report(title), BLANK, *grid(rows, ">><")]


class MindStandIn(StandIn[MindSession]):
    def __init__(self, flags: Flags, history: History) -> None:
        self.tally = MindTally()
        self._settings = with_mirror(history, mind_settings(flags, history.player))
        self._company_seeds = count(flags["seed"] or 0)
        """Consecutive seeds give every robot its turn, as they do on the ladder."""
        self._timing: Timing | None = None
        pace_s, noise = flags["my_pace"], flags["my_noise"]
        if pace_s is not None or noise is not None:
            pace_s = pace_s or self._settings.pace_s
            self._timing = Timing(pace_s, 0.15 if noise is None else noise)
            self._settings = around(self._settings, self._timing)

    def play(self, seed: int, when: datetime) -> MindSession:
        settings = self._settings
        if settings.stage:
            table = at_stage(settings.stage, settings.players, next(self._company_seeds))
            settings = replace(settings, team=table.team)
        return play_mind(settings, seed, self._timing, when)
