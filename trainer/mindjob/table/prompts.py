"""What the table asks of the player, or is waiting for."""

from collections.abc import Sequence

from rich.text import Text

from trainer.mindjob.answers import CardSet
from trainer.mindjob.rules import events as e
from trainer.mindjob.rules.game import Game, Phase
from trainer.mindjob.speaking.words import DISPUTE
from trainer.mindjob.table.narration import does
from trainer.mindjob.table.news import PlayedTurn
from trainer.mindjob.table_keys import ACCEPT, CHALLENGE, CHECK, RAIN
from trainer.mindjob.tabletop.seats import HIGHLIGHT
from trainer.mindjob.tabletop.surface import BRIGHT, NOTICE, QUIET
from trainer.seats import PLAYER, Names, named, subject, whose
from trainer.ui.text import BLANK, line
from trainer.ui.words import count_of


def prompt(game: Game, names: Names) -> Text:
    """Return the line that says what the player should do now. It is blank if there is nothing."""
    if game.phase is Phase.OVER:
        return BLANK
    if PLAYER not in game.board.standing:
        return line(("You are out. Enter skips to the end.", QUIET))
    if game.phase is Phase.ASKING:
        return _question(game, names)
    if game.phase is Phase.DUEL:
        rivals = " against ".join(subject(seat, names) for seat in game.duel.seats)
        return line((f"{rivals}: answer first!" if PLAYER in game.duel.seats else rivals, BRIGHT))
    if game.phase is not Phase.OPEN:
        return BLANK
    turn = game.turn
    if turn.seat == PLAYER and turn.outcome is None:
        return line(("Your last card!" if turn.last_card else "Your answer?", BRIGHT))
    if turn.outcome == "timeout" and turn.seat == PLAYER:
        return line(("Too slow!", BRIGHT))
    if turn.outcome == "timeout" and game.limits.announces_stalls:
        return line((f"{subject(turn.seat, names)} is stalling. Slap!", BRIGHT))
    return BLANK


def call_to_check(game: Game, played: Sequence[PlayedTurn], card_set: CardSet, names: Names) -> str:
    """Remind the player of the previous call, right or wrong, if the rules let them check it."""
    if game.phase is not Phase.OPEN or len(played) < 2 or not game.rules.invite(e.Check()):
        return ""
    before = played[1]
    if before.call is None or before.payments or PLAYER in (game.turn.seat, *game.turn.checked):
        return ""
    said = card_set.spoken(before.card, before.call.answer)
    return f"Was {whose(before.seat, names)} {said} wrong? {CHECK.key} calls it."


def ban(game: Game) -> str:
    """Say for how many cards a false slap still bars the player from slapping, or return ""."""
    cards = game.slap_bans.cards[PLAYER]
    if game.phase is Phase.OPEN and PLAYER in game.turn.barred:
        cards += 1
    if cards == 0 or game.phase is Phase.OVER:
        return ""
    return f"no slaps for {count_of(cards, 'card')}"


def disputable(game: Game, card_set: CardSet, heard: str) -> Text:
    """Return the line that shows a wrong spoken answer, and the key that disputes it."""
    card = game.duel.card if game.phase is Phase.DUEL else game.turn.card
    word = card_set.spoken(card, heard)
    return line(
        "✗ Heard ",
        (f" {word} ", HIGHLIGHT),
        "  ",
        (DISPUTE.key, BRIGHT),
        " if you said something else",
    )


def _question(game: Game, names: Names) -> Text:
    asked = game.asked
    cards = count_of(asked.cards, "card")
    if asked.seat != PLAYER:
        if asked.question == "challenge":
            return line((f"{does(asked.seat, 'consider', names)} a challenge.", QUIET))
        return BLANK
    if asked.question == "challenge":
        coming = f"The pile ({cards}) is" if game.pile_at_stake else f"A gift of {cards} is"
        return line(
            (f"{coming} coming.  ", NOTICE),
            ("Enter", BRIGHT),
            f" {ACCEPT.label}   ",
            (CHALLENGE.key, BRIGHT),
            f" {CHALLENGE.label} {named(asked.rival or PLAYER, names)}",
        )
    give = line((f"Give away {cards}: ", NOTICE), "press a seat's ", ("number", BRIGHT))
    if asked.question == "give":
        return give
    return line(give, ", or ", (RAIN.key, BRIGHT), f" to {RAIN.label}")
