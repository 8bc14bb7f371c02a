"""Reading waits off the public events of a level.

Whenever a card comes to light, by a play, a mistake or a star, everyone learns how long its holder
sat on it behind each earlier top of the pile. Teammates learn from these waits, and the model of
the player is fitted to them.
"""

from collections.abc import Sequence

from msgspec import Struct

from trainer.mind.rules.cards import EMPTY_TOPS, RED, pile_of
from trainer.mind.rules.events import (
    Discard,
    Event,
    Mistake,
    Played,
    Refocused,
    Revealed,
    Signaled,
    Started,
    StarThrown,
)


class Wait(Struct, frozen=True):
    """How long a seat held a card that lay `gap` numbers from the top of the pile."""

    seat: int
    gap: int
    wait_ms: float
    played: bool
    """Whether it ended in a play. If not, it is censored: the true wait is at least this long."""
    after_teammate: bool = False
    """Whether the card on top of the pile was another seat's."""


class WaitReader:
    """Turns the events of one level, in order, into the waits that each of them reveals.

    Waits that say nothing about pace are left out: a gap of 1, the last seat's cards, what follows
    a raised hand, and the first wait after a star.
    """

    def __init__(
        self, counts: Sequence[int], face_down: tuple[int, ...] = (), top: int = 0
    ) -> None:
        self._counts = list(counts)
        self._face_down = face_down
        self._tops: list[int | None] = [top, EMPTY_TOPS[RED]]
        self._top_seats: list[int | None] = [None, None]
        self._since_ms: list[float | None] = [None, None]
        self._spells: tuple[list[tuple[int, int | None, float]], ...] = ([], [])
        """For each pile, every finished stretch of waiting, as (top, who played it, length)."""
        self._spells_read = [[0] * len(counts) for _ in EMPTY_TOPS]
        self._hidden: list[Wait] = []

    def read(self, event: Event) -> list[Wait]:
        match event:
            case Played(t_ms, seat, card):
                return self._played(t_ms, seat, card)
            case Started(t_ms):
                self._since_ms = [t_ms, t_ms]
            case Signaled(t_ms) | Refocused(t_ms):
                self._close_all(t_ms)
            case Mistake(t_ms, _, _, discards):
                self._close_all(t_ms)
                return self._discarded(discards)
            case StarThrown(t_ms, discards):
                self._close_all(t_ms)
                self._tops = [None, None]
                return self._discarded(discards)
            case Revealed():
                hidden, self._hidden = self._hidden, []
                return hidden
        return []

    def _played(self, t_ms: float, seat: int, card: int) -> list[Wait]:
        pile = pile_of(card)
        waits = self._came_to_light(seat, card, played=self._close(pile, t_ms))
        self._tops[pile], self._top_seats[pile], self._since_ms[pile] = card, seat, t_ms
        if pile not in self._face_down:
            return waits
        self._hidden += waits
        return []

    def _discarded(self, discards: tuple[Discard, ...]) -> list[Wait]:
        shown = []
        for discard in discards:
            waits = self._came_to_light(discard.seat, discard.card, played=False)
            if pile_of(discard.card) in self._face_down:
                self._hidden += waits
            else:
                shown += waits
        return shown

    def _close_all(self, t_ms: float) -> None:
        for pile in range(len(EMPTY_TOPS)):
            self._close(pile, t_ms)

    def _close(self, pile: int, t_ms: float) -> bool:
        """End the pile's running stretch, and say whether it was one that counts."""
        top, since_ms = self._tops[pile], self._since_ms[pile]
        self._since_ms[pile] = None
        holders = len(self._counts) - self._counts.count(0)
        if top is None or since_ms is None or t_ms <= since_ms or holders < 2:
            return False
        self._spells[pile].append((top, self._top_seats[pile], t_ms - since_ms))
        return True

    def _came_to_light(self, seat: int, card: int, played: bool) -> list[Wait]:
        pile = pile_of(card)
        spells = self._spells[pile]
        first, last = self._spells_read[pile][seat], len(spells) - 1
        self._spells_read[pile][seat] = last + 1
        self._counts[seat] -= 1
        return [
            Wait(seat, card - top, wait_ms, played and at == last, by not in (None, seat))
            for at, (top, by, wait_ms) in enumerate(spells[first:], first)
            if card - top > 1
        ]
