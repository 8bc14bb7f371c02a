"""MINDJOB's rows of progress: speed, accuracy and judging."""

from collections.abc import Hashable, Iterable, Sequence
from datetime import date
from math import log

from trainer.mindjob.drill.report import DrillRun
from trainer.mindjob.figures import CardRun, DeckRun, accuracy, median_rt_ms
from trainer.mindjob.rules.judging.calls import Judging
from trainer.progress.groups import groups_of
from trainer.progress.skills import Measure, Readings, SkillRow
from trainer.progress.verdict import Evidence
from trainer.ui.words import in_ms, percent

TRADE_OFF_T = 2.0
"""Beside a gain in speed or accuracy, this `gradual_t` is enough to show a loss in the other."""
FEWEST_MISTAKES = 3
"""Judging is measured on a day only if the opponents made this many mistakes."""


def _faster_or_slower(then_ms: float, now_ms: float) -> str:
    return f"{abs(now_ms / then_ms - 1):.0%} {'faster' if now_ms < then_ms else 'slower'}"


def _in_points(then: float, now: float) -> str:
    """Describe the difference between two shares, as they are rounded on screen."""
    points = round(100 * now) - round(100 * then)
    return f"{abs(points)} points {'better' if points > 0 else 'worse'}"


SPEED = Measure(
    key="speed",
    name="Speed",
    meaning="time per card",
    label=in_ms,
    rises=False,
    needed=Evidence(least_size=-log(0.9), gradual_t=2.6, sudden_t=5.5),
    describe=_faster_or_slower,
    better="you are faster",
    worse="you are slower",
    in_ratios=True,
)
ACCURACY = Measure(
    key="accuracy",
    name="Accuracy",
    meaning="answers right",
    label=percent,
    rises=True,
    needed=Evidence(least_size=0.05, gradual_t=2.7, sudden_t=5.5),
    describe=_in_points,
    better="you miss less",
    worse="you miss more",
    bounds=(0, 1),
)
JUDGING = Measure(
    key="judging",
    name="Judging",
    meaning="net mistakes caught",
    label=percent,
    rises=True,
    needed=Evidence(least_size=0.1, gradual_t=3.5, sudden_t=5.5),
    describe=_in_points,
    better="you judge calls better",
    worse="you judge calls worse",
    bounds=(0, 1),
)


def skills(
    drills: Iterable[DrillRun], slaps: Iterable[DeckRun], games: Sequence[CardRun]
) -> list[SkillRow]:
    """Return the three rows.

    Speed and accuracy come from the standard drills or, for a player without any, from the games.
    """
    standard = [run for run in drills if run.is_standard]
    times, shares = _times_and_shares(standard or games)
    speed, right = speed_and_accuracy(times, shares)
    return [speed, right, SkillRow(JUDGING, _judging([*slaps, *games]))]


def speed_and_accuracy(times: Readings, shares: Readings) -> tuple[SkillRow, SkillRow]:
    """Return these two rows. Either can be bought with the other, so they are judged together."""
    speed, right = SkillRow(SPEED, times), SkillRow(ACCURACY, shares)
    for changed, other in ((speed, right), (right, speed)):
        if changed.direction and not other.direction:
            weaker = other.measure.needed._replace(gradual_t=TRADE_OFF_T)
            if other.direction_by(weaker) == -changed.direction:
                other.direction = -changed.direction
    return speed, right


def _times_and_shares(runs: Sequence[CardRun]) -> tuple[Readings, Readings]:
    """Return each day's median time and share right, for each group and each equipment."""
    times: dict[date, dict[Hashable, float]] = {}
    shares: dict[date, dict[Hashable, float]] = {}
    for group in groups_of(runs):
        for alike in group.by_equipment:
            for day, its_runs in alike.by_day.items():
                time_ms, share = median_rt_ms(its_runs), accuracy(its_runs)
                if time_ms and share:
                    times.setdefault(day, {})[alike] = time_ms
                    shares.setdefault(day, {})[alike] = share
    return times, shares


def _judging(runs: Iterable[DeckRun]) -> Readings:
    """Return each day's share of mistakes slapped, less its share of right calls slapped.

    Slapping everything scores 0, as does slapping nothing.
    """
    alike: dict[tuple[date, Hashable], list[Judging]] = {}
    for run in runs:
        if run.counts and not run.misdated:
            # A slap that loses its race still counts, so the stages can be compared.
            conditions = run.conditions.players if run.stage else run.conditions
            alike.setdefault((run.day, conditions), []).append(run.judging)
    readings: dict[date, dict[Hashable, float]] = {}
    for (day, key), parts in alike.items():
        judging = Judging.pooled(parts)
        if judging.mistakes >= FEWEST_MISTAKES:
            caught = judging.hits / judging.mistakes
            readings.setdefault(day, {})[key] = caught - (judging.false_rate or 0)
    return readings
