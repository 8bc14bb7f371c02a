"""The keys of the MINDJOB table."""

from trainer.mindjob.answers import CardSet
from trainer.mindjob.rules import events as e
from trainer.mindjob.rules.cards import answer_of_key
from trainer.mindjob.rules.game import Game, Phase
from trainer.mindjob.rules.optional import RULES
from trainer.mindjob.rules.rules_in_play import RulesInPlay
from trainer.seats import PLAYER
from trainer.ui.bindings import PAUSE, Binding, action_for, legend
from trainer.ui.text import Lines

HURRY = "enter"
SLAP: Binding[e.Action] = Binding("space", "slap", e.Slap())
SHOUT: Binding[e.Action] = Binding("x", "shout", e.Shout())
CHECK: Binding[e.Action] = Binding("c", "call last", e.Check())
RAIN: Binding[e.Action] = Binding("m", "make it rain", e.Rain())
ACCEPT: Binding[e.Action] = Binding("enter", "accept", e.Decide(False))
CHALLENGE: Binding[e.Action] = Binding("v", "challenge", e.Decide(True))


SUDDEN_DEATH = Binding("e", "Sudden Death: one mistake, and a seat is out", RULES["sudden-death"])


def picks(players: int) -> list[Binding[e.Action]]:
    return [Binding(str(seat + 1), "pick seat", e.Pick(seat)) for seat in range(1, players)]


def bindings(rules: RulesInPlay, players: int) -> list[Binding[e.Action]]:
    return [
        Binding(HURRY, "flip, hurry", e.Flip()),
        SLAP,
        *picks(players),
        *(binding for binding in (SHOUT, CHECK) if rules.invite(binding.action)),
    ]


def key_of(action: type[e.Action] | None) -> str:
    """Return the key for a kind of action, or Enter for None, which means doing nothing."""
    keys = (SLAP, SHOUT, CHECK, RAIN, CHALLENGE, *picks(2))
    return next((binding.key for binding in keys if type(binding.action) is action), HURRY)


def can_hurry(game: Game) -> bool:
    """Return whether the player may skip ahead, because the table is waiting for somebody else."""
    if game.phase is Phase.OPEN:
        turn = game.turn
        if turn.outcome is None:
            return False
        # Hurrying past another seat's silent stall would give that stall away.
        stall_is_shown = turn.answered_late or game.limits.announces_stalls
        return turn.seat == PLAYER or turn.outcome != "timeout" or stall_is_shown
    waited_for = game.asked.seat if game.phase is Phase.ASKING else game.flipper
    return game.phase in (Phase.ASKING, Phase.FLIPPING) and waited_for != PLAYER


def meant_by(key: str, game: Game, card_set: CardSet) -> e.Action | None:
    """Return the action that a key means in the game's current phase, or None."""
    players = len(game.board.hands)
    if game.phase is Phase.ASKING:
        return action_for([ACCEPT, CHALLENGE, RAIN, *bindings(game.rules, players)], key)
    action = action_for(bindings(game.rules, players), key)
    if game.phase is Phase.FLIPPING:
        return action
    answer = None if card_set.aloud else action_for(card_set.bindings(), key)
    if answer:
        card = game.duel.card if game.phase is Phase.DUEL else game.turn.card
        return e.Call(answer_of_key(card, answer))
    answering = game.turn.seat == PLAYER and game.turn.outcome is None
    return e.Gesture() if answering and action != e.Shout() else action


def key_rows(card_set: CardSet, rules: RulesInPlay, players: int, *, without: str = "") -> Lines:
    keys = [binding for binding in bindings(rules, players) if binding.key != without]
    return [card_set.key_row(), legend([*keys, PAUSE])]
