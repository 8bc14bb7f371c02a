"""Whether a planted weakness is found, goes once it is cured, and spares ordinary players."""

from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from math import exp
from random import Random
from statistics import fmean

from msgspec.structs import replace

from benchmarks.mindjob import DECKS
from benchmarks.report import Report
from trainer.mindjob.breakdown import USUAL, Breakdown, classified
from trainer.mindjob.drill.simulate import play_drill
from trainer.mindjob.rules.settings import DrillSettings
from trainer.mindjob.rules.skills import SKILLS
from trainer.mindjob.rules.trials import Trial

PLAYERS, DAYS, CURED_FOR = 150, 30, 10
SLOWER, MORE_MISSES = 1.25, 0.25


def drills(
    player: int, days: range, spoil: Callable[[Trial, set[str], Random], Trial]
) -> list[list[Trial]]:
    """Days vary by 8%, and each player is up to a few percent slower on each kind of card."""
    own, runs = Random(player), []
    skill, quirks = own.choice(list(SKILLS.values())), {kind: own.gauss(0, 0.025) for kind in USUAL}
    for day in days:
        rng = Random(f"{player} {day}")
        trials, today = (
            play_drill(DrillSettings(), DECKS, 1000 * player + day, skill).trials,
            rng.gauss(0, 0.08),
        )
        runs.append([])
        for trial, kinds in classified(trials):
            scale = exp(today + sum(quirks.get(kind, 0) for kind in kinds))
            runs[-1].append(
                spoil(replace(trial, rt_ms=trial.rt_ms and trial.rt_ms * scale), kinds, rng)
            )
    return runs


def named(runs: list[list[Trial]]) -> list[str]:
    return [each.kind for each in Breakdown(runs[-DAYS:]).weaknesses]


def ordinary(player: int) -> bool:
    return bool(named(drills(player, range(DAYS), lambda trial, *_: trial)))


def planted(player: int, kind: str, way: str) -> tuple[bool, bool]:
    def spoil(trial: Trial, kinds: set[str], rng: Random) -> Trial:
        if kind not in kinds or trial.missed:
            return trial
        if way == "slow":
            return replace(trial, rt_ms=trial.rt_ms * SLOWER)
        return replace(trial, outcome="wrong") if rng.random() < MORE_MISSES else trial

    weak = drills(player, range(DAYS), spoil)
    cured = weak + drills(player, range(DAYS, DAYS + CURED_FOR), lambda trial, *_: trial)
    return named(weak)[:1] == [kind], kind in named(cured)


if __name__ == "__main__":
    with Report() as report, ProcessPoolExecutor() as pool:
        false = fmean(pool.map(ordinary, range(2 * PLAYERS), chunksize=10))
        report.target(false <= 0.1, f"{false:.1%} of ordinary players are given one, at most 10%")
        for way in ("slow", "missed"):
            for kind in USUAL:
                pairs = pool.map(planted, range(40), [kind] * 40, [way] * 40)
                found, still = map(fmean, zip(*pairs, strict=True))
                report.target(
                    found >= 0.8 and still <= 0.1,
                    f"{kind}, {way}: found in {found:.0%} (80%), "
                    f"still named {CURED_FOR} days after its cure in {still:.0%} (10%)",
                )
