"""Whether a player is better at MINDJOB, by the speed and the accuracy of every standard drill."""

from collections.abc import Hashable, Iterable
from datetime import date
from math import asin, log, sqrt

from trainer.mindjob.drill.report import DrillRun
from trainer.mindjob.figures import accuracy, median_rt_ms
from trainer.progress.groups import groups_of
from trainer.progress.verdict import (
    NO_CLEAR_CHANGE,
    Day,
    Evidence,
    GameVerdict,
    Verdict,
    days_judged,
    direction_of_change,
)

TIME = Evidence(least_size=0.1, gradual_t=2.6, sudden_t=5.5)
"""The evidence for a change in the log of the time. A change of under 10% is often just form."""
ACCURACY = Evidence(least_size=0.08, gradual_t=2.6, sudden_t=5.5)
"""The evidence for a change in the arcsine of accuracy. From 92% to 87% right is about 0.08."""
TRADE_OFF_T = 2.0
"""Beside a clear change in one skill, this `gradual_t` shows an opposite change in the other."""
VERDICTS: dict[tuple[int, int], tuple[Verdict, str]] = {
    (1, 1): ("improving", "You are faster, and you miss less."),
    (1, 0): ("improving", "You are faster than when you started."),
    (0, 1): ("improving", "You miss less than when you started."),
    (1, -1): ("unclear", "You are faster, but you miss more."),
    (-1, 1): ("unclear", "You miss less, but you are slower."),
    (0, 0): ("unclear", NO_CLEAR_CHANGE),
    (-1, 0): ("declining", "You are slower than when you started."),
    (0, -1): ("declining", "You miss more than when you started."),
    (-1, -1): ("declining", "You are slower, and you miss more."),
}
"""The verdict for each pair of changes in speed and accuracy: 1 is better, and -1 worse."""


def judge(drills: Iterable[DrillRun]) -> GameVerdict:
    """Judge the standard drills. Each is compared only with its own group and equipment."""
    by_day: dict[date, dict[Hashable, list[DrillRun]]] = {}
    for group in groups_of(drills):
        for alike in group.by_equipment:
            for run in alike.runs:
                if run.is_standard and run.rts_ms and not run.misdated:
                    by_day.setdefault(run.day, {}).setdefault(alike, []).append(run)
    days = [by_day[day] for day in sorted(by_day)][: days_judged(len(by_day))]
    if not days:
        return GameVerdict.too_early(len(by_day), "drills")
    times: list[Day] = []
    shares: list[Day] = []
    for day in days:
        times.append({alike: log(median_rt_ms(runs) or 1) for alike, runs in day.items()})
        # The arcsine transform makes a share as noisy near 100% as anywhere else.
        shares.append({alike: asin(sqrt(accuracy(runs) or 0)) for alike, runs in day.items()})
    faster, surer = -direction_of_change(times, TIME), direction_of_change(shares, ACCURACY)
    # Speed can be bought with accuracy, so weaker evidence is enough for the opposite change.
    if faster and direction_of_change(shares, ACCURACY._replace(gradual_t=TRADE_OFF_T)) == -faster:
        surer = -faster
    if surer and direction_of_change(times, TIME._replace(gradual_t=TRADE_OFF_T)) == surer:
        faster = -surer
    return GameVerdict(*VERDICTS[faster, surer], len(by_day))
