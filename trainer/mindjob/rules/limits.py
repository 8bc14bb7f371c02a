"""The time limits of a table, which the table game and the slap drill share."""

from typing import Annotated

from msgspec import Meta, Struct

from trainer.mindjob.rules.skills import SKILLS, table_skill

SHORTEST_MS, LONGEST_MS = 600, 60_000
LimitMs = Annotated[int, Meta(ge=SHORTEST_MS, le=LONGEST_MS)]
TOLERANCE = 0.15
"""No clock is shown, and people can judge a time limit only to within about this share."""


class Limits(Struct, frozen=True):
    """How long a seat has to answer, and how long the others have to slap."""

    answer_ms: int
    """The time allowed for an answer. A longer silence is a stall."""
    slap_ms: float
    """How long a card can be slapped, once it is answered or overdue."""
    announces_stalls: bool
    """Whether the table says when a seat has stalled. Only a beginners' table does."""

    @property
    def overdue_ms(self) -> float:
        """Return how long a seat must have been silent before a slap counts as catching a stall."""
        return self.answer_ms * (1 - TOLERANCE)


def usual_limit_ms(skill: str) -> int:
    return round(table_skill(skill).limit_ms)


def limits_of(skill: str, limit_ms: int | None) -> Limits:
    """Return the limits at a table of this skill. `limit_ms` overrides the time to answer."""
    slowest = table_skill(skill)
    answer_ms = limit_ms or usual_limit_ms(skill)
    for_beginners = min(slowest.limit_ms, answer_ms) >= SKILLS["novice"].limit_ms
    return Limits(answer_ms, slowest.window_ms, for_beginners)
