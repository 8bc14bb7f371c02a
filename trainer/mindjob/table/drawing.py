"""The MINDJOB table: the seats, the card, the call, and what has just happened."""

from rich.text import Text

from trainer.mindjob.answers import CardSet
from trainer.mindjob.cards import chip
from trainer.mindjob.pauses import WIN_IS_VOID
from trainer.mindjob.rules import events as e
from trainer.mindjob.rules.game import Game, Phase
from trainer.mindjob.rules.record import pauses_in, turns
from trainer.mindjob.rules.table import Table
from trainer.mindjob.speaking.words import DISPUTE
from trainer.mindjob.speed import skill_in_words
from trainer.mindjob.table import news
from trainer.mindjob.table.goal import goal
from trainer.mindjob.table.narration import calling, does
from trainer.mindjob.table.panels import panels
from trainer.mindjob.table.seats import seats
from trainer.mindjob.table_keys import RAIN, SUDDEN_DEATH, replies
from trainer.pauses import FREE_PAUSES
from trainer.seats import PLAYER, subject
from trainer.terminal.size import Size
from trainer.ui.bindings import legend
from trainer.ui.layout import center_block, center_line, empty_place
from trainer.ui.page import Page, center_in_width
from trainer.ui.text import BAD, BLANK, BOLD, GOLD, GOOD, KEY, Lines, Part, faint, line
from trainer.ui.words import count_of, exact_seconds

CARD_HEIGHT = 9
RECENT_EVENTS = 400
TALL = 24
"""From this many rows on, the keys are shown under the card, since the foot is too far away."""
ROWS_FOR_STANDING_STACKS = 34


def keys_under_the_card(room: Size) -> bool:
    return room.height >= TALL


