"""A player's records: the best run, the top ten, and today's target."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import NamedTuple

from msgspec import Struct

from trainer.progress.runs import Comparable, Run, RunT

LATEST = 12
"""Today's target is the lowest result in the best quarter of this many of the latest runs."""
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
    """Whether another run has reached the target today."""


def marks_of(alike: Sequence[Run], today: date) -> Marks | None:
    """Return the best and the target among these runs, or None if none of them can be a best.

    The runs are comparable, of one length, and oldest first. The target is taken from the days
    before today, so that it holds all day. On a player's first day, it is their first run.
    """
    runs = [run for run in alike if run.can_be_a_best]
    if not runs:
        return None
    latest = [run for run in runs if run.day < today][-LATEST:]
    if not latest:
        latest = runs[:1]
    best_first = sorted(latest, key=lambda run: run.merit, reverse=True)
    target = best_first[(len(best_first) - 1) // 4]
    todays = [run for run in runs if run.day == today and run is not target]
    reached = any(run.merit >= target.merit for run in todays)
    return Marks(max(runs, key=lambda run: run.merit), target, reached)


class Outcome(Struct, frozen=True):
    """How one run compares with the best of the other runs of its group and length."""

    best: Run | None
    """The best of the other runs, or None if there is none."""
    record: bool
    """Whether the run is now the best. This is also true of a first result."""
    best_elsewhere: bool = False
    """Whether the reaction times of `best` were measured on another terminal."""

    @property
    def new_best(self) -> bool:
        """Whether the run beat an earlier best, and a new terminal cannot be the reason."""
        return self.record and self.best is not None and not self.best_elsewhere


def outcome_of(run: Run, saved: Sequence[Run]) -> Outcome:
    """Compare a run with the `saved` runs of its activity, which may include the run itself."""
    others = [other for other in saved if other.id != run.id and other.length == run.length]
    best_first = ranked(others, run.comparable)
    best = best_first[0] if best_first else None
    record = run.can_be_a_best and (best is None or run.merit > best.merit)
    elsewhere = False
    if best and run.has_reaction_times:
        elsewhere = run.equipment.differs_in_terminal(best.equipment)
    return Outcome(best, record, elsewhere)
