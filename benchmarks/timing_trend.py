"""How often `timing_trend` is right on day 20, with one default run of puzzles a day."""

from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from datetime import timedelta
from functools import partial
from random import Random

from msgspec.structs import replace

from benchmarks.report import Report
from trainer.mind.puzzles.form import Form
from trainer.mind.puzzles.simulate import play_puzzles
from trainer.mind.rules.puzzles.puzzle import THEMES, PuzzleSettings
from trainer.mind.rules.puzzles.solver import Solver
from trainer.mind.rules.timing import Timing, newcomer
from trainer.mind.timing.timing_trend import timing_trend
from trainer.progress.runs import Run
from trainer.storage.sessions import Session, now

PLAYERS = 400


def plain(noise: float) -> Solver:
    return Solver(Timing(0.35, noise))


def new(player: int, share: float = 1) -> Solver:
    who = newcomer(Random(player))
    return Solver(replace(who, noise=who.noise * share))


def biased(by: float) -> Solver:
    return Solver(Timing(0.35, 0.3), dict.fromkeys(THEMES, by))


CASES: dict[str, Callable[[int, int], Solver]] = {
    "0.45, then 0.30": lambda day, player: plain(0.45 if day < 10 else 0.3),
    "unchanged at 0.45": lambda day, player: plain(0.45),
    "unchanged at 0.30": lambda day, player: plain(0.3),
    "unchanged newcomers": lambda day, player: new(player),
    "unchanged, with days that differ by 15%": lambda day, player: plain(
        0.4 * Random(f"{day} {player}").lognormvariate(0, 0.15)
    ),
    "gradually from 0.45 to 0.30": lambda day, player: plain(0.45 - 0.15 * day / 19),
    "newcomers whose noise falls by a third": lambda day, player: new(
        player, 1 if day < 10 else 2 / 3
    ),
    "a cured bias of 40%, at 0.30": lambda day, player: biased(1.4 if day < 10 else 1),
}


class Played(list):
    def latest(self, kind: type[Session], most: None) -> list[Session]:
        return [each for each in self if isinstance(each, kind)]

    def sessions_of(self, kind: type[Session], runs: Iterable[Run]) -> list[Session]:
        ids = {run.id for run in runs}
        return [each for each in self if each.id in ids]


def verdict(case: str, player: int) -> str:
    form, seeds, played = Form(), Random(f"{case} {player}"), Played()
    for day in range(20):
        solver, when = CASES[case](day, player), now() - timedelta(20 - day)
        played.append(play_puzzles(PuzzleSettings(), seeds.randrange(2**31), solver, form, when))
    return timing_trend(played, [], None).verdict


if __name__ == "__main__":
    with Report() as report, ProcessPoolExecutor() as pool:
        for at, case in enumerate(CASES):
            told = list(pool.map(partial(verdict, case), range(PLAYERS), chunksize=20))
            found, changed = told.count("improving") / PLAYERS, 1 - told.count("unclear") / PLAYERS
            if case.startswith("unchanged"):
                report.target(changed <= 0.06, f"{case}: called changed {changed:.1%} (6%)")
            elif at == 0:
                report.target(found >= 0.85, f"{case}: found {found:.1%} (85%)")
            else:
                report.note(f"{case}: found {found:.1%}")
