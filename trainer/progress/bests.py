"""What a run is up against, and what the run changes: a best, and a target."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import NamedTuple

from msgspec import Struct

from trainer.progress.runs import Comparable, Run, RunT

LATEST = 12
"""The target is what the best quarter of this many runs reached."""
TOP = 10
"""The number of places in a list of the player's best runs."""


def ranked(runs: Iterable[RunT], comparable: Comparable) -> list[RunT]:
    """Return the runs of this group that can be a best, with the best first.

    Of two equal runs, the earlier one has the higher place.
    """
    alike = [run for run in runs if run.can_be_a_best and run.comparable == comparable]
    alike.sort(key=lambda run: run.started_at)
    return sorted(alike, key=lambda run: run.merit, reverse=True)


class Marks(NamedTuple):
    """The two runs that a ready screen gives the player to beat: their best, and today's target."""

    best: Run
    target: Run
    reached: bool
    """Whether a run of today has reached the target."""


def marks_of(alike: Sequence[Run], today: date) -> Marks | None:
    """The marks that comparable runs of one length set, or None if none of them can be a best.

    The runs are oldest first. A target holds for its whole day.
    """
    runs = [run for run in alike if run.can_be_a_best]
    if not runs:
        return None
    earlier = [run for run in runs if run.day < today][-LATEST:] or runs[:1]
    target = sorted(earlier, key=lambda run: run.merit, reverse=True)[(len(earlier) - 1) // 4]
    reached = any(r.day == today and r is not target and r.merit >= target.merit for r in runs)
    return Marks(max(runs, key=lambda run: run.merit), target, reached)


class Outcome(Struct, frozen=True):
    """How one run stands to the record of its group."""

    best: Run | None
    """The record that the run was up against."""
    record: bool
    """Whether the run is now the best of its group and length. A first result is, too."""
    best_elsewhere: bool = False
    """Whether the reaction times of `best` were measured on another terminal."""

    @property
    def new_best(self) -> bool:
        """Whether the run beat an earlier best, and a new terminal cannot be the reason."""
        return self.record and self.best is not None and not self.best_elsewhere


def outcome_of(run: Run, saved: Sequence[Run]) -> Outcome:
    """Set a run against the `saved` runs of its activity."""
    others = [other for other in saved if other.id != run.id]
    alike = (run.comparable, run.length)
    rivals = (r for r in others if r.can_be_a_best and (r.comparable, r.length) == alike)
    best = max(rivals, key=lambda rival: rival.merit, default=None)
    record = run.can_be_a_best and (best is None or run.merit > best.merit)
    elsewhere = False
    if best and run.has_reaction_times:
        elsewhere = run.equipment.differs_in_terminal(best.equipment)
    return Outcome(best, record, elsewhere)
