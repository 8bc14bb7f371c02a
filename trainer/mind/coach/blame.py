"""Who is to blame for a mistake in The Mind: the seat whose wait was further off, in logs.

The wait of the card that fell is known. The wait of a skipped card is censored: only a lower bound
is known, and how much longer its seat would have waited is estimated from that seat's noise.
"""

from collections.abc import Sequence
from math import exp, log, prod
from typing import Literal

from msgspec import Struct

from trainer.mind.coach.moments import HeldCard, Moment
from trainer.mind.rules.events import Mistake
from trainer.mind.rules.temperaments import Temperament
from trainer.mind.rules.timing import MOTOR_MS
from trainer.seats import PLAYER

TOO_CLOSE = 0.13
"""Two right waits whose logs differ by less than this are too close for a person to order."""
SURE = 0.8
"""One seat alone is blamed if it was the furthest off with at least this probability."""
NOTICEABLE = 0.03
"""A seat is not called early or late for a miss smaller than this, in logs."""
STEPS = 16
LOGISTIC_SCALE = 0.58
"""A logistic distribution with a scale of this many SDs closely matches a normal one."""


class Blame(Struct, frozen=True):
    """The cause of one mistake.

    The `played` card was "rushed", or the `skipped` one "lagged". It is "both" if neither is sure,
    and "close" if the two were due too close together for anyone to tell apart.
    """

    cause: Literal["rushed", "lagged", "both", "close"]
    played: HeldCard
    skipped: HeldCard
    """The skipped card that is at fault, or else the lowest skipped card."""
    moment: Moment

    @property
    def at_fault(self) -> tuple[HeldCard, ...]:
        """Return the cards to blame. With "both", the skipped card counts only if it was late."""
        if self.cause == "close":
            return ()
        if self.cause == "lagged":
            return (self.skipped,)
        if self.cause == "both" and self.skipped.miss > NOTICEABLE:
            return (self.played, self.skipped)
        return (self.played,)

    @property
    def players_fault(self) -> HeldCard | None:
        """Return the player's card if it was to blame and noticeably mistimed, or else None."""
        players_cards = (held for held in self.at_fault if held.seat == PLAYER)
        return next((held for held in players_cards if abs(held.miss) > NOTICEABLE), None)

    @property
    def seat(self) -> int | None:
        """Return the one seat that is to blame, or None if the cause is "both" or "close"."""
        return self.at_fault[0].seat if self.cause in ("rushed", "lagged") else None

    @property
    def cause_or_teammate(self) -> str:
        """Return "teammate" if only teammates were at fault, and otherwise the cause."""
        if self.at_fault and all(held.seat != PLAYER for held in self.at_fault):
            return "teammate"
        return self.cause


class _StillWaiting:
    """The distribution of the timing error that a skipped card would have had if played.

    It is a logistic distribution, truncated below at the time for which the card was already held.
    """

    def __init__(self, held: HeldCard, temperament: Temperament) -> None:
        varying = 1 if temperament.lapses else 1 - MOTOR_MS / held.due_ms
        self._scale = LOGISTIC_SCALE * max(temperament.noise * varying, 0.03)
        self._middle = temperament.usual_miss(held.gap, held.after_teammate)
        self._tail = self._beyond(held.miss)
        """The probability of a wait at least as long as the one that was cut short."""
        shares = (self._tail * (step + 0.5) / STEPS for step in range(STEPS))
        self.misses = [
            max(self._middle + self._scale * log(1 / share - 1), held.miss) for share in shares
        ]
        """Evenly spaced quantiles of that miss, so that each is equally likely."""

    def within(self, miss: float) -> float:
        """Return the probability that the card's error would have been at most `miss`."""
        return max(1 - self._beyond(miss) / self._tail, 0)

    def _beyond(self, miss: float) -> float:
        return 1 / (1 + exp(min((miss - self._middle) / self._scale, 600)))


def blame(moment: Moment, mistake: Mistake, temperaments: Sequence[Temperament]) -> Blame:
    """Judge one mistake, from the table at that moment and the temperament of each seat."""
    played = moment.held(mistake.seat, mistake.card)
    lowest = {discard.seat: discard.card for discard in reversed(mistake.discards)}
    skipped = [moment.held(seat, card) for seat, card in lowest.items()]
    first = min(skipped, key=lambda held: held.card)
    if _too_close(played, first):
        return Blame("close", played, first, moment)
    waiting = [_StillWaiting(held, temperaments[held.seat]) for held in skipped]

    def chance_furthest_off(candidate: _StillWaiting) -> float:
        total = 0.0
        for miss in candidate.misses:
            if miss > abs(played.miss):
                total += prod(other.within(miss) for other in waiting if other is not candidate)
        return total / STEPS

    chance, at = max((chance_furthest_off(holder), at) for at, holder in enumerate(waiting))
    if chance >= SURE and skipped[at].miss > NOTICEABLE:
        return Blame("lagged", played, skipped[at], moment)
    if (
        played.miss < -NOTICEABLE
        and prod(holder.within(-played.miss) for holder in waiting) >= SURE
    ):
        return Blame("rushed", played, first, moment)
    return Blame("both", played, first, moment)


def _too_close(played: HeldCard, skipped: HeldCard) -> bool:
    near = (
        log(played.due_ms / skipped.due_ms) < TOO_CLOSE or played.due_ms - skipped.due_ms < MOTOR_MS
    )
    far_off = played.far_off or (skipped.miss > 0 and skipped.far_off)
    return near and not far_off
