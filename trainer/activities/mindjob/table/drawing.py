"""The MINDJOB table: the seats, the card, the call, and what has just happened."""

from rich.text import Text

from trainer.activities.mindjob.answers import CardSet
from trainer.activities.mindjob.cards import chip
from trainer.activities.mindjob.narration import does, story, turns
from trainer.activities.mindjob.rules import rules_in_play
from trainer.games.mindjob import events as e
from trainer.games.mindjob.cards import keyed
from trainer.games.mindjob.game import Game, Phase
from trainer.games.mindjob.rules_in_play import RulesInPlay
from trainer.seats import PLAYER, named, subject
from trainer.terminal.painter import HEIGHT, WIDTH, Page
from trainer.ui import layout
from trainer.ui.cards import empty_place
from trainer.ui.layout import centered, middle
from trainer.ui.text import ACCENT, BAD, BOLD, GOLD, GOOD, KEY, Lines, faint, line, padded
from trainer.ui.words import count_of

CARD_HEIGHT = 9
BODY = HEIGHT - 5
RECENT_EVENTS = 120
REPLIES: dict[str, e.Action] = {"enter": e.Decide(False), "v": e.Decide(True), "m": e.Rain()}
DEEDS: dict[str, e.Action] = {"space": e.Slap(), "x": e.Shout(), "c": e.Check()}
DIGITS = {str(seat + 1): seat for seat in range(8)}


def action_for(key: str, game: Game, card_set: CardSet) -> e.Action | None:
    answer = card_set.answer_for(key)
    if game.phase is Phase.FLIPPING:
        return e.Flip() if key == "enter" else None
    if game.phase is Phase.ASKING:
        return e.Pick(DIGITS[key]) if key in DIGITS else REPLIES.get(key)
    if answer:
        card = game.duel.card if game.phase is Phase.DUEL else game.turn.card
        return e.Call(keyed(card, answer))
    if key == "x" and not game.rules.invite(e.Shout()):
        key = ""
    if game.turn.seat == PLAYER and game.turn.outcome is None and key != "x":
        return e.Gesture()
    return e.Pick(DIGITS[key]) if key in DIGITS and game.rules.invite(e.Pick(0)) else DEEDS.get(key)


def key_rows(card_set: CardSet, rules: RulesInPlay, players: int) -> tuple[Text, Text]:
    keys = [
        ("Enter", "flip"),
        ("Space", "slap"),
        (f"2-{players}" if players > 2 else "2", "pick seat"),
    ]
    keys += [("x", "shout")] * rules.invite(e.Shout())
    keys += [("c", "call last card")] * rules.invite(e.Check())
    return card_set.key_row(), layout.keys(*keys, ("Esc", "pause"))


def page(game: Game, card_set: CardSet, skill: str, *, watching: bool = False) -> Page:
    rules = rules_in_play(game.rules, card_set, rows=2)
    top = [*_seats(game), *_card(game, card_set), centered(_cue(game, card_set))]
    room = BODY - len(top) - len(rules)
    body = [*top, *layout.exactly(room, _log(game, card_set, room)), *rules]
    detail = "watching: your seat is simulated too" if watching else f"simulated {skill} opponents"
    head = layout.heading("MINDJOB", faint(detail), _pile(game, card_set))
    keys = (
        (line(), layout.keys(("Esc", "pause")))
        if watching
        else key_rows(card_set, game.rules, len(game.board.hands))
    )
    return layout.frame(head, body, *keys)


def _pile(game: Game, card_set: CardSet) -> Text:
    """Under the rules about pairs, the card that the next or the present one lies on is shown."""
    pile = game.board.pile
    under = pile[-1:] if game.phase is Phase.FLIPPING else pile[-2:-1]
    if under and game.rules.invite(e.Shout()):
        return line(
            faint("on "), chip(game.board.cards[under[0]], card_set.palette), f"  pile {len(pile)}"
        )
    return line(f"pile {len(pile)}")


