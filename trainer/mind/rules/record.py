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
    """What the teammates, on average, took the table's timing to be from some moment on."""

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
        return MOTOR_MS + counted_ms(max(gap, 1), self.pace_s, self.exponent)


class LevelRecord(Struct):
    """One level as it is saved: the lives, stars and hands that it started with, and its events."""

    level: LevelNumber
    lives: Lives
    stars: Stars
    hands: Annotated[list[_Hand], Meta(min_length=2, max_length=4)]
    events: list[Event]
    beliefs: list[Belief] = []
    """What each seat made of the table's pace as the level started. A person's is never updated."""
    paces: list[TablePace] = []
    """The team's pace after each noticeable change during the level."""
    top: Annotated[int, Meta(ge=0, le=100)] = 0
    """The card that lay on the pile already, if this is a position from within a level."""

    @property
    def over(self) -> bool:
        return bool(self.events) and isinstance(self.events[-1], Ended)

    @property
    def cleared(self) -> bool:
        return bool(self.events) and isinstance(end := self.events[-1], Ended) and end.cleared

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
        """How long the level has lasted. A stop in play counts for `LONGEST_WAIT_MS` at most."""
        idle_ms, stopped_ms = 0.0, 0.0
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
        """What the teammates took the table's pace to be as the level started."""
        return TablePace.from_beliefs(0, self.beliefs).pace_s if self.beliefs else None

    def pace_at(self, t_ms: float, otherwise_s: float) -> TablePace:
        for pace in reversed(self.paces):
            if pace.t_ms <= t_ms:
                return pace
        return (
            TablePace.from_beliefs(0, self.beliefs) if self.beliefs else TablePace(0, otherwise_s)
        )


GameResult = Literal["won", "lost", "unfinished"]
