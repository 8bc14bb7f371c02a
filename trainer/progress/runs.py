"""A session boiled down to what history, bests and trends need. Each activity has its own kind."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from datetime import date, datetime
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, fields

from trainer.progress.days import day_of
from trainer.progress.trend import DayValue
from trainer.storage.sessions import Practice, Session

Data = dict[str, Any]
"""Figures for `--json`. Their names are public."""
RunT = TypeVar("RunT", bound="Run")


class Conditions(Struct, frozen=True):
    """The settings under which an activity's results mean the same. Field names are public."""

    def in_words(self) -> list[str]:
        """Leaving out those that are as usual."""
        return []


class Comparable(NamedTuple):
    """Two runs are compared, for a best, a trend or a weak spot, if they share this."""

    conditions: Conditions
    practice: Practice | None = None

    @property
    def name(self) -> str:
        parts = self.conditions.in_words()
        if self.practice:
            parts.append(f"practice ({self.practice})")
        return ", ".join(parts) or "standard"

    def as_json(self) -> Data:
        """A setting that has a default, and is at it, is left out."""
        usual = {each.name: each.default for each in fields(self.conditions)}
        told = {n: value for n, value in asdict(self.conditions).items() if value != usual[n]}
        return told | ({"practice": self.practice} if self.practice else {})


class Measure(Struct, Generic[RunT], frozen=True):
    """What a trend follows from day to day. Lower is better."""

    of_day: Callable[[list[RunT]], DayValue | None]
    timed: bool = False
    """Whether a change of terminal can shift it."""


class Sitting(NamedTuple):
    """A stretch of play. Only a game that is resumed has more than one."""

    at: datetime
    duration_ms: float
    daily: bool
    """Whether it was part of that day's practice."""


class Run(ABC):
    """What is kept in memory of one session."""

    conditions: Conditions
    played: int
    """How many cards it had, without any that a pause made void."""
    doubt = ""
    """Why it is implausible, if it is."""
    unclear = False
    """Whether too many of its answers could not be made out."""
    gap_ms: int | None = None
    """The mean time between its cards, where that has differed within a group."""
    stage: int | None = None
    """The stage of its game's path that it was played as, if any. The next three are of that."""
    met_goal = False
    nearness = 0.0
    """How much of the way to the goal it went, from 0 to 1."""
    came_to = ""
    """How far it got, in two or three words."""
    length = ""
    """Bests are kept for each length of run."""

    def __init__(self, session: Session) -> None:
        self.id = session.id
        self.kind, self.version = session.kind, session.version
        self.duration_ms = session.duration_ms
        self.started_at = session.started_at
        self.day = day_of(session.started_at)
        self.misdated = session.in_the_future
        """Then it is not the latest run, and belongs to no day of a trend."""
        self.completed = session.completed
        self.practice = session.practice
        self.simulated = session.simulated
        self.daily = session.daily
        self.terminal = session.terminal
        self.terminal_program = session.terminal_program

    @property
    @abstractmethod
    def measure(self) -> "Measure[Any]": ...

    @property
    @abstractmethod
    def merit(self) -> tuple[float, ...]:
        """Of two comparable runs, the better has the greater. Empty if it had no success."""

    @property
    @abstractmethod
    def achievement(self) -> str:
        """Its merit in words."""

    @abstractmethod
    def as_json(self) -> Data:
        """What `history --json` says of it, beyond what it says of every run."""

    @property
    def sittings(self) -> Sequence[Sitting]:
        return [Sitting(self.started_at, self.duration_ms, self.daily)]

    def minutes_on(self, day: date) -> float:
        return sum(s.duration_ms for s in self.sittings if day_of(s.at) == day) / 60_000

    @property
    def summary(self) -> str:
        return self.achievement

    @property
    def comparable(self) -> Comparable:
        return Comparable(self.conditions, self.practice)

    @property
    def plausible(self) -> bool:
        return not self.doubt

    @property
    def counts(self) -> bool:
        """Whether it can set a record or move a trend."""
        return self.completed and self.plausible and not self.unclear and self.practice is None

    @property
    def can_be_a_best(self) -> bool:
        return self.counts and bool(self.merit)

    @property
    def status(self) -> str:
        if not self.completed:
            return "unfinished"
        if self.unclear:
            return "unclear"
        return "implausible" if not self.plausible else "practice" if self.practice else ""
