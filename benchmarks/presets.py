"""Sprint and Survival by simulation: how long a run takes, and whether a short cut pays.

The argument is the number of runs for each figure, by default 200.
"""

import sys
from statistics import fmean, median, quantiles

from benchmarks.report import Report
from tests.rigs.chasing import SHORT_CUTS, honest, play, ranked_result
from trainer.mindjob.rules.skills import SKILLS

EVENING = 10
"""A player who restarts this many times keeps the best of these runs."""


def lengths(report: Report, runs: int) -> None:
    for name, skill in SKILLS.items():
        played = [play("survival", honest, skill, seed) for seed in range(runs)]
        seconds = [run.duration_ms / 1000 for run in played]
        low, *_, high = quantiles(seconds, n=10)
        cards = median(run.result for run in played)
        limit_ms = median(run.limit_ms for run in played if run.limit_ms)
        report.target(
            median(seconds) >= 30 and max(seconds) <= 120,
            f"{name}: Survival takes {median(seconds):.0f} s (30 to 120), "
            f"8 in 10 runs {low:.0f} to {high:.0f} s, at most {max(seconds):.0f} s, "
            f"{fmean(each < 30 for each in seconds):.0%} under 30 s; "
            f"{cards:.0f} cards, down to {limit_ms:.0f} ms",
        )


def mean_and_best(preset: str, way: object, skill: object, runs: int) -> tuple[float, float]:
    """Return the mean result of a run, and the mean of an evening's best."""
    results = [ranked_result(play(preset, way, skill, seed, hurries=True)) for seed in range(runs)]
    bests = [max(results[first : first + EVENING]) for first in range(0, runs, EVENING)]
    return fmean(results), fmean(bests)


def short_cuts(report: Report, runs: int) -> None:
    report.note(f"Each pair is the mean result, and the mean of the best of {EVENING} runs.")
    for preset in ("sprint", "survival"):
        for name in ("sleepy", "novice", "casual", "expert"):
            mean, best = mean_and_best(preset, honest, SKILLS[name], runs)
            figures, pays = [f"honest {mean:.0f}, {best:.0f}"], False
            for way in SHORT_CUTS:
                its_mean, its_best = mean_and_best(preset, way, SKILLS[name], runs)
                figures.append(f"{way.__name__.replace('_', ' ')} {its_mean:.0f}, {its_best:.0f}")
                pays = pays or its_mean >= mean or its_best >= best
            report.target(not pays, f"{preset}, {name}: {'; '.join(figures)}")


if __name__ == "__main__":
    with Report() as report:
        runs = int(sys.argv[1]) if len(sys.argv) > 1 else 200
        lengths(report, runs)
        short_cuts(report, runs)
