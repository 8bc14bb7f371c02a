"""One turn at the table, and the penalties that can come of it. All of it is public."""

from math import inf
from typing import Literal

from msgspec import Struct

from trainer.mindjob.rules.cards import Answer, Card
from trainer.mindjob.rules.limits import Limits
from trainer.mindjob.rules.trials import Outcome

LATE_MS = 600
"""For this long after the time to slap, a slap is still taken to be for an uncaught mistake."""


class Turn(Struct):
    """One seat's card, from its flip until it can no longer be slapped."""

    seat: int
    card: Card
    right: Answer
    last_card: bool
    limits: Limits
    shown_ms: float
    earlier_mistake: bool
    """Whether the turn before was a wrong answer that nobody slapped."""
    fidgeted_before: bool
    """Whether this seat made a gesture on its previous turn."""
    barred: frozenset[int]
    """Seats that may not slap this card."""
    outcome: Outcome | None = None
    decided_ms: float | None = None
    """When the card was answered or its stall announced. A pause resets this to None."""
    closes_ms: float = inf
    """When the time to slap ends."""
    stands: bool = False
    """Whether the turn closed as a mistake that nobody caught."""
    answered_late: bool = False
    paused_by: int | None = None
    """The seat that chose to pause while the call could be slapped, and so had time to think."""
    slapped: set[int] = set()
    checked: set[int] = set()
    shouted: set[int] = set()
    fidgeted: bool = False

    @property
    def mistaken(self) -> bool:
        return self.outcome not in (None, "correct")

    def may_slap(self, seat: int) -> bool:
        """Return whether a seat is not barred and has not slapped this card yet."""
        return seat not in self.slapped | self.barred

    @property
    def overdue_at_ms(self) -> float:
        return self.shown_ms + self.limits.overdue_ms

    def overdue(self, t_ms: float) -> bool:
        """Return whether the turn's seat has been silent for long enough to be slapped."""
        return self.outcome is None and t_ms >= self.overdue_at_ms


def is_for_card_before(t_ms: float, seat: int, turn: Turn, before: Turn) -> bool:
    """Return whether a slap is meant for the previous card, `before`, and not the open card.

    The next card can be flipped while the previous card can still be slapped. The slap then gets
    the benefit of the doubt: it goes to a card that deserves it, if either does.
    """
    if seat in (turn.seat, before.seat) or not before.may_slap(seat):
        return False
    if turn.mistaken or turn.overdue(t_ms):
        return False
    if t_ms < before.closes_ms:
        return before.stands or turn.outcome is None
    return before.stands and turn.outcome is None and t_ms < before.closes_ms + LATE_MS


class Penalty(Struct, frozen=True):
    """A movement of cards that a turn has earned, to be paid when the turn closes."""

    kind: Literal["pile", "gift", "take-back", "out"]
    reason: str
    """The cause of the penalty: `slap`, or the id of an optional rule."""
    loser: int | None
    """The seat that receives the cards, or None until the giver has chosen one."""
    rival: int | None = None
    """The seat that gives the cards, or that caught the loser's mistake."""
    cards: int = 0
    for_mistake: bool = False
    """Whether this is the price of a wrong answer or a stall."""
    levy: str | None = None
    """The rule under which the loser also takes one card from each player."""
    rain: str | None = None
    """The rule under which the giver may deal out half a hand instead."""
    challenge: str | None = None
    """The rule under which the loser may first race the rival."""
