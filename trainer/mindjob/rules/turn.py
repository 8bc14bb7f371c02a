"""One turn at the table, and the penalties that can come of it. All of it is public."""

from math import inf
from typing import Literal

from msgspec import Struct

from trainer.mindjob.rules.cards import Answer, Card
from trainer.mindjob.rules.limits import Limits
from trainer.mindjob.rules.trials import Outcome

LATE_MS = 600
"""For this long after its time, a slap is still taken to be meant for a mistake that stood."""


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
    """When it was answered, or its stall announced. A pause spoils timing, and clears this."""
    closes_ms: float = inf
    """When the time to slap ends."""
    stands: bool = False
    """Whether it closed as a mistake that nobody has paid for."""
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
        """A seat has one slap a card."""
        return seat not in self.slapped | self.barred

    @property
    def overdue_at_ms(self) -> float:
        return self.shown_ms + self.limits.overdue_ms

    def overdue(self, t_ms: float) -> bool:
        """Whether its seat is still silent, and has been for long enough to be slapped."""
        return self.outcome is None and t_ms >= self.overdue_at_ms


def is_for_card_before(t_ms: float, seat: int, turn: Turn, before: Turn) -> bool:
    """Which of two cards a slap is for, when the next was flipped in the time to slap the last.

    The slap has the benefit of the doubt: it goes to a card that deserves it, if one does.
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
