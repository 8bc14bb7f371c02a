"""Whether a player is better at MINDJOB, by the speed and the accuracy of every standard drill."""

from collections.abc import Hashable, Iterable
from datetime import date
from math import asin, log, sqrt

from trainer.mindjob.drill.report import DrillRun
from trainer.mindjob.figures import accuracy, median_rt_ms
from trainer.progress.groups import groups_of
from trainer.progress.judgment import NO_CLEAR_CHANGE, GameVerdict, days_judged
from trainer.progress.since_start import T_DROP, slope_t, t_needed
from trainer.progress.trend import Verdict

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
    speed = -slope_t([{c: log(median_rt_ms(runs) or 1) for c, runs in d.items()} for d in days])
    # The arcsine transform makes a share as noisy near 100% as anywhere else.
    right = slope_t([{c: asin(sqrt(accuracy(runs) or 0)) for c, runs in d.items()} for d in days])
    needed = t_needed(len(days))
    faster, surer = _direction(speed, needed), _direction(right, needed)
    # A speed-accuracy trade-off: weaker evidence is enough to report the opposite change.
    if faster and _direction(right, T_DROP) == -faster:
        surer = -faster
    if surer and _direction(speed, T_DROP) == -surer:
        faster = -surer
    return GameVerdict(*VERDICTS[faster, surer], len(by_day))


def _direction(t: float, needed: float) -> int:
    return (t > needed) - (t < -needed)
