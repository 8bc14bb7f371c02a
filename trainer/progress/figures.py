"""This module has the base class for the figures that one activity's saved sessions give."""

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
    """The figures of one activity are its groups, its cleared stages and its progress.

    Each activity has a subclass. The static methods read one session. `Overview` makes an
    instance from all the activity's runs, oldest first.
    """

    def __init__(
        self, title: str, history: History, runs: list[RunT], since: date | None = None
    ) -> None:
        self.title = title
        self.since = since
        self.runs = [run for run in runs if since is None or run.day >= since]
        self.earlier = [run for run in runs if since and run.day < since]
        """The runs before `since`. They are left out of `runs`, but count for stages."""
        self.groups = groups_of(self.runs)
        self.main_group = self.groups[0] if self.groups else None
        """This group is played most lately, and is shown by default. Without runs it is None."""
        self._history = history

    @staticmethod
    @abstractmethod
    def run_of(session: SessionT) -> RunT:
        """Summarize a session as the activity's kind of run."""

    @staticmethod
    @abstractmethod
    def tip(session: SessionT) -> str | None:
        """Return advice on a session's commonest mistake, or None if there is nothing to say.

        The advice speaks only of that session, and names no lasting weakness.
        """

    @abstractmethod
    def of_group(self, group: Group[RunT]) -> Data:
        """Return the fields that this activity adds to a group in `stats --json`."""

    def home_line(self) -> str:
        """Return a few words on the player's recent results, for a menu. They may be empty."""
        return ""

    @abstractmethod
    def gauges(self, group: Group[RunT]) -> Sequence[Gauge]:
        """Return the quantities that a group's page shows. The first one is also charted."""

    def progress(self, group: Group[RunT]) -> Progress:
        """Measure a group's first days and its latest days with each of the gauges."""
        usual = group.on_usual_equipment
        runs = usual.counted or usual.plausible
        periods = Periods(runs)
        gauges = self.gauges(group)
        facts = [periods.fact(gauge, runs) for gauge in gauges]
        return Progress(periods.days, facts, by_day(gauges[0], runs), group.equipment_notes)

    def overall(self) -> Data:
        """Return the fields that this activity adds to its own object in `stats --json`."""
        return {}

    @cached_property
    def ladder(self) -> Ladder:
        """The player's standing and cleared stages, if the activity is a whole game."""
        return Ladder([*self.earlier, *self.runs])

    def sessions_of(self, runs: Iterable[RunT]) -> list[SessionT]:
        """Read the whole sessions of these runs from disk, since only runs are kept in memory."""
        return cast(list[SessionT], self._history.sessions_of(Session, runs))


AnyFigures = Figures[Any, Any]