def _seats(game: Game) -> Lines:
    counts = game.board.counts
    width = min(WIDTH // len(counts), 16)
    active = game.flipper if game.phase is Phase.FLIPPING else game.turn.seat
    names, hands = [], []
    for seat, cards in enumerate(counts):
        style = f"bold reverse {ACCENT}" if seat == active else BOLD
        name = line(faint(f"{seat + 1}"), (f" {subject(seat)} ", style))
        hand = line(
            (count_of(cards, "card") if width > 10 else str(cards), GOLD if cards <= 3 else "")
        )
        names.append(name)
        hands.append(hand if seat in game.board.standing else line(("out", BAD)))
    return [
        centered(*(padded(centered(cell, width=width), width) for cell in row))
        for row in (names, hands)
    ]


def _card(game: Game, card_set: CardSet) -> Lines:
    if game.phase is Phase.DUEL:
        return card_set.draw(game.duel.card, CARD_HEIGHT)
    if game.phase is Phase.DUEL_CALLED:
        notes = [
            line(("Challenge!", f"bold {GOLD}")),
            line("One card. The first right answer wins."),
        ]
    elif game.phase is not Phase.FLIPPING:
        return card_set.draw(game.turn.card, CARD_HEIGHT)
    elif game.flipper == PLAYER:
        notes = [line(("Your turn", f"bold {GOOD}")), line(("Enter", KEY), " flips your card")]
    else:
        notes = [faint(f"{subject(game.flipper)} is about to flip")]
    return middle(empty_place(card_set.width, CARD_HEIGHT, *notes))


def _cue(game: Game, card_set: CardSet) -> Text:
    if game.phase is Phase.OVER:
        return line((f"{does(game.board.winner or 0, 'win')}!", f"bold {GOLD}"))
    if PLAYER not in game.board.standing:
        return faint("You are out. Enter skips to the end.")
    if game.phase is Phase.ASKING:
        return _question(game.asked)
    if game.phase is Phase.DUEL:
        return line((" against ".join(map(subject, game.duel.seats)), GOLD))
    if game.phase is not Phase.OPEN:
        cards = game.slap_bans.cards[PLAYER]
        which = "card" if cards == 1 else f"{cards} cards"
        return line((f"You cannot slap the next {which}." * bool(cards), BAD))
    turn = game.turn
    barred = (PLAYER in turn.barred and turn.seat != PLAYER) * "  (you cannot slap this card)"
    return line(_call(game, card_set), (barred, BAD))


def _call(game: Game, card_set: CardSet) -> Text:
    turn, own = game.turn, game.turn.seat == PLAYER
    if turn.outcome is None:
        last = line(("Your last card!", GOLD)) if turn.last_card else faint("Your answer?")
        return last if own else faint(f"{subject(turn.seat)} is thinking")
    if turn.outcome == "timeout":
        text = "✗ Too slow!" if own else f"{subject(turn.seat)} is stalling. Slap!"
        return line((text, f"bold {BAD}"))
    call = next(event for event in reversed(game.events) if isinstance(event, e.Called))
    said = line(
        f"{does(turn.seat, 'say')} ",
        (f" {card_set.spoken(turn.card, call.answer)} ", "bold reverse"),
    )
    return line(("✗ ", BAD) if turn.mistaken else ("✓ ", GOOD), said) if own else said


def _question(asked: e.Asked) -> Text:
    cards = count_of(asked.cards, "card")
    if asked.seat != PLAYER:
        about = "a challenge" if asked.question == "challenge" else f"who gets {cards}"
        return faint(f"{subject(asked.seat)} is thinking about {about}")
    if asked.question == "challenge":
        race = f"challenge {named(asked.rival or 0)}"
        return line(
            (f"{cards} coming your way.  ", GOLD), layout.keys(("Enter", "accept"), ("v", race))
        )
    rain = [line(", or ", ("m", KEY), " to make it rain")] * (asked.question == "give-or-rain")
    return line((f"Give away {cards}: ", f"bold {GOLD}"), "press a seat's ", ("number", KEY), *rain)


def _log(game: Game, card_set: CardSet, rows: int) -> Lines:
    """The latest lines. If one turn has more than fit, its start says why and so is kept."""
    stories = [
        story(turn, game.board.cards, card_set) for turn in turns(game.events[-RECENT_EVENTS:])[-3:]
    ]
    lines: Lines = []
    for told in reversed(stories):
        if not lines and len(told) > rows:
            told = [told[0], *told[1 - rows :]][:rows]
        if len(lines) + len(told) > rows:
            break
        lines = told + lines
    return lines
