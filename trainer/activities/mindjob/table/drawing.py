"""The MINDJOB table: the seats, the card, the call, and what has just happened."""

from functools import lru_cache

from rich.text import Text

from trainer.activities.mindjob.answers import CardSet, skill_in_words
from trainer.activities.mindjob.cards import chip
from trainer.activities.mindjob.narration import calling, does, story
from trainer.activities.mindjob.rules import rules_in_play
from trainer.activities.mindjob.speaking.words import DISPUTE
from trainer.activities.mindjob.table_keys import RAIN, replies
from trainer.games.mindjob import events as e
from trainer.games.mindjob.game import Game, Phase
from trainer.games.mindjob.record import turns
from trainer.games.mindjob.rules_in_play import RulesInPlay
from trainer.games.mindjob.table import Table
from trainer.seats import PLAYER, subject
from trainer.terminal.size import WIDTH, Size
from trainer.ui.bindings import legend
from trainer.ui.cards import empty_place, side_by_side
from trainer.ui.layout import boxed, centered, middle, widest
from trainer.ui.page import Page, indented, with_foot
from trainer.ui.text import ACCENT, BAD, BLANK, BOLD, GOLD, GOOD, KEY, Lines, faint, line, padded
from trainer.ui.words import count_of

CARD_HEIGHT = 9
RECENT_EVENTS = 400
PANEL_WIDTHS = range(32, 52)
"""What the list of rules beside the table needs, and the most that it takes."""


def keys_under_the_card(room: Size) -> bool:
    """In a tall window the foot is too far from the card."""
    return room.height >= 2 * (CARD_HEIGHT + 3)


def page(table: Table, card_set: CardSet, room: Size, heard: str | None = None) -> Page:
    """`heard` is a spoken answer that can still be disputed."""
    game, skill, seated = table.game, table.settings.skill, not table.plays_itself
    cue = _heard(game, card_set, heard) if heard else _cue(game, card_set)
    top = [*_seats(game), *_card(game, card_set, seated=seated), centered(cue)]
    if seated and keys_under_the_card(room):
        top = [BLANK, *top, BLANK, centered(card_set.key_row()), BLANK]
    rows = room.height - len(top)
    stories = _stories(game, card_set, rows)
    panel = _rules_panel(game.rules, card_set, room)
    rules = [] if panel else _rules_row(game.rules, card_set)
    if stories and len(stories[0]) > rows - len(rules):  # what has just happened matters more
        rules = []
    body = [*top, *with_foot(_log(stories, rows - len(rules)), rules, rows)]
    if panel:
        margin = [line(" " * ((room.width - WIDTH - widest(panel) - 2) // 2))]
        body = side_by_side(margin, [padded(row, WIDTH + 2) for row in body], panel, gap=0)
    else:
        body = indented(body, room.width)
    return Page(
        "MINDJOB",
        body,
        faint(f"simulated {skill_in_words(skill)} opponents"),
        _pile(game, card_set),
    )


def _rules_row(rules: RulesInPlay, card_set: CardSet) -> Lines:
    """One row at most: the log needs the rest."""
    told = rules_in_play(rules, card_set, rows=1)
    count = f"{len(list(rules))} optional rules are on. Esc, then ?, explains them."
    return told if len(told) <= 1 else [faint(count)]


def _rules_panel(rules: RulesInPlay, card_set: CardSet, room: Size) -> Lines:
    width = min(room.width - WIDTH - 2, PANEL_WIDTHS[-1])
    told = tuple((card_set.rule_title(rule.id), card_set.rule_summary(rule.id)) for rule in rules)
    return _panel(told, Size(width, room.height)) if told and width in PANEL_WIDTHS else []


@lru_cache(maxsize=1)
def _panel(rules: tuple[tuple[str, str], ...], size: Size) -> Lines:
    """With what each rule does, if there is room for that."""
    explained = [line((title, GOLD), " ", faint(summary)) for title, summary in rules]
    lines = boxed("Rules in play", explained, size.width)
    if len(lines) > size.height:
        lines = boxed("Rules in play", [line((title, GOLD)) for title, _ in rules], size.width)
    return lines


def _stories(game: Game, card_set: CardSet, rows: int) -> list[Lines]:
    """Enough of the latest turns to fill these rows, newest first."""
    stories: list[Lines] = []
    played = turns(game.events[-RECENT_EVENTS:])
    # A call that stood may be called during the next turn, and is not given away until that ends.
    secret = game.rules.invite(e.Check()) and game.phase is not Phase.OVER
    untold = (2 if game.phase is Phase.OPEN else 1) if secret else 0
    for age, turn in enumerate(reversed(played)):
        if sum(map(len, stories)) >= rows:
            break
        if told := story(turn, game.board.cards, card_set, secret=age < untold):
            stories.append(told)
    return stories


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


def _card(game: Game, card_set: CardSet, *, seated: bool) -> Lines:
    if game.phase is Phase.DUEL:
        return card_set.draw(game.duel.card, CARD_HEIGHT)
    if game.phase is Phase.DUEL_CALLED:
        notes = [
            line(("Challenge!", f"bold {GOLD}")),
            line("One card. The first right answer wins."),
        ]
    elif game.phase is not Phase.FLIPPING:
        return card_set.draw(game.turn.card, CARD_HEIGHT)
    elif game.flipper == PLAYER and seated:
        notes = [line(("Your turn", f"bold {GOOD}")), line(("Enter", KEY), " flips your card")]
    else:
        notes = [faint(f"{does(game.flipper, 'flip')} next")]
    return middle(empty_place(card_set.width, CARD_HEIGHT, *notes))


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
        return line((f"You cannot slap the next {which}.", BAD)) if cards else BLANK
    turn = game.turn
    if PLAYER in turn.barred and turn.seat != PLAYER:
        return line(_call(game, card_set), ("  (you cannot slap this card)", BAD))
    return _call(game, card_set)


def _call(game: Game, card_set: CardSet) -> Text:
    turn, own = game.turn, game.turn.seat == PLAYER
    if turn.outcome is None:
        last = line(("Your last card!", GOLD)) if turn.last_card else faint("Your answer?")
        return last if own else faint(f"{subject(turn.seat)} is thinking")
    if turn.outcome == "timeout":
        if own or game.limits.announces_stalls:
            text = "✗ Too slow!" if own else f"{subject(turn.seat)} is stalling. Slap!"
            return line((text, f"bold {BAD}"))
        if not turn.answered_late:
            return faint(f"{subject(turn.seat)} is thinking")
    call = next(x for x in reversed(game.events) if isinstance(x, e.Called | e.CalledLate))
    said = calling(turn.seat, card_set.spoken(turn.card, call.answer))
    return line(("✗ ", BAD) if turn.mistaken else ("✓ ", GOOD), said) if own else said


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


def _log(stories: list[Lines], rows: int) -> Lines:
    """As many turns as fit whole, and at least the start of the newest."""
    lines: Lines = []
    for told in stories:
        if not lines and len(told) > rows:
            return [
                *told[: rows - 1],
                faint(f"  and {len(told) - rows + 1} more lines, in the review"),
            ]
        if len(lines) + len(told) > rows:
            break
        lines += told
    return lines
