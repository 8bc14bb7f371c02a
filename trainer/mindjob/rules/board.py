"""The location of every card. Only events change it, so saved events rebuild it exactly."""

from collections.abc import Sequence

from trainer.mindjob.rules.cards import Card
from trainer.mindjob.rules.events import Event, Flipped, KnockedOut, Location, Moved, Won


class Board:
    """The hands, the pile and the cards set aside, as lists of card ids, and who is still in."""

    def __init__(self, cards: Sequence[Card], players: int) -> None:
        """Deal evenly, in order, and set the remainder aside. A card's id is its index."""
        self.cards = cards
        dealt = len(cards) - len(cards) % players
        self.hands = [list(range(seat, dealt, players)) for seat in range(players)]
        """Each hand from its top card down. Cards that are taken go underneath."""
        self.pile: list[int] = []
        self.aside = list(range(dealt, len(cards)))
        self.standing = list(range(players))
        """The seats that have not been knocked out."""
        self.winner: int | None = None

    @property
    def counts(self) -> list[int]:
        return [len(hand) for hand in self.hands]

    def at(self, place: Location) -> list[int]:
        if isinstance(place, int):
            return self.hands[place]
        return self.pile if place == "pile" else self.aside

    def others(self, seat: int) -> list[int]:
        """Return the other seats that are still in the game, in playing order after `seat`."""
        seats = len(self.hands)
        return sorted(set(self.standing) - {seat}, key=lambda other: (other - seat) % seats)

    def pair_on_top(self) -> str | None:
        """Return the role that the pile's top two cards share, or None if they share none."""
        if len(self.pile) < 2:
            return None
        top, under = self.cards[self.pile[-1]], self.cards[self.pile[-2]]
        return top.role if top.role == under.role else None

    def apply(self, event: Event) -> None:
        """Move the cards as the event says."""
        # Reading a history applies every saved event, and `match` would take twice as long.
        if type(event) is Flipped:
            self.hands[event.seat].remove(event.card)
            self.pile.append(event.card)
        elif type(event) is Moved:
            source, target = self.at(event.source), self.at(event.target)
            for card in event.cards:
                source.remove(card)
                target.append(card)
        elif type(event) is KnockedOut:
            self.standing.remove(event.seat)
        elif type(event) is Won:
            self.winner = event.seat
