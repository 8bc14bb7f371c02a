"""The one line with which a first game teaches, at the moment when it is needed."""

from trainer.mindjob.answers import CardSet, f_bomb_rule_for
from trainer.mindjob.rules import events as e
from trainer.mindjob.rules.cards import SWEAR, Answer, Card
from trainer.mindjob.rules.game import Game, Phase
from trainer.mindjob.rules.record import flip_of, turns
from trainer.seats import PLAYER

WHEN_TO_SLAP = "A wrong call, or a long silence? Space slaps it."


def hint(game: Game, card_set: CardSet) -> str:
    """Return the hint for this moment, or "". It never depends on whether an open call is right."""
    if game.phase is Phase.FLIPPING and game.flipper == PLAYER:
        hand = game.board.hands[PLAYER]
        card = game.board.cards[hand[0]]
        right = game.rules.answer_to(card, last_card=len(hand) == 1)
        return _for_own_card(game, card, right, card_set)
    if game.phase is not Phase.OPEN or PLAYER not in game.board.standing:
        return ""
    if game.turn.seat == PLAYER:
        if game.turn.outcome is None:
            return _for_own_card(game, game.turn.card, game.turn.right, card_set)
        return ""
    introduction = _for_a_new_word(game)
    if introduction:
        return introduction
    for event in game.events:
        if isinstance(event, e.Slapped) and event.seat == PLAYER and event.verdict == "hit":
            return ""
    return WHEN_TO_SLAP


def before_the_first_flip(game: Game, card_set: CardSet) -> str:
    """Return the one rule that a first ready screen leaves out, unless the hint is about it.

    The player flips first and at their own pace, so no card can come up before they have read it.
    """
    first_card = game.board.cards[game.board.hands[PLAYER][0]]
    if first_card.role == "f-bomb":
        return ""
    return f_bomb_rule_for(card_set.f_bombs())


def _for_a_new_word(game: Game) -> str:
    """Explain a swear word on another seat's card, if the word has not come up before."""
    card = game.turn.card
    earlier = turns(game.events)[:-1]
    if any(game.board.cards[flip_of(turn).card].word == card.word for turn in earlier):
        return ""
    if card.role == "f-bomb":
        return f_bomb_rule_for([card.word])
    if game.turn.right.rule == "word":
        return f"{card.word} is a swear word, so it is said."
    return ""


def _for_own_card(game: Game, card: Card, right: Answer, card_set: CardSet) -> str:
    """Return the rule for the player's card, or "" once they have got such a card right."""
    rule = _rule_for(card, right, card_set)
    for turn in turns(game.events):
        flip = flip_of(turn)
        was_right = any(isinstance(x, e.Called) and x.outcome == "correct" for x in turn)
        same_kind = _rule_for(game.board.cards[flip.card], flip.right, card_set) == rule
        if flip.seat == PLAYER and was_right and same_kind:
            return ""
    return rule


def _rule_for(card: Card, right: Answer, card_set: CardSet) -> str:
    if right.rule == "word":
        if card_set.aloud:
            return "A swear word? Just say it."
        return f"A swear word? Just say it: press {card_set.keys[SWEAR]}."
    if card.role == "f-bomb":
        return f_bomb_rule_for([card.word])
    verb = "Name" if card_set.aloud else "Press the key for"
    if right.rule == "background":
        return f"Black ink? {verb} the background's color."
    return f"{verb} the ink's color, not the word."
