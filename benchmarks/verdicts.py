"""How often each game's verdict and its rows are right, for simulated players who look every day.

`make bench NAME=verdicts ARGS=mindjob` takes one game. A number among the arguments, such as
`ARGS="mind 0.2"`, takes that share of the players. An unchanged player is told something false if
any row ever has a direction. The thresholds were tuned on other seeds than these.
"""

import sys
from collections.abc import Callable
from copy import copy
from functools import cache
from math import exp, log, sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace

from benchmarks.report import Report
from tests.rigs import made, players
from tests.rigs.drilling import DRIFT, DRIFT_SD, START, drill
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
from trainer.mindjob.rules.skills import SKILLS
from trainer.mindjob.rules.stages import at_stage as table_at_stage
from trainer.mindjob.table.figures import TableRun
from trainer.progress.skills import SkillRow, verdict_of
from trainer.progress.verdict import BLOCK, GameVerdict

DAYS, GAMES_A_DAY = 60, 2
JUDGES_BETTER = "55% to 90% of mistakes noticed"
MINDJOB = {
    "unchanged": (1, 0.065, 0.065),
    "unchanged, 78% right": (1, 0.22, 0.22),
    "unchanged, drifting for weeks": (1, 0.065, 0.065),
    "78% to 92% right": (1, 0.22, 0.08),
    "20% faster": (0.8, 0.065, 0.065),
    "20% faster, 95% to 75% right": (0.8, 0.05, 0.25),
    "20% faster, 99.4% to 97.9% right": (0.8, 0.006, 0.021),
    JUDGES_BETTER: (1, 0.065, 0.065),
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


class Look(NamedTuple):
    """What a player sees on one day."""

    verdict: GameVerdict
    directions: dict[str, int]


Looks = dict[int, Look]
"""One player's looks, by the number of the day."""


def looks_of(rows_on: Callable[[int], list[SkillRow]], days: int) -> Looks:
    """Look on every tenth day, and on each day on which some row has its own tenth day.

    A row can gain a direction on no other day, so these looks see all that daily looks would.
    """
    at_the_end = rows_on(days)
    first_date = min(row.days[0][0] for row in at_the_end)
    numbers = set(range(BLOCK, days + 1, BLOCK))
    for row in at_the_end:
        numbers.update((day - first_date).days + 1 for day, _ in row.days[BLOCK - 1 :: BLOCK])
    looks = {}
    for number in numbers:
        rows = at_the_end if number == days else rows_on(number)
        looks[number] = Look(verdict_of(rows), {row.key: row.direction for row in rows})
    return looks


@cache
def table_games(stage: int, notices: float) -> list[TableRun]:
    """Return games at a stage, by a player who notices this share of the others' mistakes."""
    skill, games = replace(SKILLS["casual"], notices=notices), []
    for seed in range(200 * stage, 200 * stage + 150):
        settings = table_at_stage(stage, 4, seed)
        games.append(made.run_of(made.play_table(settings, made.CLEAN, seed, skill, START)))
    return games


def told_at_mindjob(case: str, curve: str, seed: int) -> Looks:
    """Each day has one drill and two games, whose stage rises from 1 to 8 over the days.

    Games are slow to simulate, so all players draw theirs from one stock.
    """
    (speed, first, last), rng = MINDJOB[case], Random(f"{case} {curve} {seed}")
    drills, games = [], []
    drift = rng.gauss(0, DRIFT_SD)
    for day in range(1, DAYS + 1):
        drift = DRIFT * drift + rng.gauss(0, DRIFT_SD * sqrt(1 - DRIFT**2))
        share = CURVES[curve](day)
        errors = (first + share * (last - first)) * rng.lognormvariate(0, 0.2)
        if "drifting" in case:
            drills.append(drill(day, exp(drift), rng, 0.07, errors))
        else:
            drills.append(drill(day, speed**share, rng, errors=errors))
        stage = 1 + round(7 * share)
        notices = 0.55 + 0.05 * (stage - 1) if case == JUDGES_BETTER else 0.75
        for game in map(copy, rng.sample(table_games(stage, notices), GAMES_A_DAY)):
            game.day = drills[-1].day
            games.append(game)
    return looks_of(lambda day: mindjob.skills(drills[:day], [], games[: GAMES_A_DAY * day]), DAYS)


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
    """Return each day's twelve puzzles and whole game. The stage rises at first and then varies."""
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


def told_at_the_mind(case: str, seed: int) -> Looks:
    puzzles, games = zip(*played_at_the_mind(case, seed), strict=True)
    return looks_of(lambda day: mind.skills(puzzles[:day], games[:day]), len(games))


def ever(told: list[Looks], is_so: Callable[[Look], bool]) -> float:
    """Return the share of players of whom something is true on at least one day."""
    return fmean(any(map(is_so, looks.values())) for looks in told)


def ever_an_arrow(told: list[Looks]) -> float:
    return ever(told, lambda look: any(look.directions.values()))


def found(told: list[Looks], day: int) -> float:
    return fmean(looks[day].verdict.verdict == "improving" for looks in told)


def note_rows(report: Report, told: list[Looks]) -> None:
    """Print how often each row ever has an arrow, and how often the last day shows a plateau."""
    last_day = max(told[0])
    shares = []
    for key in told[0][last_day].directions:
        share = ever(told, lambda look, key=key: look.directions[key] != 0)
        shares.append(f"{key} {share:.1%}")
    plateau = fmean(looks[last_day].verdict.plateau for looks in told)
    arrows = ", ".join(shares)
    report.note(f"  {len(told)} players. Ever an arrow: {arrows}. Plateau at the end {plateau:.0%}")


def measure_mindjob(report: Report, sample: float) -> None:
    for case in MINDJOB:
        unchanged = case.startswith("unchanged")
        for curve in ["practice curve"] if unchanged else CURVES:
            count = round(sample * (2000 if unchanged else 500))
            told = [told_at_mindjob(case, curve, seed) for seed in range(count)]
            if unchanged:
                false, most = ever_an_arrow(told), 0.12 if "drifting" in case else 0.06
                report.target(false <= most, f"{case}: ever any arrow {false:.1%} ({most:.0%})")
            elif "75%" in case:
                share = ever(told, lambda look: look.verdict.verdict == "improving")
                report.target(share <= 0.1, f"{case}, {curve}: ever credited {share:.1%} (10%)")
            else:
                shares = f"{found(told, 30):.0%} on day 30, {found(told, DAYS):.1%} on day 60"
                text = f"{case}, {curve}: found {shares}"
                if case == JUDGES_BETTER:
                    report.note(text)
                else:
                    report.target(found(told, DAYS) >= 0.85, f"{text} (85%)")
            note_rows(report, told)


def measure_the_mind(report: Report, sample: float) -> None:
    for case, count in MIND.items():
        told = [told_at_the_mind(case, seed) for seed in range(round(sample * count))]
        name = f"The Mind, {case}"
        if case.startswith("unchanged"):
            false = ever_an_arrow(told)
            report.target(false <= 0.07, f"{name}: ever any arrow {false:.1%} (7%)")
        elif case == SUDDEN:
            share = found(told, 20)
            report.target(share >= 0.75, f"{name}: found {share:.0%} on day 20 (75%)")
        else:
            shares = f"{found(told, 30):.0%} on day 30, {found(told, 60):.0%} on day 60"
            if case == "the learner":
                report.target(found(told, 60) >= 0.9, f"{name}: found {shares} (90%)")
            else:
                report.note(f"{name}: found {shares}")
        note_rows(report, told)


if __name__ == "__main__":
    measures = {"mindjob": measure_mindjob, "mind": measure_the_mind}
    games = [word for word in sys.argv[1:] if word in measures]
    numbers = [float(word) for word in sys.argv[1:] if word not in measures]
    with Report() as report:
        for game in games or measures:
            measures[game](report, numbers[0] if numbers else 1)
