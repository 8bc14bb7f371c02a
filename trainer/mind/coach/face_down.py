"""Decides who is to blame when two cards are out of order on a face-down pile.

Nobody sees the top of such a pile, so a seat can only use the time since play started. Each card's
time is compared with its right time, and the card with the larger log error is at fault.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import log
from typing import Literal

from msgspec import Struct

from trainer.mind.coach.blame import TOO_CLOSE
from trainer.mind.coach.moments import FAR_OFF, Moment
from trainer.mind.rules.cards import EMPTY_TOPS, pile_of
from trainer.mind.rules.events import Played


class Misorder(Struct, frozen=True):
    """Two cards out of order: `first` was played before the lower card `then`."""

    first: int
    then: int
    cause: Literal["rushed", "lagged", "close"]

    @property
    def at_fault(self) -> int | None:
        return {"rushed": self.first, "lagged": self.then, "close": None}[self.cause]


class FaceDownPile:
    """One pile of a level, as it would be seen if it were turned over."""

    def __init__(self, pile: int, moments: Sequence[Moment]) -> None:
        self._pile = pile
        self._plays = {
            moment.event.card: moment
            for moment in moments
            if isinstance(moment.event, Played) and pile_of(moment.event.card) == pile
        }
        self.cards = list(self._plays)

    @property
    def misorders(self) -> list[Misorder]:
        """Return a misorder for each card that lies directly on a higher card."""
        return [
            self._judge(next(card for card in self.cards if card > then), then)
            for before, then in pairwise(self.cards)
            if before > then
        ]

    def misorders_of(self, card: int) -> list[Misorder]:
        """Return a misorder for every card that is out of order with `card`."""
        at = self.cards.index(card)
        return [
            *(self._judge(first, card) for first in self.cards[:at] if first > card),
            *(self._judge(card, then) for then in self.cards[at:] if then < card),
        ]

    def due_times_ms(self, misorder: Misorder) -> tuple[float, float]:
        """Return when `first` and `then` were due, in ms from the last Go before `first`."""
        fell, then = self._plays[misorder.first], misorder.then
        return self._due_ms(misorder.first, fell, then), self._due_ms(then, fell, then)

    def _judge(self, first: int, then: int) -> Misorder:
        """Decide whether `first` was rushed or `then` lagged, or the two were too close."""
        fell, followed = self._plays[first], self._plays[then]
        # If play was stopped in between, it is only known that the lower card was still held.
        held_until_ms = (followed if followed.go_ms == fell.go_ms else fell).event.t_ms
        first_due_ms, then_due_ms = (self._due_ms(card, fell, then) for card in (first, then))
        early = log(first_due_ms / max(fell.event.t_ms - fell.go_ms, 1))
        late = log(max(held_until_ms - fell.go_ms, 1) / then_due_ms)
        if log(first_due_ms / then_due_ms) < TOO_CLOSE and max(early, late) < FAR_OFF:
            return Misorder(first, then, "close")
        return Misorder(first, then, "lagged" if late > early else "rushed")

    def _due_ms(self, card: int, fell: Moment, lowest: int) -> float:
        """Return when a card was due, in ms from the last Go before the moment `fell`.

        The time is the sum of the right waits from card to card, over the cards below `lowest` that
        were played before `lowest`.
        """
        since = [m for m in self._plays.values() if m.go_ms == fell.go_ms]
        earlier = self.cards[: self.cards.index(lowest)]
        tops = [since[0].top, *(top for top in earlier if self._plays[top].go_ms < fell.go_ms)]
        start = max((top for top in tops if top < lowest), default=EMPTY_TOPS[self._pile])
        steps = [start, *sorted(top for top in earlier if start < top < lowest), card]
        return sum(fell.pace.due_ms(high - low) for low, high in pairwise(steps))