def page(table: Table, card_set: CardSet, room: Size, heard: str | None = None) -> Page:
    """`heard` is a spoken answer that can still be disputed."""
    game, seated = table.game, not table.plays_itself
    played = turns(game.events[-RECENT_EVENTS:])
    gap = [BLANK] if room.height >= ROWS_FOR_STANDING_STACKS else []
    stack_rows = min((room.height - 14) // 3, 10) if gap else 1
    cue = _heard(game, card_set, heard) if heard else _cue(game, card_set)
    # Beside a question about this turn's cards, an earlier turn's payment would be misread.
    paid = played[-1:] if game.phase is Phase.ASKING else played
    center = [
        center_line(news.latest_payment(paid, card_set)),
        center_line(news.own_news(played, game.board.cards, card_set)),
        *_card(table, card_set),
        center_line(cue),
        *gap,
        *([center_line(card_set.key_row())] if seated and keys_under_the_card(room) else []),
    ]
    top = [
        *seats(game, news.changes(paid), room.width, stack_rows),
        *gap,
        *center_in_width(center, room.width),
        *gap,
    ]
    body = [*top, *panels(game, played, card_set, Size(room.width, room.height - len(top)))]
    against = f"simulated {skill_in_words(table.settings.skill)} opponents"
    detail: Part = faint(f"{against} · limit {exact_seconds(game.limits.answer_ms)}")
    if stage := table.settings.stage:
        detail = f"Stage {stage} · {goal(stage, table.settings.players)}"
    if pauses_in(game.events) > FREE_PAUSES:
        detail = WIN_IS_VOID, BOLD
    return Page("MINDJOB", body, detail, _pile(game, card_set))


def _pile(game: Game, card_set: CardSet) -> Text:
    """The pile's size and, under a rule about pairs, the card that this turn's card falls on."""
    pile = game.board.pile
    under = pile[-1:] if game.phase is Phase.FLIPPING else pile[-2:-1]
    if under and game.rules.invite(e.Shout()):
        return line(
            faint("on "), chip(game.board.cards[under[0]], card_set.palette), f"  pile {len(pile)}"
        )
    return line(f"pile {len(pile)}")


def _card(table: Table, card_set: CardSet) -> Lines:
    game = table.game
    if game.phase is Phase.DUEL:
        return card_set.draw(game.duel.card, CARD_HEIGHT)
    if game.phase is Phase.DUEL_CALLED:
        notes = [
            line(("Challenge!", f"bold {GOLD}")),
            line("One card. The first right answer wins."),
        ]
    elif game.phase is not Phase.FLIPPING:
        return card_set.draw(game.turn.card, CARD_HEIGHT)
    elif game.flipper == PLAYER and not table.plays_itself:
        notes = [line(("Your turn", f"bold {GOOD}")), line(("Enter", KEY), " flips your card")]
        if table.offers_sudden_death:
            notes += [BLANK, line(("Five minutes, and no end?", GOLD)), legend([SUDDEN_DEATH])]
    else:
        notes = [faint(f"{does(game.flipper, 'flip')} next")]
    return center_block(empty_place(card_set.width, CARD_HEIGHT, *notes))


def _heard(game: Game, card_set: CardSet, heard: str) -> Text:
    word = card_set.spoken((game.duel if game.phase is Phase.DUEL else game.turn).card, heard)
    return line(
        ("✗ ", BAD),
        "Heard ",
        (f" {word} ", "bold reverse"),
        "  ",
        (DISPUTE.key, KEY),
        " if you said something else",
    )


def _cue(game: Game, card_set: CardSet) -> Text:
    if game.phase is Phase.OVER:
        return line((f"{does(game.board.winner or 0, 'win')}!", f"bold {GOLD}"))
    if PLAYER not in game.board.standing:
        return faint("You are out. Enter skips to the end.")
    if game.phase is Phase.ASKING:
        return _question(game.asked, of_pile=game.pile_at_stake)
    if game.phase is Phase.DUEL:
        hurry = (": answer first!", BOLD) if PLAYER in game.duel.seats else ""
        return line((" against ".join(map(subject, game.duel.seats)), GOLD), hurry)
    if game.phase is not Phase.OPEN:
        cards = game.slap_bans.cards[PLAYER]
        which = "card" if cards == 1 else f"{cards} cards"
        return line((f"False slap: you cannot slap the next {which}.", BAD)) if cards else BLANK
    turn = game.turn
    if PLAYER in turn.barred and turn.seat != PLAYER:
        return line(_call(game, card_set), ("  (barred for a false slap)", BAD))
    return _call(game, card_set)


def _call(game: Game, card_set: CardSet) -> Text:
    turn, players_card = game.turn, game.turn.seat == PLAYER
    if turn.outcome is None:
        last = line(("Your last card!", GOLD)) if turn.last_card else faint("Your answer?")
        return last if players_card else faint(f"{subject(turn.seat)} is thinking")
    if turn.outcome == "timeout":
        if players_card or game.limits.announces_stalls:
            text = "✗ Too slow!" if players_card else f"{subject(turn.seat)} is stalling. Slap!"
            return line((text, f"bold {BAD}"))
        if not turn.answered_late:
            return faint(f"{subject(turn.seat)} is thinking")
    call = next(
        event for event in reversed(game.events) if isinstance(event, e.Called | e.CalledLate)
    )
    said = calling(turn.seat, card_set.spoken(turn.card, call.answer))
    return line(("✗ ", BAD) if turn.mistaken else ("✓ ", GOOD), said) if players_card else said


def _question(asked: e.Asked, *, of_pile: bool) -> Text:
    cards = count_of(asked.cards, "card")
    if asked.seat != PLAYER:
        about = "a challenge" if asked.question == "challenge" else f"who gets {cards}"
        return faint(f"{subject(asked.seat)} is thinking about {about}")
    if asked.question == "challenge":
        coming = f"The pile ({cards}) is" if of_pile else f"A gift of {cards} is"
        return line((f"{coming} coming.  ", GOLD), legend(replies(asked)))
    give = line((f"Give away {cards}: ", f"bold {GOLD}"), "press a seat's ", ("number", KEY))
    if asked.question == "give":
        return give
    return line(give, ", or ", (RAIN.key, KEY), f" to {RAIN.label}")
