"""What one game asks of a player next. Each game fills this in, in its `path.py`."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from typing import ClassVar, NamedTuple

from msgspec import Struct

from trainer.progress.days import LONG_BREAK, day_of
from trainer.progress.judgment import GameVerdict
from trainer.progress.overview import Overview
from trainer.progress.runs import Run
from trainer.progress.then_and_now import Progress

WARM_UP = 2
"""After a long break, a player is first offered a stage this far below their next."""
DAYS_TO_SUGGEST = 3
"""A history of fewer days suggests no stage."""


class Part(Struct, frozen=True):
    """One part of a day's practice: something to play, with the reason for it."""

    name: str
    why: str
    minutes: float
    kind: str
    """The `kind` of the activity to play."""
    settings: Struct
    """The settings to play with, of the type that the activity's sessions save."""
    flags: str
    """What follows `trainer KIND` in the command that plays this part. It is only ever printed."""
    resumes: Run | None = None
    """The run of an unfinished game that it goes on with, if any."""

    @property
    def command(self) -> str:
        return f"trainer {self.kind} {self.flags}".rstrip()


class Remedy(NamedTuple):
    """Practice for something that stands in the way of a stage."""

    need: float
    """How much the player needs it. Only its size against the game's other remedies matters."""
    part: Part


class GamePath(ABC):
    """One game's path as this player stands on it, and the practice that serves it."""

    game: ClassVar[str]
    """The kind of the sessions that stages are played as."""
    title: ClassVar[str]
    judged_by: ClassVar[str]
    """What its verdict is based on, in words that can follow "10 days of"."""
    least_stage_minutes: ClassVar[float]
    """With less than this left of a day's time for the stage, no more of it is planned."""

    def __init__(self, overview: Overview, players: int) -> None:
        self.overview, self.players = overview, players
        """The size of the player's usual table, at which stages are played."""
        self.place = overview.figures[self.game].place
        self.runs = overview.runs_of_game(self.game)
        """The runs of the game itself, and of all practice for it."""

    @abstractmethod
    def goal(self, stage: int) -> str:
        """A stage's goal, in one short line."""

    @abstractmethod
    def conditions(self, stage: int) -> str:
        """What sets a stage apart, such as its opponents, in a sentence or two."""

    @abstractmethod
    def stage_part(self, stage: int, minutes: float) -> Part:
        """The part that plays a stage, when there are this many minutes for it."""

    @abstractmethod
    def measure(self, minutes: float) -> Part:
        """The daily measure: the part that is played every day, so that days can be compared.

        `minutes` is the day's time for this game in all.
        """

    @abstractmethod
    def is_measure(self, run: Run) -> bool:
        """Whether a run counts as the daily measure."""

    @abstractmethod
    def remedies(self, minutes: float) -> list[Remedy]:
        """The remedies that the plan can choose from: at least three, each of about this length."""

    @abstractmethod
    def suited_to(self, runs: Sequence[Run]) -> int:
        """The stage that a player with this history would find a fair test."""

    @abstractmethod
    def judge(self) -> GameVerdict:
        """Work out whether the player is improving at the game. `judgment` keeps the answer."""

    @abstractmethod
    def progress(self) -> Progress:
        """The first days beside the latest, in the daily measure and at the game itself."""

    def saved_at(self, stage: int) -> str:
        """A few words on where an unfinished game at this stage stands, if one can be resumed."""
        return ""

    @cached_property
    def judgment(self) -> GameVerdict:
        return self.judge()

    @cached_property
    def offered(self) -> int:
        """The stage to play now. It is the next one to clear, unless history says otherwise."""
        place = self.place
        if self.back_from_a_break:
            return max(self._aim() - WARM_UP, 1)
        if place.tries and (latest := place.tries[-1].stage or 0) > place.next:
            return latest if place.one_more_clears(latest) else self._aim()
        return self._aim()

    @cached_property
    def back_from_a_break(self) -> bool:
        """Whether there has been a long break, and no stage has been played since."""
        days = sorted({day_of(s.at) for run in self.runs if run.took_part for s in run.sittings})
        days = [day for day in (*days, self.overview.today) if day <= self.overview.today]
        ends = [later for earlier, later in pairwise(days) if later - earlier >= LONG_BREAK]
        return bool(ends) and not any(
            day_of(t.sittings[-1].at) >= ends[-1] for t in self.place.tries
        )

    def why_this_stage(self, stage: int) -> str:
        """The goal, and why it is not simply the next stage, if it is not."""
        if self.back_from_a_break:
            return f"{self.goal(stage)}. A gentle start, after your break."
        if stage > self.place.next and not self.place.tries_at(stage):
            return f"{self.goal(stage)}. Your history suggests this stage."
        return f"{self.goal(stage)}."

    def _aim(self) -> int:
        """The stage to aim for: the next one, or a later one that earlier play suggests.

        Only play from before the first try at a stage suggests one. Every second miss beyond the
        next stage lowers the suggestion by one.
        """
        tries = self.place.tries
        before = [run for run in self.runs if not tries or run.started_at < tries[0].started_at]
        if len({run.day for run in before if run.took_part}) < DAYS_TO_SUGGEST:
            return self.place.next
        misses = sum(not run.met_goal for run in tries if (run.stage or 0) > self.place.next)
        return max(self.suited_to(before) - misses // 2, self.place.next)
