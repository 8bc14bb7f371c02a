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
    """A live window on a level, through which only one hand and the public state show."""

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
        """How many cards each seat holds."""
        return list(map(len, self._level.hands))

    @property
    def others_hold(self) -> int:
        """How many cards the other seats hold between them."""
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
        return self._level.floors[pile]

    def pile(self, pile: int) -> list[int | None]:
        """The cards on a pile, bottom first, with None for each that lies face down."""
        return [None if pile in self.face_down else card for card in self._level.piles[pile]]

    def see(self, event: Event) -> Seen:
        if self.face_down and isinstance(event, Played) and event.seat != self.seat:
            pile = pile_of(event.card)
            if pile in self.face_down:
                return PlayedFaceDown(event.t_ms, event.seat, pile)
        return event
