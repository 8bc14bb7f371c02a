"""What one run means for the player: a record, and a step along the path."""

from collections.abc import Sequence

from msgspec import Struct

from trainer.progress.path import Place
from trainer.progress.runs import Run


class Outcome(Struct, frozen=True):
    best: Run | None
    """The record that the run was up against."""
    record: bool
    place: Place
    """With the run counted."""
    cleared: bool
    """Whether it took the player further."""

    @property
    def new_best(self) -> bool:
        return self.record and self.best is not None


def outcome_of(run: Run, saved: Sequence[Run], stages: int = 0) -> Outcome:
    """`saved` has the runs of the same activity, whose path has so many stages."""
    others = [each for each in saved if each.id != run.id]
    alike = (run.comparable, run.length)
    rivals = (r for r in others if r.can_be_a_best and (r.comparable, r.length) == alike)
    best = max(rivals, key=lambda rival: rival.merit, default=None)
    record = run.can_be_a_best and (best is None or run.merit > best.merit)
    before, after = Place(stages, others), Place(stages, [*others, run])
    return Outcome(best, record, after, cleared=after.cleared > before.cleared)
