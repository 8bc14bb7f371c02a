"""Number cards and the piles they go on.

A red card of The Mind Extreme is a negative number. Red 50 down to red 1 is then -50 up to -1,
so both piles ascend and one set of rules serves both games.
"""

from random import Random
from typing import Annotated

from msgspec import Meta

Card = Annotated[int, Meta(ge=-50, le=100)]
Hand = tuple[Card, ...]

WHITE, RED = 0, 1
EMPTY_TOPS = (0, -51)
"""For each pile, the number from which gaps are counted while the pile is empty."""

BASE_DECK = tuple(range(1, 101))
EXTREME_DECK = (*range(-50, 0), *range(1, 51))


def pile_of(card: int) -> int:
    return RED if card < 0 else WHITE


def next_card(hand: Hand, pile: int) -> int | None:
    """Return the card that a sorted hand would play next on a pile, or None if there is none.

    That is the lowest white card for the white pile, and the highest red card for the red pile.
    """
    for card in hand:
        if (card < 0) == (pile == RED):  # This is `pile_of`, written out for speed.
            return card
    return None


def deal(deck: tuple[int, ...], players: int, level: int, rng: Random) -> list[Hand]:
    cards = rng.sample(deck, players * level)
    return [tuple(sorted(cards[seat::players])) for seat in range(players)]


def label(card: int) -> str:
    return f"red {-card}" if card < 0 else str(card)
