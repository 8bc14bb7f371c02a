"""Paying a penalty: which cards move where."""

from trainer.mindjob.rules.board import Board
from trainer.mindjob.rules.events import Event, KnockedOut, Moved
from trainer.mindjob.rules.turn import Penalty


def pay(t_ms: float, penalty: Penalty, board: Board) -> list[Event]:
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
    """The moves that deal half of a seat's hand around the others."""
    hand, others = board.hands[seat], board.others(seat)
    half = hand[: len(hand) // 2]
    shares = [(other, tuple(half[at :: len(others)])) for at, other in enumerate(others)]
    return [Moved(t_ms, seat, other, cards, reason) for other, cards in shares if cards]
