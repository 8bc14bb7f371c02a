"""One turn at the table, and the penalties that can come of it. All of it is public."""

from typing import Literal

from msgspec import Struct

from trainer.games.mindjob.cards import Answer, Card
from trainer.games.mindjob.trials import Outcome


class Turn(Struct):
    seat: int
    card: Card
    right: Answer
    last_card: bool
    shown_ms: float
    earlier_mistake: bool
    """Whether the turn before was a wrong answer that nobody slapped."""
    fidgeted_before: bool
    """Whether this seat made a gesture on its previous turn."""
    barred: frozenset[int]
    """Seats that may not slap this card."""
    outcome: Outcome | None = None
    decided_ms: float | None = None
    """When it was answered or ran out of time. None again after a pause, which spoils timing."""
    slapped: set[int] = set()
    checked: set[int] = set()
    shouted: set[int] = set()
    fidgeted: bool = False

    @property
    def mistaken(self) -> bool:
        return self.outcome not in (None, "correct")


class Penalty(Struct, frozen=True):
    kind: Literal["pile", "gift", "take-back", "out"]
    reason: str
    """`slap`, or the id of the optional rule behind it."""
    loser: int | None
    """Who gets the cards. None until a giver has chosen."""
    rival: int | None = None
    """Who gives the cards, or caught the loser."""
    cards: int = 0
    for_mistake: bool = False
    """Whether this is the price of a wrong answer or a stall."""
    levy: str | None = None
    """The rule under which the loser also takes one card from each player."""
    rain: str | None = None
    """The rule under which the giver may deal out half a hand instead."""
    challenge: str | None = None
    """The rule under which the loser may first race the rival."""
