"""How each seat looks at a moment of the table game.

While a card is live, a look depends only on whose turn it is, on what was called, and on the
number of cards in each hand. So a right call and a wrong one look the same.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from trainer.cast.characters import Mood, character
from trainer.mindjob.answers import CardSet
from trainer.mindjob.rules import events as e
from trainer.mindjob.rules.game import Game, Phase
from trainer.mindjob.table.news import PlayedTurn
from trainer.mindjob.tabletop.seats import THINKING, SeatLook
from trainer.seats import PLAYER, Names

BIG_PILE = 8
"""A seat that takes this many cards cries. One that takes fewer is angry."""


def is_live(game: Game) -> bool:
    """Return whether a card can be answered or slapped."""
    return game.phase in (Phase.OPEN, Phase.DUEL)


def is_stopped(game: Game, played: Sequence[PlayedTurn]) -> bool:
    """Return whether play has stopped: for the deal, for cards that change hands, or for a win.

    The short gap between two ordinary turns is no stop, since colors would flicker in it.
    """
    if is_live(game):
        return False
    return game.phase is not Phase.FLIPPING or not played or bool(played[0].payments)


def seat_looks(
    game: Game, played: Sequence[PlayedTurn], card_set: CardSet, names: Names
) -> list[SeatLook]:
    """Return the look of every seat, starting with the player's."""
    looks = [_plain_look(game, seat, name) for seat, name in enumerate(names)]
    if game.phase is Phase.OVER:
        return _after_the_win(game, looks)
    if any(look.last_card for look in looks):
        looks = [_with_a_last_card_about(game, look) for look in looks]
    if not played:
        looks[1:] = [replace(look, remark=_line_of(game, look, "dealt")) for look in looks[1:]]
    elif game.phase is Phase.OPEN:
        seat = game.turn.seat
        looks[seat] = _answering(game, looks[seat], card_set)
    elif game.phase in (Phase.DUEL_CALLED, Phase.DUEL):
        for seat in (game.asked.seat, game.asked.rival or PLAYER):
            looks[seat] = replace(looks[seat], mood=Mood.ANGRY, active=True)
    elif is_stopped(game, played):
        looks = [_reacting(game, played[0], seat, look) for seat, look in enumerate(looks)]
        turn = played[0]
        if turn.hit and turn.call and not turn.payments and turn.seat != PLAYER:
            said = card_set.spoken(turn.card, turn.call.answer)
            looks[turn.seat] = replace(looks[turn.seat], call=said, caught=True)
    return looks


def _plain_look(game: Game, seat: int, name: str) -> SeatLook:
    cards = len(game.board.hands[seat])
    if seat not in game.board.standing:
        return SeatLook(name, cards, Mood.FOCUSED, out=True)
    on_turn = game.phase is Phase.OPEN and game.turn.seat == seat
    flips_next = game.phase is Phase.FLIPPING and game.flipper == seat
    return SeatLook(
        name,
        cards,
        active=on_turn or flips_next,
        last_card=cards == 1 or (on_turn and cards == 0),
        key=str(seat + 1) if _player_may_pick(game) else "",
    )


def _player_may_pick(game: Game) -> bool:
    if game.phase is Phase.ASKING:
        return game.asked.seat == PLAYER and game.asked.question != "challenge"
    players_card = game.phase is Phase.OPEN and game.turn.seat == PLAYER
    return players_card and game.rules.invite(e.Pick(1))


def _with_a_last_card_about(game: Game, look: SeatLook) -> SeatLook:
    """Return a seat's look while any seat is on its last card. Only such a seat smiles."""
    if look.out:
        return look
    if not look.last_card:
        return replace(look, mood=Mood.WORRIED)
    if game.phase is Phase.FLIPPING and look.active:
        return replace(look, mood=Mood.HAPPY, remark=_line_of(game, look, "last_card"))
    return replace(look, mood=Mood.HAPPY)


def _answering(game: Game, look: SeatLook, card_set: CardSet) -> SeatLook:
    """Return the look of the seat whose card is open, with its call if it has made one."""
    turn = game.turn
    if turn.outcome is None or (turn.outcome == "timeout" and not turn.answered_late):
        if turn.seat == PLAYER:
            return look
        announced = turn.outcome == "timeout" and game.limits.announces_stalls
        return replace(look, mood=Mood.WORRIED if announced else Mood.CALM, call=THINKING)
    call = next(x for x in reversed(game.events) if isinstance(x, e.Called | e.CalledLate))
    return replace(look, mood=Mood.HAPPY, call=card_set.spoken(turn.card, call.answer))


def _reacting(game: Game, turn: PlayedTurn, seat: int, look: SeatLook) -> SeatLook:
    """Return a seat's look while play has stopped, by its part in the slap and its cards gained."""
    gained = turn.gains()[seat]
    if look.out:
        return look
    look = replace(look, gained=gained)
    if turn.hit and turn.hit.seat == seat and gained <= 0:
        if turn.payments:
            return replace(look, mood=Mood.HAPPY)
        return replace(look, mood=Mood.HAPPY, remark=_line_of(game, look, "slapped"))
    if turn.hit and turn.seat == seat:
        if not turn.payments:
            return replace(look, mood=Mood.SHOCKED)
        if gained > 0:
            occasion = "was_slapped" if turn.call else "was_slapped_stalling"
            look = replace(look, remark=_line_of(game, look, occasion))
    if gained > 0:
        return replace(look, mood=Mood.SAD if gained >= BIG_PILE else Mood.ANGRY)
    if gained < 0:
        return replace(look, mood=Mood.HAPPY)
    return look


def _after_the_win(game: Game, looks: Sequence[SeatLook]) -> list[SeatLook]:
    """Return the looks after a win. A robot that wins gloats. If the player wins, all complain."""
    winner, after = game.board.winner, []
    for seat, look in enumerate(looks):
        if seat == winner:
            mood, remark = Mood.HAPPY, _line_of(game, look, "won")
        elif winner == PLAYER:
            mood, remark = Mood.SAD, _line_of(game, look, "lost")
        else:
            mood, remark = Mood.SAD, ""
        after.append(replace(look, mood=mood, remark=remark, last_card=False))
    return after


def _line_of(game: Game, look: SeatLook, occasion: str) -> str:
    """Return a line in the character's voice. It stays the same until the next flip."""
    flips = sum(type(event) is e.Flipped for event in game.events)
    return character(look.name).say(occasion, flips)
