"""A level's events, read as the moments at which cards left hands, and how long each was held."""

from collections.abc import Iterator
from math import log

from msgspec import Struct

from trainer.mind.rules import events as e
from trainer.mind.rules.cards import EMPTY_TOPS, Hand, pile_of
from trainer.mind.rules.on_time import on_time
from trainer.mind.rules.record import LevelRecord, TablePace
from trainer.mind.rules.settings import Settings
from trainer.mind.rules.waits import PileClock
from trainer.mind.seat_names import seat_names
from trainer.seats import NAMES, Names

FAR_OFF = 0.2
"""A wait whose log error is larger than this is never excused as bad luck."""


class HeldCard(Struct, frozen=True):
    """A card in a seat's hand, and how long the seat had waited since the pile last changed."""

    seat: int
    card: int
    top: int
    waited_ms: float
    pace: TablePace
    after_teammate: bool
    """Whether the wait began with another seat's card, and not with a Go."""
    names: Names = NAMES

    @property
    def gap(self) -> int:
        return self.card - self.top

    @property
    def due_ms(self) -> float:
        return self.pace.due_ms(self.gap)

    @property
    def miss(self) -> float:
        """Return log(actual wait / right wait). A negative value means the card was not yet due."""
        return log(self.waited_ms / self.due_ms)

    @property
    def on_time(self) -> bool:
        return on_time(self.gap, self.waited_ms, self.due_ms)

    @property
    def far_off(self) -> bool:
        return abs(self.miss) > FAR_OFF


class Moment(Struct, frozen=True):
    """A play or a star, and the table just before it."""

    event: e.Played | e.StarThrown
    mistake: e.Mistake | None
    hands: tuple[Hand, ...]
    stars: int
    top: int
    """The number that waits count from: the pile's top card, or a card that a star set aside."""
    on_the_pile: int | None
    """The card that really lies on top of the pile, or None if the pile is empty."""
    top_seat: int | None
    waited_ms: float
    pace: TablePace
    go_ms: float
    """When play last started."""
    names: Names = NAMES

    @property
    def set_aside(self) -> int | None:
        """Return `top` if it is a star's discard and not the card on the pile, or else None."""
        if self.top in EMPTY_TOPS or self.top == self.on_the_pile:
            return None
        return self.top

    def held(self, seat: int, card: int) -> HeldCard:
        after_teammate = self.top_seat not in (None, seat)
        return HeldCard(seat, card, self.top, self.waited_ms, self.pace, after_teammate, self.names)

    def others_of(self, seat: int, card: int) -> list[tuple[int, int]]:
        """Return (card, seat) for the other seats' cards of `card`'s color, lowest first."""
        return sorted(
            (other, holder)
            for holder, hand in enumerate(self.hands)
            if holder != seat
            for other in hand
            if pile_of(other) == pile_of(card)
        )


def moments(level: LevelRecord, settings: Settings) -> Iterator[Moment]:
    """Yield a `Moment` for each play and each star of a level, in order."""
    hands, stars = [tuple(sorted(hand)) for hand in level.hands], level.stars
    clock = PileClock([len(hand) for hand in level.hands], level.top)
    on_the_piles: list[int | None] = [level.top or None, None]
    names = seat_names(settings)

    def take(seat: int, card: int) -> None:
        hands[seat] = tuple(kept for kept in hands[seat] if kept != card)

    played_since_go: set[int] = set()
    for event, then in zip(level.events, [*level.events[1:], None], strict=False):
        if isinstance(event, e.Started):
            played_since_go.clear()
        pile = pile_of(event.card) if isinstance(event, e.Played) else 0
        mistake = then if isinstance(then, e.Mistake) and _follows(then, event) else None
        if isinstance(event, e.Played | e.StarThrown):
            yield Moment(
                event,
                mistake,
                tuple(hands),
                stars,
                top=clock.tops[pile],
                on_the_pile=on_the_piles[pile],
                top_seat=clock.top_seats[pile] if pile in played_since_go else None,
                waited_ms=max(event.t_ms - clock.since_ms[pile], 1),
                pace=level.pace_at(clock.since_ms[pile], settings.pace_s),
                go_ms=clock.go_ms,
                names=names,
            )
        if isinstance(event, e.Played):
            take(event.seat, event.card)
            on_the_piles[pile] = event.card
            played_since_go.add(pile)
            if mistake:
                for discard in mistake.discards:
                    take(discard.seat, discard.card)
        elif isinstance(event, e.StarThrown):
            stars -= 1
            for discard in event.discards:
                take(discard.seat, discard.card)
        clock.read(event)


def _follows(mistake: e.Mistake, event: e.Event) -> bool:
    return isinstance(event, e.Played) and (event.seat, event.card) == (mistake.seat, mistake.card)
