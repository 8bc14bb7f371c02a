"""How often the trend is right: 5,000 players, one 48-card drill a day, 8% between days."""

from concurrent.futures import ProcessPoolExecutor
from datetime import UTC, datetime, timedelta
from math import exp
from random import Random

from msgspec.structs import replace

from benchmarks.report import Report
from trainer.activities.mindjob.drill.figures import DrillRun
from trainer.games.mindjob.trials import Trial
from trainer.progress.groups import Group
from trainer.progress.runs import Run
from trainer.progress.trend import trend
from trainer.storage.formats import DrillSession

PLAYERS, CARDS, DAY_SD = 5000, 48, 0.08
# Key presses on conflict cards, in Hedge, Powell and Sumner (2018).
MU_MS, SIGMA_MS, TAU_MS, ERRORS = 499, 96, 215, 0.065
START = datetime(2026, 1, 1, 12, tzinfo=UTC)
RIGHT = Trial(
    word="RED", ink="blue", background="red", rule="ink", expected="blue", outcome="correct"
)
WRONG = replace(RIGHT, outcome="wrong")


def drill(day: int, speed: float, rng: Random) -> Run:
    when, scale = START + timedelta(day), speed * exp(rng.gauss(0, DAY_SD))
    right = sum(rng.random() >= ERRORS for _ in range(CARDS))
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
