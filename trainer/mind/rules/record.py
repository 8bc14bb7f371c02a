"""A level as it is saved: how it started and what happened."""

from math import exp, inf
from typing import Annotated, Literal, Self

from msgspec import Meta, Struct

from trainer.mind.rules.belief import Belief
from trainer.mind.rules.cards import Card
from trainer.mind.rules.events import (
    Ended,
    Event,
    Mistake,
    Refocused,
    Revealed,
    StarAgreed,
    Started,
    StarThrown,
)
from trainer.mind.rules.settings import LevelNumber, Lives, Stars
from trainer.mind.rules.timing import MOTOR_MS, counted_ms
from trainer.onset import LONGEST_WAIT_MS, Millis

_Hand = Annotated[tuple[Card, ...], Meta(min_length=1, max_length=12)]


class TablePace(Struct, frozen=True):
    """The teammates' average estimate of the table's pace and exponent, valid from `t_ms` on."""

    t_ms: Millis
    pace_s: Annotated[float, Meta(ge=1e-5, le=1e5)]
    exponent: Annotated[float, Meta(ge=0.09, le=3)] = 1.0

    @classmethod
    def from_beliefs(cls, t_ms: float, beliefs: list[Belief]) -> Self:
        """Average the beliefs of the teammates. The first belief is the player's, and is unused."""
        team = beliefs[1:]
        log_paces = bends = 0.0
        for belief in team:
            log_paces += belief.log_pace
            bends += belief.bend
        pace_s = exp(log_paces / len(team))
        exponent = 1 + bends / len(team)
        return cls(t_ms, max(round(pace_s, 4), 1e-4), round(exponent, 2))

    def due_ms(self, gap: int) -> float:
        """Return the right wait, at this pace, for a card that is `gap` above the pile's top."""
        return MOTOR_MS + counted_ms(max(gap, 1), self.pace_s, self.exponent)


class LevelRecord(Struct):
    """One level as it is saved: the lives, stars and hands that it started with, and its events."""

    level: LevelNumber
    lives: Lives
    stars: Stars
    hands: Annotated[list[_Hand], Meta(min_length=2, max_length=4)]
    events: list[Event]
    beliefs: list[Belief] = []
    """Each seat's estimate of the pace at the start of the level. A person's is never updated."""
    paces: list[TablePace] = []
    """The team's pace after each noticeable change during the level."""
    top: Annotated[int, Meta(ge=0, le=100)] = 0
    """The card already on the pile if the record starts in the middle of a level, or else 0."""

    @property
    def over(self) -> bool:
        return bool(self.events) and isinstance(self.events[-1], Ended)

    @property
    def cleared(self) -> bool:
        if not self.events:
            return False
        last = self.events[-1]
        return isinstance(last, Ended) and last.cleared

    @property
    def lives_lost(self) -> int:
        lost = 0
        for event in self.events:
            if type(event) is Mistake:
                lost += 1
            elif type(event) is Revealed:
                lost += event.lives_lost
        return lost

    @property
    def played_ms(self) -> float:
        """Return the level's duration so far, counting at most `LONGEST_WAIT_MS` of each stop."""
        idle_ms = 0.0
        stopped_ms = 0.0  # When play stopped. It is infinite while play is running.
        for event in self.events:
            if isinstance(event, Started) or (isinstance(event, StarThrown) and stopped_ms < inf):
                idle_ms += max(event.t_ms - stopped_ms - LONGEST_WAIT_MS, 0)
                stopped_ms = inf
            if isinstance(event, Mistake | StarAgreed | StarThrown | Refocused):
                stopped_ms = min(stopped_ms, event.t_ms)
        end_ms = self.events[-1].t_ms if self.events else 0
        return min(end_ms, stopped_ms + LONGEST_WAIT_MS) - idle_ms

    @property
    def stars_thrown(self) -> int:
        return sum(isinstance(event, StarThrown) for event in self.events)

    @property
    def team_pace_s(self) -> float | None:
        """Return the teammates' estimate of the pace at the level's start, or None if unsaved."""
        return TablePace.from_beliefs(0, self.beliefs).pace_s if self.beliefs else None

    def pace_at(self, t_ms: float, otherwise_s: float) -> TablePace:
        """Return the team's pace at a moment, or `otherwise_s` if the record has no pace."""
        for pace in reversed(self.paces):
            if pace.t_ms <= t_ms:
                return pace
        if self.beliefs:
            return TablePace.from_beliefs(0, self.beliefs)
        return TablePace(0, otherwise_s)


GameResult = Literal["won", "lost", "unfinished"]
