"""The MINDJOB table at each speed: judging against blind slapping, and how long games last."""

from concurrent.futures import ProcessPoolExecutor
from statistics import fmean, median

from benchmarks.report import Report
from trainer.app.clocks import play_out
from trainer.mindjob.decks.files import load_all
from trainer.mindjob.rules import events as e
from trainer.mindjob.rules.opponent import Opponent
from trainer.mindjob.rules.settings import TableSettings
from trainer.mindjob.rules.skills import SKILLS
from trainer.mindjob.rules.table import Table

GAMES = 400
DECKS = load_all(["clean"])
SPEEDS = [
    *((name, None) for name in SKILLS),
    *(("casual", 1100), ("expert", 900), ("master", 600)),
]


STOPPING_MS = 200
"""A slap that is due this soon after a call can no longer be held back."""


class SlapsEveryCall(Opponent):
    """It slaps each call and each stall after 250 ms, without a look."""

    def judge(self, t_ms: float) -> None:
        self.plan(t_ms + 250, e.Slap())


class SlapsByTheClock(Opponent):
    """It slaps each card as the limit feels to be up, with a person's error and without a look."""

    def judge(self, t_ms: float) -> None:
        pass

    def _watch_flip(self, t_ms: float) -> None:
        self.plan(t_ms + self.view.limits.answer_ms * self._rng.lognormvariate(0, 0.14), e.Slap())


class Judges(SlapsByTheClock):
    """It feels the limit as well as that one does, but looks: a call stops it, and is judged."""

    def judge(self, t_ms: float) -> None:
        if self.view.turn.outcome != "timeout":
            self._plans = [plan for plan in self._plans if plan[0] < t_ms + STOPPING_MS]
            Opponent.judge(self, t_ms)


def play(skill: str, limit_ms: int | None, manner: type[Opponent]) -> tuple[float, float]:
    """The share of wins and the median minutes, of a player among three of the same skill."""
    wins, minutes = [], []
    for seed in range(GAMES):
        table = Table(TableSettings(skill=skill, limit_ms=limit_ms), DECKS, seed, SKILLS[skill])
        table.opponents[0].__class__ = manner
        minutes.append(play_out(table) / 60_000)
        wins.append(table.game.board.winner == 0)
    return fmean(wins), median(minutes)


if __name__ == "__main__":
    with Report() as report, ProcessPoolExecutor() as pool:
        for skill, limit_ms in SPEEDS:
            manners = (Judges, SlapsEveryCall, SlapsByTheClock)
            (judging, minutes), (every, _), (clock, _) = pool.map(
                play, [skill] * 3, [limit_ms] * 3, manners
            )
            report.target(
                judging > max(every, clock),
                f"{skill}, limit {limit_ms or SKILLS[skill].limit_ms:.0f} ms: "
                f"{minutes:.1f} minutes; judging wins {judging:.0%}, slapping every call "
                f"{every:.0%}, and slapping by the clock {clock:.0%}",
            )
