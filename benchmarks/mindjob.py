"""MINDJOB by simulation: the adaptive deadline, the score, slaps and the Stroop test."""

from random import Random
from statistics import fmean, median

from msgspec.structs import replace

from benchmarks.report import Report
from trainer.mindjob.decks.files import load_all
from trainer.mindjob.drill.simulate import play_drill, play_drills
from trainer.mindjob.rules.drill import START_MS
from trainer.mindjob.rules.judging.calls import SlapSettings
from trainer.mindjob.rules.settings import DrillSettings
from trainer.mindjob.rules.skills import SKILLS, Skill
from trainer.mindjob.rules.stroop import StroopSettings
from trainer.mindjob.rules.trials import score
from trainer.mindjob.slap.report import SlapRun
from trainer.mindjob.slap.simulate import SlapTally, play_slaps
from trainer.mindjob.stroop.report import StroopRun, effect_in
from trainer.mindjob.stroop.simulate import play_stroop

DECKS = load_all(["clean"])
THREE = {name: SKILLS[name] for name in ("novice", "casual", "expert")}


def staircase(report: Report) -> None:
    for name, skill in THREE.items():
        play = play_drills(DrillSettings(adaptive=True, deadline_ms=START_MS), DECKS, skill)
        trials = [trial for seed in range(200) for trial in play(seed, None).trials][96:]
        right = fmean(not trial.missed for trial in trials)
        text = (
            f"{name}: {right:.1%} right at a deadline of "
            f"{median(t.deadline_ms for t in trials):.0f} ms"
        )
        report.target(abs(right - 0.85) <= 0.03, f"{text}; 82% to 88%")


def scores(report: Report) -> None:
    def mean_score(skill: Skill) -> float:
        drills = (play_drill(DrillSettings(), DECKS, seed, skill) for seed in range(200))
        return fmean(score(drill.trials) for drill in drills)

    honest = {name: mean_score(skill) for name, skill in THREE.items()}
    report.note("mean scores: " + ", ".join(f"{name} {each:.0f}" for name, each in honest.items()))
    # Errors are doubled on F-bombs, so 0.45 is right about half the time.
    guess = mean_score(replace(SKILLS["expert"], mu_ms=250, sigma_ms=1, tau_ms=1, errors=0.45))
    report.target(
        guess < honest["novice"], f"instant guesses, half of them right, score {guess:.0f}"
    )


def slaps(report: Report) -> None:
    for name, skill in THREE.items():
        tally = SlapTally()
        for seed in range(300):
            tally.add(play_slaps(SlapSettings(), DECKS, seed, skill))
        n = tally.as_json()
        rate = n["calls_per_minute"]
        report.target(
            rate >= 20,
            f"a {name} judges {rate:.1f} calls a minute (20), scoring {n['mean_score']:.0f}",
        )
    for name, share in (("everything", 1), ("nothing", 0)):
        trick = replace(SKILLS["expert"], notices=share, false_slaps=share, slap_ms=250)
        best = max(SlapRun(play_slaps(SlapSettings(), DECKS, s, trick)).points for s in range(300))
        report.note(f"slapping {name} scores {best} at best")


def stroop(report: Report) -> None:
    """Besides our skills, people of the published shape whose days differ by 8%."""
    real = replace(SKILLS["expert"], mu_ms=499, sigma_ms=96, tau_ms=215, errors=0.065)
    rng = Random(1)

    def on_a_day(skill: Skill) -> Skill:
        by = rng.lognormvariate(0, 0.08)
        return replace(
            skill, **{n: getattr(skill, n) * by for n in ("mu_ms", "tau_ms", "stroop_ms")}
        )

    for name, skill in (THREE | {"real": real}).items():
        runs = [
            StroopRun(play_stroop(StroopSettings(), DECKS, s, on_a_day(skill))) for s in range(3000)
        ]
        for tests in (1, 10):
            effects = [effect_in(runs[at : at + tests]) for at in range(0, len(runs), tests)]
            held = fmean(
                low <= skill.stroop_ms <= high for low, high in (x.interval for x in effects)
            )
            reach = median(each.interval[1] - each.ms for each in effects)
            report.target(
                0.92 <= held <= 0.98,
                f"{name}, {tests} at a time: ± {reach:.0f} ms holds the effect in {held:.1%} "
                f"(95%), and is clear of none in {fmean(each.clear for each in effects):.0%}",
            )


if __name__ == "__main__":
    with Report() as report:
        staircase(report)
        scores(report)
        slaps(report)
        stroop(report)
