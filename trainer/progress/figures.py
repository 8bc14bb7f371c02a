"""What one activity's saved sessions show. Each activity fills this in, in its `figures.py`."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from datetime import date
from functools import cached_property
from typing import Any, ClassVar, Generic, cast

from trainer.progress.groups import Group, groups_of
from trainer.progress.ladder import Rank, Standing, standing
from trainer.progress.path import Place
from trainer.progress.runs import Data, RunT
from trainer.progress.then_and_now import Gauge, Periods, Progress, by_day
from trainer.storage.sessions import SessionT
from trainer.storage.store import Store


class Figures(ABC, Generic[SessionT, RunT]):
    ladder: ClassVar[Sequence[Rank]]
    stages: ClassVar[int] = 0
    """How many its path has, if it is a game that has one."""

    def __init__(
        self, title: str, store: Store, runs: list[RunT], since: date | None = None
    ) -> None:
        self.title, self.since = title, since
        self.runs = [run for run in runs if since is None or run.day >= since]
        self.earlier = [run for run in runs if since and run.day < since]
        self.groups = groups_of(self.runs)
        self.main_group = next(iter(self.groups), None)
        self._store = store

    @staticmethod
    @abstractmethod
    def run_of(session: SessionT) -> RunT: ...

    @staticmethod
    @abstractmethod
    def tip(session: SessionT) -> str | None:
        """About the commonest thing that went wrong in a run. It claims nothing beyond the run."""

    @abstractmethod
    def of_group(self, group: Group[RunT]) -> Data:
        """What `stats --json` says of a group, beyond what it says of every group."""

    def form(self) -> str:
        """How the player does at it lately, in a few words for the home menu."""
        return ""

    @abstractmethod
    def gauges(self, group: Group[RunT]) -> Sequence[Gauge]:
        """What its progress is told by. The first is charted."""

    def progress(self, group: Group[RunT]) -> Progress:
        runs = group.counted or group.sound
        periods, (first, *rest) = Periods(runs), self.gauges(group)
        facts = [periods.fact(gauge, runs) for gauge in (first, *rest)]
        return Progress(periods.days, facts, by_day(first, runs), group.shifts)

    def overall(self) -> Data:
        """The same for the activity as a whole."""
        return {}

    @cached_property
    def standing(self) -> Standing:
        return standing(self.ladder, [*self.earlier, *self.runs])

    @cached_property
    def place(self) -> Place:
        return Place(self.stages, [*self.earlier, *self.runs])

    def sessions_of(self, runs: Iterable[RunT]) -> list[SessionT]:
        """Read again, since only runs are kept in memory."""
        kinds = {run.id: run.kind for run in runs}
        found = self._store.several(list(kinds))
        return [cast(SessionT, each) for each in found if each.kind == kinds.get(each.id)]


AnyFigures = Figures[Any, Any]
