"""What one activity's saved sessions show. Each activity fills this in, in its `figures.py`."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from datetime import date
from functools import cached_property
from typing import Any, Generic, cast

from trainer.progress.groups import Group, groups_of
from trainer.progress.history import History
from trainer.progress.ladder import Ladder
from trainer.progress.runs import Data, RunT
from trainer.progress.then_and_now import Gauge, Periods, Progress, by_day
from trainer.storage.sessions import Session, SessionT


class Figures(ABC, Generic[SessionT, RunT]):
    """All that one activity's saved runs show: its groups, stages cleared and progress.

    Each activity has a subclass. Its static methods read one session. An instance is made by
    `Overview`, from all the activity's runs, oldest first.
    """

    def __init__(
        self, title: str, history: History, runs: list[RunT], since: date | None = None
    ) -> None:
        self.title, self.since = title, since
        self.runs = [run for run in runs if since is None or run.day >= since]
        self.earlier = [run for run in runs if since and run.day < since]
        """The runs before `since`. They are left out of `runs`, but count for stages."""
        self.groups = groups_of(self.runs)
        self.main_group = next(iter(self.groups), None)
        """The group that is played most now, which is the one shown unless another is asked for."""
        self._history = history

    @staticmethod
    @abstractmethod
    def run_of(session: SessionT) -> RunT:
        """Boil a session down to the activity's kind of run."""

    @staticmethod
    @abstractmethod
    def tip(session: SessionT) -> str | None:
        """Advice on the commonest thing that went wrong in a session.

        It claims nothing beyond it.
        """

    @abstractmethod
    def of_group(self, group: Group[RunT]) -> Data:
        """What `stats --json` says of a group, beyond what it says of every group."""

    def home_line(self) -> str:
        """How the player does at it lately, in a few words for the home menu."""
        return ""

    @abstractmethod
    def gauges(self, group: Group[RunT]) -> Sequence[Gauge]:
        """The quantities that a group's page of progress shows. The first is also charted."""

    def progress(self, group: Group[RunT]) -> Progress:
        """A group's first days beside its latest, by each of the gauges."""
        usual = group.on_usual_equipment
        runs = usual.counted or usual.plausible
        periods, (first, *rest) = Periods(runs), self.gauges(group)
        facts = [periods.fact(gauge, runs) for gauge in (first, *rest)]
        return Progress(periods.days, facts, by_day(first, runs), group.equipment_notes)

    def overall(self) -> Data:
        """What `stats --json` says of the activity as a whole, beyond what it says of every one."""
        return {}

    @cached_property
    def ladder(self) -> Ladder:
        """The player's standing and cleared stages, if the activity is a whole game."""
        return Ladder([*self.earlier, *self.runs])

    def sessions_of(self, runs: Iterable[RunT]) -> list[SessionT]:
        """The whole sessions of these runs. They are read from disk, since only runs are kept."""
        return cast(list[SessionT], self._history.sessions_of(Session, runs))


AnyFigures = Figures[Any, Any]
