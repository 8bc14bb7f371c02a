"""How often each game's one verdict is right, for simulated players who look every day.

`make bench NAME=verdicts ARGS=mindjob` takes one game. A number among the arguments, such as
`ARGS="mind 0.2"`, takes that share of the players.
"""

import sys
from math import exp, log, sqrt
from random import Random
from statistics import fmean

from msgspec.structs import replace

from benchmarks.report import Report
from tests.rigs import made, players
from tests.rigs.drilling import DRIFT, DRIFT_SD, drill
from trainer.mind import verdict as mind
from trainer.mind.game.simulate import around
from trainer.mind.puzzles.form import Form
from trainer.mind.puzzles.simulate import play_puzzles
from trainer.mind.rules.puzzles.puzzle import PuzzleSettings
from trainer.mind.rules.puzzles.solver import Solver
from trainer.mind.rules.stages import at_stage
from trainer.mind.rules.timing import Timing, newcomer
from trainer.mind.timing.errors import TimedRun
from trainer.mindjob import verdict as mindjob
from trainer.progress.skills import verdict_of
from trainer.progress.verdict import NO_CLEAR_CHANGE, GameVerdict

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
SUDDEN = "noise 0.45, and 0.28 after day 10"
MIND = {
    "unchanged newcomers": 300,
    "unchanged at a noise of 0.3": 300,
    SUDDEN: 200,
    "the learner": 100,
    "newcomers whose noise falls by a third": 100,
}
"""How many players of each kind are measured."""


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
    return [verdict_of(mindjob.skills(runs[:day], [], [])) for day in LOOKS]


def timing_on(day: int, case: str, who: Timing) -> Timing:
    if case == "the learner":
        timing, _ = players.PLAYERS["learns"].on_day(day)
        return timing
    if case == SUDDEN:
        return Timing(0.35, 0.45 if day <= 10 else 0.28)
    if case == "unchanged at a noise of 0.3":
        return Timing(0.35, 0.3)
    if case == "unchanged newcomers":
        return who
    return replace(who, noise=who.noise * (2 / 3) ** CURVES["practice curve"](day))


def played_at_the_mind(case: str, seed: int) -> list[list[TimedRun]]:
    """Each day's twelve puzzles and whole game, at stages that rise at first and then vary."""
    rng, form, days = Random(f"mind {case} {seed}"), Form(), []
    who, seats = newcomer(rng), 2 + seed % 3
    for day in range(1, (20 if case == SUDDEN else DAYS) + 1):
        timing, when = timing_on(day, case, who), made.ago(DAYS + 1 - day)
        timing = replace(timing, noise=timing.noise * rng.lognormvariate(0, 0.08))
        puzzles = play_puzzles(PuzzleSettings(12), rng.getrandbits(31), Solver(timing), form, when)
        stage = around(at_stage(min(day, rng.randint(4, 7)), seats, rng.getrandbits(31)), timing)
        game = made.play_mind(stage, rng.getrandbits(31), timing, when)
        days.append([made.run_of(puzzles), made.run_of(game)])
    return days


def told_at_the_mind(case: str, seed: int) -> list[GameVerdict]:
    days = played_at_the_mind(case, seed)
    return [
        verdict_of(mind.skills(*zip(*days[:day], strict=True))) for day in LOOKS if day <= len(days)
    ]


def ever_told_otherwise(told: list[list[GameVerdict]]) -> float:
    return fmean(any(each.sentence != NO_CLEAR_CHANGE for each in own) for own in told)


def found(told: list[list[GameVerdict]], day: int) -> float:
    return fmean(own[LOOKS.index(day)].verdict == "improving" for own in told)


def measure_mindjob(report: Report, sample: float) -> None:
    for case in MINDJOB:
        for curve in list(CURVES)[: 1 if "unchanged" in case else 2]:
            count = round(sample * (2000 if "unchanged" in case else 500))
            told = [told_at_mindjob(case, curve, seed) for seed in range(count)]
            false, share = ever_told_otherwise(told), found(told, DAYS)
            if "drifting" in case:
                report.target(false <= 0.12, f"{case}: ever told otherwise {false:.1%} (12%)")
            elif "unchanged" in case:
                report.target(false <= 0.06, f"{case}: ever told otherwise {false:.1%} (6%)")
            elif "75%" in case:
                ever = fmean(any(each.verdict == "improving" for each in own) for own in told)
                report.target(ever <= 0.1, f"{case}, {curve}: ever credited {ever:.1%} (10%)")
            else:
                report.target(share >= 0.85, f"{case}, {curve}: found {share:.1%} (85%)")


def measure_the_mind(report: Report, sample: float) -> None:
    for case, count in MIND.items():
        told = [told_at_the_mind(case, seed) for seed in range(round(sample * count))]
        name = f"The Mind, {case}"
        if case.startswith("unchanged"):
            false = ever_told_otherwise(told)
            report.target(false <= 0.07, f"{name}: ever told otherwise {false:.1%} (7%)")
        elif case == SUDDEN:
            share = found(told, 20)
            report.target(share >= 0.75, f"{name}: found {share:.0%} on day 20 (75%)")
        else:
            shares = f"{found(told, 30):.0%} on day 30, {found(told, 60):.0%} on day 60"
            if case == "the learner":
                report.target(found(told, 60) >= 0.9, f"{name}: found {shares} (90%)")
            else:
                report.note(f"{name}: found {shares}")


if __name__ == "__main__":
    measures = {"mindjob": measure_mindjob, "mind": measure_the_mind}
    games = [word for word in sys.argv[1:] if word in measures]
    numbers = [float(word) for word in sys.argv[1:] if word not in measures]
    with Report() as report:
        for game in games or measures:
            measures[game](report, numbers[0] if numbers else 1)
