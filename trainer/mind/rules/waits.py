"""Reading waits off the public events of a level.

Whenever a play, a mistake or a star reveals a card, everyone learns how long its holder waited
after each earlier top card of the pile. Teammates learn from these waits, and the model of the
player is fitted to them.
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
from trainer.mind.rules.level import skip_after_star


class Wait(Struct, frozen=True):
    """How long a seat held a card that lay `gap` numbers from the top of the pile."""

    seat: int
    gap: int
    wait_ms: float
    played: bool
    """Whether the wait ended in a play. If not, it is censored: the intended wait was longer."""
    after_teammate: bool = False
    """Whether the card on top of the pile was another seat's."""
    top: int = 0
    since_ms: float = 0.0
    """When the wait began, in ms from the start of the level."""


class PileClock:
    """Follows the events of one level, and knows from which card and which moment waits count.

    The teammates, the coach and the puzzles all time waits by this clock. Each list has an entry
    for each pile.
    """

    def __init__(self, counts: Sequence[int], top: int = 0) -> None:
        """`counts` says how many cards each seat was dealt. `top` already lies on the pile."""
        self.tops = [top, EMPTY_TOPS[RED]]
        """The number that waits count from: the top card, or a card that a star set aside."""
        self.top_seats: list[int | None] = [None, None]
        """The seat that played the top card."""
        self.since_ms = [0.0, 0.0]
        """When the wait began: at the latest play on the pile, or at a later Go."""
        self.go_ms = 0.0
        """When play last started."""
        self.holders = {seat for seat, count in enumerate(counts) if count > 0}
        """The seats that still hold cards."""
        self._counts = list(counts)

    def read(self, event: Event) -> None:
        """Bring the clock up to date with the next event of the level."""
        match event:
            case Played():
                pile = pile_of(event.card)
                self.tops[pile] = event.card
                self.top_seats[pile] = event.seat
                self.since_ms[pile] = event.t_ms
                self._take_a_card_from(event.seat)
            case Started():
                self.go_ms = event.t_ms
                self.since_ms = [event.t_ms, event.t_ms]
            case Mistake():
                for discard in event.discards:
                    self._take_a_card_from(discard.seat)
            case StarThrown():
                for discard in event.discards:
                    self._take_a_card_from(discard.seat)
                skip_after_star(self.tops, event.discards, self.holders)

    def _take_a_card_from(self, seat: int) -> None:
        self._counts[seat] -= 1
        if self._counts[seat] == 0:
            self.holders.discard(seat)


class _Spell(Struct):
    """A finished stretch of waiting behind one top of a pile."""

    top: int
    top_seat: int | None
    since_ms: float
    until_ms: float


class WaitReader:
    """Turns the events of one level, in order, into the waits that each of them reveals.

    Waits that say nothing about pace are left out: a gap of 1, the last seat's cards, what follows
    a raised hand, and the first wait after a star.
    """

    def __init__(
        self,
        counts: Sequence[int],
        face_down: tuple[int, ...] = (),
        top: int = 0,
        only_seat: int | None = None,
    ) -> None:
        """`face_down` lists the piles that are played blind. `only_seat` leaves out other seats."""
        self._only_seat = only_seat
        self._clock = PileClock(counts, top)
        self._face_down = face_down
        self._running = [False, False]
        """For each pile, whether the seats are waiting behind it now."""
        self._after_a_star = [False, False]
        self._spells: tuple[list[_Spell], ...] = ([], [])
        self._spells_read: dict[tuple[int, int], int] = {}
        """This maps (pile, seat) to the number of spells that have been turned into waits."""
        self._hidden: list[Wait] = []
        """The waits on face-down piles, which are held back until a pile is turned over."""

    def read(self, event: Event) -> list[Wait]:
        """Return the waits that this event reveals. Most events reveal none."""
        waits = []
        match event:
            case Played():
                pile = pile_of(event.card)
                counts_as_a_play = self._close(pile, event.t_ms)
                waits = self._came_to_light(event.seat, event.card, played=counts_as_a_play)
                self._running[pile] = True
                self._after_a_star[pile] = False
            case Started():
                self._running = [True, True]
            case Signaled(t_ms) | Refocused(t_ms):
                self._close_all(t_ms)
            case Mistake(t_ms, _, _, discards):
                self._close_all(t_ms)
                waits = self._discarded(discards)
            case StarThrown(t_ms, discards):
                self._close_all(t_ms)
                self._after_a_star = [True, True]
                waits = self._discarded(discards)
            case Revealed():
                waits, self._hidden = self._hidden, []
        self._clock.read(event)
        return waits

    def _discarded(self, discards: tuple[Discard, ...]) -> list[Wait]:
        waits = []
        for discard in discards:
            waits += self._came_to_light(discard.seat, discard.card, played=False)
        return waits

    def _close_all(self, t_ms: float) -> None:
        for pile in range(len(EMPTY_TOPS)):
            self._close(pile, t_ms)

    def _close(self, pile: int, t_ms: float) -> bool:
        """End the current spell of waiting on a pile. Return whether the spell was recorded."""
        clock, was_running = self._clock, self._running[pile]
        self._running[pile] = False
        if not was_running or self._after_a_star[pile]:
            return False
        if t_ms <= clock.since_ms[pile] or len(clock.holders) < 2:
            return False
        spell = _Spell(clock.tops[pile], clock.top_seats[pile], clock.since_ms[pile], t_ms)
        self._spells[pile].append(spell)
        return True

    def _came_to_light(self, seat: int, card: int, played: bool) -> list[Wait]:
        """Return the waits behind a card that has just left its hand.

        The waits on a face-down pile are held back until that pile is turned over.
        """
        if self._only_seat not in (None, seat):
            return []
        pile = pile_of(card)
        spells = self._spells[pile][self._spells_read.get((pile, seat), 0) :]
        self._spells_read[pile, seat] = len(self._spells[pile])
        waits = []
        for spell in spells:
            gap = card - spell.top
            if gap > 1:
                wait_ms = spell.until_ms - spell.since_ms
                ended_in_play = played and spell is spells[-1]
                after_teammate = spell.top_seat not in (None, seat)
                waits.append(
                    Wait(
                        seat, gap, wait_ms, ended_in_play, after_teammate, spell.top, spell.since_ms
                    )
                )
        if pile in self._face_down:
            self._hidden += waits
            return []
        return waits
