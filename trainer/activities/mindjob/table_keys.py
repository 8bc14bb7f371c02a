"""The keys of the MINDJOB table."""

from trainer.activities.mindjob.answers import CardSet
from trainer.games.mindjob import events as e
from trainer.games.mindjob.cards import keyed
from trainer.games.mindjob.game import Game, Phase
from trainer.games.mindjob.rules_in_play import RulesInPlay
from trainer.seats import PLAYER, named
from trainer.ui.bindings import PAUSE, Binding, action_for, legend
from trainer.ui.text import Lines

HURRY = "enter"
RAIN = Binding("m", "make it rain", e.Rain())


def _picks(players: int) -> list[Binding[e.Action]]:
    return [Binding(str(seat + 1), "pick seat", e.Pick(seat)) for seat in range(1, players)]


def bindings(rules: RulesInPlay, players: int) -> list[Binding[e.Action]]:
    invited = (Binding("x", "shout", e.Shout()), Binding("c", "call last", e.Check()))
    return [
        Binding(HURRY, "flip, hurry", e.Flip()),
        Binding("space", "slap", e.Slap()),
        *_picks(players),
        *(binding for binding in invited if rules.invite(binding.action)),
    ]


def replies(asked: e.Asked) -> list[Binding[e.Action]]:
    challenge = Binding("v", f"challenge {named(asked.rival or 0)}", e.Decide(True))
    return [Binding("enter", "accept", e.Decide(False)), challenge]


def can_hurry(game: Game) -> bool:
    """Whether the table is waiting, and not for the player."""
    if game.phase is Phase.OPEN:
        return game.turn.outcome is not None
    waited_for = game.asked.seat if game.phase is Phase.ASKING else game.flipper
    return game.phase in (Phase.ASKING, Phase.FLIPPING) and waited_for != PLAYER


def meant_by(key: str, game: Game, card_set: CardSet) -> e.Action | None:
    players = len(game.board.hands)
    if game.phase is Phase.ASKING:
        return action_for([*replies(game.asked), RAIN, *bindings(game.rules, players)], key)
    action = action_for(bindings(game.rules, players), key)
    if game.phase is Phase.FLIPPING:
        return action
    if answer := action_for(card_set.bindings(), key):
        return e.Call(keyed(game.duel.card if game.phase is Phase.DUEL else game.turn.card, answer))
    answering = game.turn.seat == PLAYER and game.turn.outcome is None
    return e.Gesture() if answering and action != e.Shout() else action


def key_rows(card_set: CardSet, rules: RulesInPlay, players: int) -> Lines:
    return [card_set.key_row(), legend([*bindings(rules, players), PAUSE])]
