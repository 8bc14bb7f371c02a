"""What one seat may see. Teammates and the screen are given this, never the level itself."""

from msgspec import Struct

from trainer.mind.rules.cards import Hand, pile_of
from trainer.mind.rules.events import Event, Played
from trainer.mind.rules.level import Level, Phase


class PlayedFaceDown(Struct, frozen=True):
    """Another seat's play on a face-down pile: who and when, but not which card."""

    t_ms: float
    seat: int
    pile: int


Seen = Event | PlayedFaceDown


class View:
    """One seat's read-only view of a running level: its own hand and the public state."""

    def __init__(self, level: Level, seat: int) -> None:
        self._level = level
        self.seat = seat
        self.settings = level.settings
        self.number = level.number
        self.face_down = level.face_down

    @property
    def hand(self) -> Hand:
        return self._level.hands[self.seat]

    @property
    def counts(self) -> list[int]:
        """Return how many cards each seat holds."""
        return list(map(len, self._level.hands))

    @property
    def others_hold(self) -> int:
        """Return the total number of cards that the other seats hold."""
        return self._level.held - len(self._level.hands[self.seat])

    @property
    def phase(self) -> Phase:
        return self._level.phase

    @property
    def lives(self) -> int:
        return self._level.lives

    @property
    def stars(self) -> int:
        return self._level.stars

    @property
    def ready(self) -> frozenset[int]:
        return frozenset(self._level.ready)

    @property
    def raised(self) -> frozenset[int]:
        return frozenset(self._level.raised)

    @property
    def must_choose(self) -> bool:
        waiting = self.phase is Phase.CHOOSING and self.seat not in self._level.chosen
        return waiting and bool(self.hand)

    def floor(self, pile: int) -> int:
        """Return the number from which gaps on this pile are counted."""
        return self._level.floors[pile]

    def pile(self, pile: int) -> list[int | None]:
        """Return the cards on a pile, bottom first, with None for each face-down card."""
        return [None if pile in self.face_down else card for card in self._level.piles[pile]]

    def see(self, event: Event) -> Seen:
        """Return an event as this seat sees it, which hides another seat's face-down card."""
        if self.face_down and isinstance(event, Played) and event.seat != self.seat:
            pile = pile_of(event.card)
            if pile in self.face_down:
                return PlayedFaceDown(event.t_ms, event.seat, pile)
        return event
