"""A person who plays one 48-card drill a day, with the times and the errors of real people."""

from datetime import UTC, datetime, timedelta
from math import exp
from random import Random

from msgspec.structs import replace

from trainer.mindjob.drill.report import DrillRun
from trainer.mindjob.rules.trials import Trial
from trainer.mindjob.sessions import DrillSession
from trainer.progress.runs import Run

CARDS, DAY_SD = 48, 0.08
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
