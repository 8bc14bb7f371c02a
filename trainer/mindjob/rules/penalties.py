"""Penalties: which cards move where, and who may not slap.

A false slap bars a seat from slapping the next card. If that were the whole penalty, blindly
slapping every other card would beat judging, because it is much quicker. So if a seat has made more
false slaps than good ones, the ban is longer: two more cards for each further false slap.
"""

from collections import Counter

from trainer.mindjob.rules.board import Board
from trainer.mindjob.rules.events import Event, KnockedOut, Moved
from trainer.mindjob.rules.turn import Penalty


def pay(t_ms: float, penalty: Penalty, board: Board) -> list[Event]:
    """Return the events that carry out a penalty. The board is not changed."""
    loser, reason = penalty.loser, penalty.reason
    assert loser is not None, "a gift is paid only once its taker is chosen"
    match penalty.kind:
        case "gift":
            assert penalty.rival is not None, "a gift has a giver"
            cards = tuple(board.hands[penalty.rival][: penalty.cards])
            return [Moved(t_ms, penalty.rival, loser, cards, reason)]
        case "take-back":
            return [Moved(t_ms, "pile", loser, tuple(board.pile[-1:]), reason)]
        case "out":
            hand = tuple(board.hands[loser])
            return [KnockedOut(t_ms, loser), Moved(t_ms, loser, "aside", hand, reason)]
    moves: list[Event] = [Moved(t_ms, "pile", loser, tuple(board.pile), reason)]
    if penalty.levy:
        payers = [seat for seat in board.others(loser) if board.hands[seat]]
        moves += [
            Moved(t_ms, seat, loser, (board.hands[seat][0],), penalty.levy) for seat in payers
        ]
    return moves


def rain(t_ms: float, seat: int, board: Board, reason: str) -> list[Event]:
    """Return the moves that deal half of a seat's hand out to the other seats."""
    hand, others = board.hands[seat], board.others(seat)
    half = hand[: len(hand) // 2]
    shares = [(other, tuple(half[at :: len(others)])) for at, other in enumerate(others)]
    return [Moved(t_ms, seat, other, cards, reason) for other, cards in shares if cards]


class SlapBans:
    """The seats that are barred from slapping, after false slaps."""

    def __init__(self) -> None:
        self.cards: Counter[int] = Counter()
        """For each seat, how many of the coming cards it may not slap."""
        self._excess: Counter[int] = Counter()
        """For each seat, its false slaps minus its good ones."""

    def hit(self, seat: int) -> None:
        self._excess[seat] -= 1

    def false(self, seat: int) -> None:
        self._excess[seat] += 1
        self.cards[seat] = max(2 * self._excess[seat] - 1, 1)

    def serve(self) -> frozenset[int]:
        """Count a flipped card against each ban, and return the seats that may not slap it."""
        barred = frozenset(seat for seat, cards in self.cards.items() if cards > 0)
        self.cards -= Counter(barred)
        return barred

    def unserve(self, barred: frozenset[int]) -> None:
        """Undo `serve`, for a card that was taken back."""
        self.cards.update(barred)
