"""How often the two verdicts are right: 5,000 players, and one 48-card drill a day."""

from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from datetime import UTC, datetime, timedelta
from functools import partial
from math import exp, log, sqrt
from random import Random
from statistics import fmean, stdev

from msgspec.structs import replace

from benchmarks.report import Report
from trainer.activities.mindjob.drill.figures import DrillRun
from trainer.games.mindjob.trials import Trial
from trainer.progress.groups import Group
from trainer.progress.runs import Run
from trainer.progress.since_start import SinceStart, since_start
from trainer.progress.trend import trend
from trainer.storage.formats import DrillSession

PLAYERS, CARDS, DAY_SD = 5000, 48, 0.08
# Key presses on conflict cards, in Hedge, Powell and Sumner (2018).
MU_MS, SIGMA_MS, TAU_MS, ERRORS = 499, 96, 215, 0.065
DRIFT, DRIFT_SD = 0.9, 0.04
START = datetime(2026, 1, 1, 12, tzinfo=UTC)
RIGHT = Trial(
    word="RED", ink="blue", background="red", rule="ink", expected="blue", outcome="correct"
)
WRONG = replace(RIGHT, outcome="wrong")


def drill(
    day: int, speed: float, rng: Random, day_sd: float = DAY_SD, errors: float = ERRORS
) -> Run:
    when, scale = START + timedelta(day), speed * exp(rng.gauss(0, day_sd))
    right = sum(rng.random() >= errors for _ in range(CARDS))
    times = (
        scale * (rng.gauss(MU_MS, SIGMA_MS) + rng.expovariate(1 / TAU_MS)) for _ in range(right)
    )
    trials = [replace(RIGHT, rt_ms=time_ms) for time_ms in times] + [WRONG] * (CARDS - right)
    return DrillRun(
        DrillSession(format=1, id=str(day), started_at=when, completed=True, trials=trials)
    )


def player(seed: int) -> tuple[bool, bool, bool]:
    """Called changed on day 20, ever called changed in 60 days, and found when truly faster."""
    rng = Random(seed)
    days = Group([drill(day, 1, rng) for day in range(60)]).days
    changed = [trend(days[:day]).verdict in ("improving", "declining") for day in range(61)]
    faster = Group([drill(day, 0.85 if day >= 10 else 1, rng) for day in range(20)])
    return changed[20], any(changed), faster.trend.verdict == "improving"


CURVES: dict[str, Callable[[int], float]] = {
    "a power law": lambda day: 0.8 ** (log(day + 1) / log(60)),
    "a curve that levels off": lambda day: 0.8 + 0.2 * exp(-day / 10),
    "a straight line": lambda day: 1 - 0.2 * day / 59,
}


def overall(case: str, seed: int, count: int = 60) -> list[SinceStart]:
    """What a player who looks every day is told. It can change only on every tenth."""
    rng, runs = Random(f"{case} {seed}"), []
    drift = rng.gauss(0, DRIFT_SD)
    for day in range(count):
        drift = DRIFT * drift + rng.gauss(0, DRIFT_SD * sqrt(1 - DRIFT**2))
        if case == "drifting":
            runs.append(drill(day, exp(drift), rng, 0.07))
        else:
            runs.append(drill(day, CURVES[case](day) if case in CURVES else 1, rng))
    days = Group(runs).days
    return [since_start(days[:day]) for day in range(10, count + 1, 10)]


def since_the_start(report: Report, pool: ProcessPoolExecutor) -> None:
    def told(case: str, count: int = 60, players: int = PLAYERS) -> list[list[SinceStart]]:
        return list(pool.map(partial(overall, case, count=count), range(players), chunksize=50))

    def ever(players: list[list[SinceStart]]) -> float:
        return fmean(any(each.verdict != "unclear" for each in own) for own in players)

    for case, most in (("unchanged", 0.06), ("drifting", 0.15)):
        false = ever(told(case))
        report.target(
            false <= most, f"{case}, ever told otherwise in 60 days: {false:.1%} ({most:.0%})"
        )
        report.note(f"  in a year, of 500: {ever(told(case, 360, 500)):.1%}")
    for case in CURVES:
        last = [own[-1] for own in told(case, players=2000)]
        found = fmean(each.verdict == "improving" for each in last)
        size = f"{fmean(x.change for x in last):.1%} ± {stdev(x.change for x in last):.1%}"
        report.target(
            found >= 0.85, f"20% along {case}: told on day 60 {found:.1%} (85%), as {size}"
        )


if __name__ == "__main__":
    with Report() as report, ProcessPoolExecutor() as pool:
        found = zip(*pool.map(player, range(PLAYERS), chunksize=100), strict=True)
        at_20, ever, faster = (sum(column) / PLAYERS for column in found)
        report.target(
            at_20 <= 0.06, f"unchanged, called changed on day 20: {at_20:.1%}, at most 6%"
        )
        report.target(
            faster >= 0.85, f"15% faster, and found on day 20: {faster:.1%}, at least 85%"
        )
        report.target(
            ever <= 0.15, f"unchanged, ever called changed in 60 days: {ever:.1%}, at most 15%"
        )
        since_the_start(report, pool)
