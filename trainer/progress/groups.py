"""Runs that can be compared with each other, and their figures day by day."""

from collections.abc import Iterable
from datetime import date
from functools import cached_property
from itertools import chain, pairwise
from statistics import geometric_mean, median

from trainer.games.mindjob.settings import DEFAULT_DEADLINE_MS
from trainer.progress.runs import Like, Run
from trainer.progress.trend import Day, Trend, trend

UNREMARKABLE = {
    "palette": "standard",
    "keys": "initials",
    "answer": "keys",
    "deadline": DEFAULT_DEADLINE_MS,
    "mode": "base",
    "levels": "all",
    "rules": (),
}
WORDINGS = {
    "players": "{} players",
    "levels": "levels {}",
    "practice": "practice ({})",
    "deadline": "deadline {}",
    "skill": "{} opponents",
}


def describe(like: Like) -> str:
    """The settings in a few words, leaving out the usual ones."""
    parts = []
    for name, value in like:
        if UNREMARKABLE.get(name) != value:
            many_rules = name == "rules" and len(value) > 2
            text = "+".join(value) if isinstance(value, tuple) else value
            parts.append(
                f"{len(value)} rules" if many_rules else WORDINGS.get(name, "{}").format(text)
            )
    return ", ".join(parts) or "standard"


class Group:
    def __init__(self, runs: list[Run]) -> None:
        self.runs = runs
        self.kind = runs[0].kind
        self.settings = dict(runs[0].like)
        self.name = describe(runs[0].like)
        self.counted = [run for run in runs if run.counts]
        self.adaptive = self.settings.get("deadline") == "adaptive"

    @cached_property
    def sound(self) -> list[Run]:
        """The runs behind the totals. Unfinished ones are among them, implausible ones not."""
        return [run for run in self.runs if run.plausible]

    @cached_property
    def median(self) -> float | None:
        return _pooled_median(self.sound)

    @property
    def accuracy(self) -> float | None:
        return _pooled_accuracy(self.sound)

    @cached_property
    def days(self) -> list[Day]:
        by_day: dict[date, list[Run]] = {}
        for run in self.counted:
            by_day.setdefault(run.day, []).append(run)
        days = (self._day(day, by_day[day]) for day in sorted(by_day))
        return [day for day in days if day]

    @cached_property
    def trend(self) -> Trend:
        return trend(self.days)

    @property
    def bests(self) -> dict[str, Run]:
        """The best run of each length. Of equals, the earliest holds the record."""
        bests: dict[str, Run] = {}
        for run in self.counted:
            best = bests.get(run.length)
            if run.can_be_a_best and (best is None or merit(run) > merit(best)):
                bests[run.length] = run
        return bests

    @property
    def terminal_change(self) -> tuple[Run, Run] | None:
        """The runs on either side of the latest change, which can pass for a change in speed."""
        known = [run for run in self.counted if run.terminal]
        changes = [pair for pair in pairwise(known) if pair[0].terminal != pair[1].terminal]
        return changes[-1] if changes else None

    def _day(self, day: date, runs: list[Run]) -> Day | None:
        if self.kind == "mind":
            # Half a life is added so that a clean day has a logarithm.
            cards = sum(run.tries for run in runs)
            return (
                Day(day, 100 * (sum(run.misses for run in runs) + 0.5) / cards) if cards else None
            )
        value = _pooled_median(runs)
        if value is None:
            return None
        if self.kind == "tempo":
            return Day(day, max(100 * value, 0.1))
        if self.adaptive:
            value = geometric_mean(run.settled_ms for run in runs if run.settled_ms)
        return Day(day, value, _pooled_accuracy(runs))


def merit(run: Run) -> tuple[float, ...]:
    if run.kind == "mind":
        return (run.score, -run.misses)
    if run.kind == "mindjob":
        return (run.won, -run.misses)
    return (-run.settled_ms,) if run.settled_ms else (run.score,)


def groups_of(runs: Iterable[Run], kind: str) -> list[Group]:
    """The group that counts and was played on the most recent days comes first."""
    by_like: dict[Like, list[Run]] = {}
    for run in runs:
        if run.kind == kind:
            by_like.setdefault(run.like, []).append(run)
    groups = [Group(alike) for alike in by_like.values()]
    recent = sorted({run.day for group in groups for run in group.counted})[-20:]

    def prominence(group: Group) -> tuple[int, int, float]:
        days = {run.day for run in group.counted}.intersection(recent)
        return (
            len(days),
            sum(run.tries for run in group.counted),
            group.runs[-1].started_at.timestamp(),
        )

    return sorted(groups, key=prominence, reverse=True)


def best_before(run: Run, runs: Iterable[Run]) -> Run | None:
    """The record that this run was up against."""
    alike = (run.kind, run.like, run.length)
    rivals = [
        r
        for r in runs
        if r.can_be_a_best and r.id != run.id and (r.kind, r.like, r.length) == alike
    ]
    return max(rivals, key=merit, default=None)


def _pooled_median(runs: list[Run]) -> float | None:
    values = list(chain.from_iterable(run.values for run in runs))
    return median(values) if values else None


def _pooled_accuracy(runs: list[Run]) -> float | None:
    tries = sum(run.tries for run in runs)
    return 1 - sum(run.misses for run in runs) / tries if tries else None
