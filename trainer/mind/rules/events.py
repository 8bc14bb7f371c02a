"""What a seat can do in The Mind, and what can happen. Events are saved as they are here."""

from typing import Annotated

from msgspec import Meta, Struct

from trainer.mind.rules.cards import WHITE, Card
from trainer.onset import Millis

Seat = Annotated[int, Meta(ge=0, le=3)]


class Ready(Struct, frozen=True):
    """Declare that the seat is ready. At a real table, the player lays a hand on the table."""


class Play(Struct, frozen=True):
    """Put the next card on a pile or, while a star waits for it, discard that card."""

    pile: int = WHITE


class Signal(Struct, frozen=True):
    """Raise a hand for a star, or lower it."""

    up: bool = True


class Refocus(Struct, frozen=True):
    """Stop the game until everyone is ready again."""


Action = Ready | Play | Signal | Refocus


class Discard(Struct, frozen=True):
    """A card that a mistake or a star took out of a seat's hand."""

    seat: Seat
    card: Card


class _Event(Struct, frozen=True):
    t_ms: Millis


class Readied(_Event, frozen=True, tag="ready"):
    seat: Seat


class Started(_Event, frozen=True, tag="start"):
    """Everyone is ready. Every seat's wait starts at this moment."""


class Played(_Event, frozen=True, tag="play"):
    seat: Seat
    card: Card


class Mistake(_Event, frozen=True, tag="mistake"):
    """The `card` that `seat` just played skipped `discards`. It costs one life."""

    seat: Seat
    card: Card
    discards: Annotated[tuple[Discard, ...], Meta(min_length=1)]


class Signaled(_Event, frozen=True, tag="hand"):
    """A seat raised its hand for a star, or lowered it."""

    seat: Seat
    up: bool


class StarAgreed(_Event, frozen=True, tag="agreed"):
    """All hands are up, and seats that hold both colors have to choose their discard."""


class StarThrown(_Event, frozen=True, tag="star"):
    discards: tuple[Discard, ...] = ()


class Refocused(_Event, frozen=True, tag="refocus"):
    seat: Seat


class Revealed(_Event, frozen=True, tag="reveal"):
    """A face-down pile is turned over."""

    cards: tuple[Card, ...]
    lives_lost: Annotated[int, Meta(ge=0, le=5)]


class Ended(_Event, frozen=True, tag="end"):
    cleared: bool


Event = (
    Readied
    | Started
    | Played
    | Mistake
    | Signaled
    | StarAgreed
    | StarThrown
    | Refocused
    | Revealed
    | Ended
)
