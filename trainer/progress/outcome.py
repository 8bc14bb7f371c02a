"""What one run means for the player: a record, and a rank."""

from collections.abc import Sequence

from msgspec import Struct

from trainer.progress.ladder import Rank, Standing, standing
from trainer.progress.runs import Run


class Outcome(Struct, frozen=True):
    best: Run | None
    """The record that the run was up against."""
    record: bool
    standing: Standing
    promoted: bool


def outcome_of(run: Run, saved: Sequence[Run], ladder: Sequence[Rank]) -> Outcome:
    """`saved` has the runs of the same activity."""
    others = [each for each in saved if each.id != run.id]
    alike = (run.comparable, run.length)
    rivals = (r for r in others if r.can_be_a_best and (r.comparable, r.length) == alike)
    best = max(rivals, key=lambda rival: rival.merit, default=None)
    record = run.can_be_a_best and (best is None or run.merit > best.merit)
    others.sort(key=lambda each: (not each.misdated, each.started_at))
    after = standing(ladder, [*others, run])
    return Outcome(best, record, after, promoted=after.rank != standing(ladder, others).rank)
