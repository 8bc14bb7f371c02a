"""A level as it is saved: how it started and what happened."""

from math import exp
from typing import Annotated, Literal

from msgspec import Meta, Struct

from trainer.games.mind.belief import Belief
from trainer.games.mind.cards import Card
from trainer.games.mind.events import Ended, Event, Mistake, Revealed, StarThrown
from trainer.games.mind.settings import LevelNumber, Lives, Stars

_Hand = Annotated[tuple[Card, ...], Meta(min_length=1, max_length=12)]


class LevelRecord(Struct):
    level: LevelNumber
    lives: Lives
    stars: Stars
    hands: Annotated[list[_Hand], Meta(min_length=2, max_length=4)]
    events: list[Event]
    beliefs: list[Belief] = []
    """What each seat made of the table's pace as the level started. A person's is never updated."""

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
    def stars_thrown(self) -> int:
        return sum(isinstance(event, StarThrown) for event in self.events)

    @property
    def team_pace_s(self) -> float | None:
        """What the teammates took the table's pace to be as the level started."""
        team = self.beliefs[1:]
        return exp(sum(belief.log_pace for belief in team) / len(team)) if team else None


Result = Literal["won", "lost", "unfinished"]
