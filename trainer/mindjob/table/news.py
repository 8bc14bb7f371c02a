"""Two lines that stay up at the table: where cards last went, and how the player just did."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from rich.text import Text

from trainer.mindjob.answers import CardSet, reason
from trainer.mindjob.rules import events as e
from trainer.mindjob.rules.cards import Card
from trainer.mindjob.rules.optional import RULES
from trainer.mindjob.rules.record import flip_of
from trainer.mindjob.table.narration import does, off_by
from trainer.seats import PLAYER, named, subject, whose
from trainer.terminal.size import WIDTH
from trainer.ui.text import BAD, BLANK, BOLD, GOLD, GOOD, faint, line
from trainer.ui.words import capital, in_ms

TurnEvents = Sequence[e.Event]
FRESH_TURNS = 3
"""The latest payment is bold during its own turn and the next two. It is faint for as many more."""


def _payments(turn: TurnEvents) -> list[e.Moved]:
    moves = (event for event in turn if isinstance(event, e.Moved))
    return [move for move in moves if move.reason == "slap" or move.reason in RULES]


def changes(played: Sequence[TurnEvents]) -> Counter[int]:
    """How many cards each seat gained by the latest payments, while those are fresh."""
    gained: Counter[int] = Counter()
    for move in next(filter(None, map(_payments, reversed(played[-FRESH_TURNS:]))), []):
        for place, sign in ((move.source, -1), (move.target, 1)):
            if isinstance(place, int):
                gained[place] += sign * len(move.cards)
    return gained


def latest_payment(played: Sequence[TurnEvents], card_set: CardSet) -> Text:
    for age, turn in enumerate(reversed(played[-2 * FRESH_TURNS :])):
        if _payments(turn):
            why, what = payment_in_words(turn, card_set)
            return (
                line((why, f"bold {GOLD}"), (what, BOLD))
                if age < FRESH_TURNS
                else faint(why + what)
            )
    return BLANK


def payment_in_words(turn: TurnEvents, card_set: CardSet) -> tuple[str, str]:
    """Why cards moved, and which went where: as fully as one line allows."""
    moves = _payments(turn)
    rules = [card_set.rule_title(m.reason) for m in moves if m.reason != "slap"]
    flipper, stalled = flip_of(turn).seat, any(isinstance(event, e.Stalled) for event in turn)
    catchers = [
        subject(event.seat)
        for event in turn
        if isinstance(event, e.Slapped) and event.verdict == "hit"
    ]
    fault = f"{whose(flipper)} {'stall' if stalled else 'miss'}"
    full = [*(f"{who} slapped {fault}" for who in catchers), *dict.fromkeys(rules)]
    short = [*(capital(fault) for _ in catchers), *dict.fromkeys(rules)]
    for causes, brief in ((full, False), (full, True), (short, True), (short[:1], True)):
        why, what = f"{' + '.join(causes)}: ", _moves_in_words(moves, brief=brief)
        if len(why + what) <= WIDTH:
            return why, what
    return why, f"{_moves_in_words(moves[-1:], brief=True)}, and more"


def _moves_in_words(moves: Sequence[e.Moved], *, brief: bool) -> str:
    """Which cards went where. The moves of a levy, or of a rain, are told as one."""
    parts = []
    for _, alike in groupby(moves, key=lambda move: (move.reason, move.source == "pile")):
        first, *more = together = list(alike)
        count = sum(len(move.cards) for move in together)
        source = (
            "the others" if any(m.source != first.source for m in more) else _place(first.source)
        )
        target = (
            "the others" if any(m.target != first.target for m in more) else _place(first.target)
        )
        if first.target == "aside":
            parts.append(f"{source} {'are' if first.source == PLAYER else 'is'} out")
        elif brief:
            parts.append(f"{source} {count} → {target}".replace("the ", ""))
        else:
            parts.append(f"{count} from {source} → {target}")
    return ", ".join(parts)


def _place(place: e.Location) -> str:
    return named(place) if isinstance(place, int) else f"the {place}"


def own_news(played: Sequence[TurnEvents], cards: Sequence[Card], card_set: CardSet) -> Text:
    """What came of the player's latest slap, miss or challenge, until two more cards are up.

    It fades with the next card, so as not to be taken for a verdict on that one.
    """
    for age, turn in enumerate(reversed(played[-FRESH_TURNS:])):
        for event in reversed(turn):
            if news := _of_the_player(event, turn, cards[flip_of(turn).card], card_set):
                return faint(news.plain) if age else news
        if flip_of(turn).seat == PLAYER:
            break
    return BLANK


def _of_the_player(event: e.Event, turn: TurnEvents, card: Card, card_set: CardSet) -> Text | None:
    flip = flip_of(turn)
    right = card_set.spoken(card, flip.right.expected)
    match event:
        case e.DuelEnded(winner=winner):
            return line((f"{does(winner, 'win')} the challenge.", GOLD))
        case _ if getattr(event, "seat", None) != PLAYER:
            return None
        case e.Called(outcome="wrong" | "early") | e.Stalled():
            why = reason(card, flip.right.rule).partition(";")[0]
            news = line((f"✗ On your turn, the answer was {right}", BAD), faint(f" ({why})"))
            return (
                news
                if news.cell_len <= WIDTH
                else line((f"✗ On your turn, the answer was {right}", BAD))
            )
        case e.Slapped(verdict="hit", rt_ms=rt_ms):
            return line(
                ("✓ Your slap was first", GOOD), faint(f"  {in_ms(rt_ms)}" if rt_ms else "")
            )
        case e.Slapped(verdict="false"):
            return line((f"✗ False slap: {whose(flip.seat)} {right} was right.", BAD))
        case e.Slapped(verdict="early", early_ms=early_ms):
            return line((f"✗ Your slap was {off_by(early_ms or 0)} too early.", BAD))
        case e.SlappedTooLate(late_ms=late_ms):
            return line((f"Your slap was {off_by(late_ms)} too late.", GOLD))
        case e.Outslapped(behind_ms=behind_ms):
            return line((f"Your slap lost the race, by {off_by(behind_ms)}.", GOLD))
        case e.Voided(misheard="unclear"):
            return line(("That was not recognized, so the card goes back. Flip again.", GOLD))
    return None
