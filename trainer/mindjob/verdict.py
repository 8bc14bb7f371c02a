"""MINDJOB's rows of progress: speed, accuracy and judging."""

from collections.abc import Hashable, Iterable, Sequence
from datetime import date
from math import log

from msgspec.structs import replace

from trainer.mindjob.drill.report import DrillRun
from trainer.mindjob.figures import CardRun, DeckRun, accuracy, median_rt_ms
from trainer.mindjob.rules.judging.calls import Judging
from trainer.progress.groups import groups_of
from trainer.progress.skills import Measure, Readings, SkillRow
from trainer.progress.verdict import Evidence
from trainer.ui.words import in_ms, percent

TRADE_OFF_T = 1.8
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
    meaning="time to answer",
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
    meaning="good − bad slaps",
    label=percent,
    rises=True,
    needed=Evidence(least_size=0.1, gradual_t=3.0, sudden_t=5.5),
    describe=_in_points,
    better="you judge calls better",
    worse="you judge calls worse",
    bounds=(0, 1),
)


def skills(
    drills: Iterable[DrillRun], slaps: Iterable[DeckRun], games: Sequence[CardRun]
) -> list[SkillRow]:
    """Return the three rows.

    Speed and accuracy come from the standard drills. For a player who has played games on more
    than twice as many days, they come from the games, whose few cards measure them less well.
    """
    standard = [run for run in drills if run.is_standard and not run.misdated]
    counted = [run for run in games if run.counts and not run.misdated]
    seldom_drills = _days_of(counted) > 2 * _days_of(standard)
    speed, right = _speed_and_accuracy(counted if seldom_drills else standard)
    return [speed, right, SkillRow(JUDGING, _judging([*slaps, *games]))]


def _days_of(runs: Iterable[CardRun]) -> int:
    return len({run.day for run in runs})


def _speed_and_accuracy(runs: Sequence[CardRun]) -> tuple[SkillRow, SkillRow]:
    """Return these two rows. Either can be bought with the other, so they are judged together."""
    times, shares = _times_and_shares(runs)
    speed, right = SkillRow(SPEED, times), SkillRow(ACCURACY, shares)
    for changed, other in ((speed, right), (right, speed)):
        if changed.direction and not other.direction:
            weaker = replace(other.measure.needed, gradual_t=TRADE_OFF_T)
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
            alike.setdefault((run.day, _conditions_of_judging(run)), []).append(run.judging)
    readings: dict[date, dict[Hashable, float]] = {}
    for (day, key), parts in alike.items():
        judging = Judging.pooled(parts)
        if judging.mistakes >= FEWEST_MISTAKES:
            caught = judging.hits / judging.mistakes
            readings.setdefault(day, {})[key] = caught - (judging.false_rate or 0)
    return readings


def _conditions_of_judging(run: DeckRun) -> Hashable:
    """Return the conditions within which judging is compared.

    The stage is not among them. Its opponents win more races, but a beaten slap still counts.
    """
    conditions = run.conditions
    if run.stage:
        return conditions.players, conditions.decks, conditions.hearing
    return conditions
