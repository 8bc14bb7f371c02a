"""One level of The Mind. Every transition is here, and none can tell a person from a bot."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise

from trainer.mind.rules.cards import EMPTY_TOPS, RED, Hand, next_card, pile_of
from trainer.mind.rules.events import (
    Action,
    Discard,
    Ended,
    Event,
    Mistake,
    Play,
    Played,
    Readied,
    Ready,
    Refocus,
    Refocused,
    Revealed,
    Signal,
    Signaled,
    StarAgreed,
    Started,
    StarThrown,
)
from trainer.mind.rules.settings import Settings


class Phase(Enum):
    """What a level is waiting for. CHOOSING is the choice of discards for a star, in Extreme."""

    READYING = auto()
    PLAYING = auto()
    CHOOSING = auto()
    OVER = auto()


class Level:
    """The rules and the state of one level, including every hand. Only `act` changes the state."""

    def __init__(
        self,
        settings: Settings,
        number: int,
        hands: Sequence[Hand],
        lives: int,
        stars: int,
        top: int = 0,
    ) -> None:
        self.settings = settings
        self.number = number
        self.hands = list(hands)
        self.held = sum(map(len, hands))
        """The number of cards in all hands together."""
        self.lives = lives
        self.stars = stars
        self.face_down = settings.face_down(number)
        self.piles: tuple[list[int], list[int]] = ([top] if top else [], [])
        self.floors = [top, EMPTY_TOPS[RED]]
        """For each pile, the number that waits count from: its face-up top, or a star's discard."""
        self.phase = Phase.READYING
        self.ready: set[int] = set()
        self.raised: set[int] = set()
        """The seats that have a hand up for a star."""
        self.chosen: dict[int, int] = {}
        """This maps a seat to the card that the seat has chosen to discard for the star."""

    @property
    def holders(self) -> set[int]:
        """Return the seats that hold cards. Only they have to be ready, or to agree to a star."""
        return {seat for seat, hand in enumerate(self.hands) if hand}

    def act(self, t_ms: float, seat: int, action: Action) -> list[Event]:
        """Apply a seat's action and return the resulting events, or [] if it is not allowed now."""
        match action, self.phase:
            case Play(pile), Phase.PLAYING:
                return self._play(t_ms, seat, pile)
            case Play(pile), Phase.CHOOSING:
                return self._choose(t_ms, seat, pile)
            case Ready(), Phase.READYING if self.hands[seat] and seat not in self.ready:
                return self._ready(t_ms, seat)
            case Signal(up), Phase.PLAYING if self.stars and self.hands[seat]:
                return self._signal(t_ms, seat, up)
            case Refocus(), Phase.PLAYING:
                return [Refocused(t_ms, seat), *self._stop(t_ms)]
            case Refocus(), Phase.READYING if seat in self.ready:
                return [Refocused(t_ms, seat), *self._stop(t_ms)]
        return []

    def _ready(self, t_ms: float, seat: int) -> list[Event]:
        self.ready.add(seat)
        if self.ready < self.holders:
            return [Readied(t_ms, seat)]
        self.phase = Phase.PLAYING
        self.ready.clear()
        return [Readied(t_ms, seat), Started(t_ms)]

    def _play(self, t_ms: float, seat: int, pile: int) -> list[Event]:
        """Play the seat's next card. On a face-up pile, skipping a lower card costs a life."""
        card = next_card(self.hands[seat], pile)
        if card is None:
            return []
        self._take(seat, card)
        self.piles[pile].append(card)
        self.raised.clear()
        played = Played(t_ms, seat, card)
        if pile not in self.face_down:
            self.floors[pile] = card
            skipped = self._cards_below(card, pile)
            if skipped:
                self.lives -= 1
                mistake = Mistake(t_ms, seat, card, self._discard(skipped))
                return [played, mistake, *self._stop(t_ms)]
        if self.held:
            return [played]
        return [played, *self._stop(t_ms)]

    def _cards_below(self, card: int, pile: int) -> list[Discard]:
        """Return the cards in all hands that should have gone on the pile before `card`."""
        bottom = EMPTY_TOPS[pile]
        skipped = []
        for holder, hand in enumerate(self.hands):
            if hand and hand[0] < card:
                for held in hand:
                    if bottom < held < card:
                        skipped.append(Discard(holder, held))
        return skipped

    def _signal(self, t_ms: float, seat: int, up: bool) -> list[Event]:
        """Raise or lower a hand. When all seats with cards have a hand up, a star is agreed."""
        if up == (seat in self.raised):
            return []
        if up:
            self.raised.add(seat)
        else:
            self.raised.remove(seat)
        signaled = Signaled(t_ms, seat, up)
        if self.raised < self.holders:
            return [signaled]
        self.phase = Phase.CHOOSING
        # A seat that holds only one color has no choice of discard.
        self.chosen = {
            holder: hand[0]
            for holder, hand in enumerate(self.hands)
            if hand and pile_of(hand[0]) == pile_of(hand[-1])
        }
        thrown = self._throw(t_ms)
        if thrown:
            return [signaled, *thrown]
        return [signaled, StarAgreed(t_ms)]

    def _choose(self, t_ms: float, seat: int, pile: int) -> list[Event]:
        card = next_card(self.hands[seat], pile)
        if card is None or seat in self.chosen:
            return []
        self.chosen[seat] = card
        return self._throw(t_ms)

    def _throw(self, t_ms: float) -> list[Event]:
        """Throw the star if every seat with cards has chosen its discard. Otherwise return []."""
        if self.chosen.keys() < self.holders:
            return []
        self.stars -= 1
        discards = self._discard([Discard(*choice) for choice in self.chosen.items()])
        skip_after_star(self.floors, discards, self.holders)
        return [StarThrown(t_ms, discards), *self._stop(t_ms)]

    def _stop(self, t_ms: float) -> list[Event]:
        """Stop play until every seat is ready again, or end the level if it is won or lost."""
        self.raised.clear()
        self.ready.clear()
        if self.lives and self.held:
            self.phase = Phase.READYING
            return []
        self.phase = Phase.OVER
        reveals = []
        for pile in self.face_down:
            if self.lives:  # Turning over the first pile may have cost the last life.
                reveals.append(self._reveal(t_ms, pile))
        return [*reveals, Ended(t_ms, cleared=self.lives > 0)]

    def _reveal(self, t_ms: float, pile: int) -> Revealed:
        """Turn over a face-down pile, and take lives if its cards are out of order.

        The base game takes one life. The Mind Extreme takes a life for each card that is out of
        order with the next card.
        """
        wrong_way = sum(earlier > later for earlier, later in pairwise(self.piles[pile]))
        lost = min(wrong_way, self.lives if self.settings.extreme else 1)
        self.lives -= lost
        return Revealed(t_ms, tuple(self.piles[pile]), lost)

    def _discard(self, discards: list[Discard]) -> tuple[Discard, ...]:
        for discard in discards:
            self._take(discard.seat, discard.card)
        return tuple(sorted(discards, key=lambda discard: discard.card))

    def _take(self, seat: int, card: int) -> None:
        hand = self.hands[seat]
        at = hand.index(card)
        self.hands[seat] = hand[:at] + hand[at + 1 :]
        self.held -= 1


def skip_after_star(floors: list[int], discards: Sequence[Discard], holders: set[int]) -> None:
    """Raise a pile's floor to the lowest discard of the seats that still hold cards.

    No card that is still held can be lower. If the discards are of both colors, no floor moves.
    """
    bounds = [discard.card for discard in discards if discard.seat in holders]
    if len({pile_of(card) for card in bounds}) == 1:
        pile = pile_of(bounds[0])
        floors[pile] = max(floors[pile], min(bounds))
