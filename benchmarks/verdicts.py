"""How often each game's one verdict is right, for simulated players who look every day.

`make bench NAME=verdicts ARGS=mindjob` takes one game.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import exp, log, sqrt
from random import Random
from statistics import fmean

from msgspec.structs import replace

from benchmarks.report import Report
from benchmarks.timing_trend import Played
from tests.rigs import made, players
from tests.rigs.drilling import DRIFT, DRIFT_SD, drill
from trainer.mind.game.simulate import around
from trainer.mind.puzzles.form import Form
from trainer.mind.puzzles.simulate import play_puzzles
from trainer.mind.rules.puzzles.puzzle import PuzzleSettings
from trainer.mind.rules.puzzles.solver import Solver
from trainer.mind.rules.stages import at_stage
from trainer.mind.rules.timing import newcomer
from trainer.mind.timing import verdict as mind
from trainer.mindjob import verdict as mindjob
from trainer.progress.judgment import NO_CLEAR_CHANGE, GameVerdict

DAYS, LOOKS = 60, range(10, 61, 10)
MINDJOB = {
    "unchanged": (1, 0.065, 0.065),
    "unchanged, 78% right": (1, 0.22, 0.22),
    "unchanged, drifting for weeks": (1, 0.065, 0.065),
    "78% to 92% right": (1, 0.22, 0.08),
    "20% faster": (0.8, 0.065, 0.065),
    "20% faster, 95% to 75% right": (0.8, 0.05, 0.25),
}
"""The time on day 60 against that on day 1, and the share of errors on both."""
CURVES = {
    "practice curve": lambda day: log(day) / log(DAYS),
    "line": lambda day: (day - 1) / (DAYS - 1),
}
MIND = ("unchanged", "the learner", "noise down by a third")


def told_at_mindjob(case: str, curve: str, seed: int) -> list[GameVerdict]:
    (speed, first, last), rng, runs = MINDJOB[case], Random(f"{case} {seed}"), []
    drift = rng.gauss(0, DRIFT_SD)
    for day in range(1, DAYS + 1):
        drift = DRIFT * drift + rng.gauss(0, DRIFT_SD * sqrt(1 - DRIFT**2))
        share = CURVES[curve](day)
        errors = (first + share * (last - first)) * rng.lognormvariate(0, 0.2)
        if "drifting" in case:
            runs.append(drill(day, exp(drift), rng, 0.07, errors))
        else:
            runs.append(drill(day, speed**share, rng, errors=errors))
    return [mindjob.judge(runs[:day]) for day in LOOKS]


def told_at_the_mind(case: str, seed: int) -> list[GameVerdict]:
    """Newcomers with heavy tails. Twelve puzzles a day, and a stage's game on every third."""
    rng, form, played, games, told = Random(f"mind {case} {seed}"), Form(), Played(), [], []
    who = newcomer(rng)
    for day in range(1, DAYS + 1):
        timing, when = who, made.ago(DAYS + 1 - day)
        if case == "the learner":
            timing, _ = players.PLAYERS["learns"].on_day(day)
        elif case != "unchanged":
            timing = replace(who, noise=who.noise * (2 / 3) ** CURVES["practice curve"](day))
        timing = replace(timing, noise=timing.noise * rng.lognormvariate(0, 0.08))
        played.append(
            play_puzzles(PuzzleSettings(12), rng.getrandbits(31), Solver(timing), form, when)
        )
        if day % 3 == 0:
            stage = around(at_stage(2 + day // 15, 2), timing)
            played.append(made.play_mind(stage, rng.getrandbits(31), timing, when))
            games.append(made.run_of(played[-1]))
        if day in LOOKS:
            told.append(mind.judge(played, games, None))
    return told


def ever_told_otherwise(told: list[list[GameVerdict]]) -> float:
    return fmean(any(each.sentence != NO_CLEAR_CHANGE for each in own) for own in told)


def found(told: list[list[GameVerdict]], day: int) -> float:
    return fmean(own[LOOKS.index(day)].verdict == "improving" for own in told)


def measure_mindjob(report: Report, pool: ProcessPoolExecutor) -> None:
    for case in MINDJOB:
        for curve in list(CURVES)[: 1 if "unchanged" in case else 2]:
            count = 2000 if "unchanged" in case else 500
            told = list(pool.map(partial(told_at_mindjob, case, curve), range(count), chunksize=50))
            false, share = ever_told_otherwise(told), found(told, DAYS)
            if "drifting" in case:
                report.note(f"{case}: ever told otherwise {false:.1%}")
            elif "unchanged" in case:
                report.target(false <= 0.06, f"{case}: ever told otherwise {false:.1%} (6%)")
            elif "75%" in case:
                ever = fmean(any(each.verdict == "improving" for each in own) for own in told)
                report.target(ever <= 0.1, f"{case}, {curve}: ever credited {ever:.1%} (10%)")
            else:
                report.target(share >= 0.85, f"{case}, {curve}: found {share:.1%} (85%)")


def measure_the_mind(report: Report, pool: ProcessPoolExecutor) -> None:
    for case in MIND:
        count = 300 if case == "unchanged" else 100
        told = list(pool.map(partial(told_at_the_mind, case), range(count), chunksize=10))
        if case == "unchanged":
            false = ever_told_otherwise(told)
            report.target(false <= 0.06, f"The Mind, {case}: ever told otherwise {false:.1%} (6%)")
        else:
            shares = f"{found(told, 30):.0%} on day 30, {found(told, 60):.0%} on day 60"
            report.note(f"The Mind, {case}: found {shares}")


if __name__ == "__main__":
    with Report() as report, ProcessPoolExecutor() as pool:
        for game, measure in (("mindjob", measure_mindjob), ("mind", measure_the_mind)):
            if game in sys.argv or not sys.argv[1:]:
                measure(report, pool)
