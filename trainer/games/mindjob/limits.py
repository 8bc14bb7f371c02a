"""The times that a table keeps. The table game and the slap drill share them."""

from typing import Annotated

from msgspec import Meta, Struct

from trainer.games.mindjob.skills import SKILLS, table_skill

SHORTEST_MS, LONGEST_MS = 600, 60_000
LimitMs = Annotated[int, Meta(ge=SHORTEST_MS, le=LONGEST_MS)]
TOLERANCE = 0.15
"""A limit can only be felt, and people feel one to within about this share."""


class Limits(Struct, frozen=True):
    answer_ms: int
    """How long is too long."""
    slap_ms: float
    """How long a card can be slapped, once it is answered or overdue."""
    announces_stalls: bool
    """Only a beginners' table does. At any other, the player has to judge a silence."""

    @property
    def overdue_ms(self) -> float:
        """How long a seat must have been silent for a slap to count."""
        return self.answer_ms * (1 - TOLERANCE)


def usual_limit_ms(skill: str) -> int:
    return round(table_skill(skill).limit_ms)


def limits_of(skill: str, limit_ms: int | None) -> Limits:
    """Without a `limit_ms`, it is the usual one of that skill."""
    slowest, answer_ms = table_skill(skill), limit_ms or usual_limit_ms(skill)
    for_beginners = min(slowest.limit_ms, answer_ms) >= SKILLS["novice"].limit_ms
    return Limits(answer_ms, slowest.window_ms, for_beginners)
