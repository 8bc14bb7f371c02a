"""Why a table game was won or lost, read off its events."""

from collections import Counter
from typing import NamedTuple

from trainer.mindjob.mistakes import Mistake, name_of
from trainer.mindjob.rules import events as e
from trainer.mindjob.rules.cards import Card
from trainer.mindjob.rules.company import seat_names
from trainer.mindjob.rules.record import flip_of, turns
from trainer.mindjob.sessions import TableSession
from trainer.seats import PLAYER
from trainer.ui.words import capital, count_of, spelled

GIFTS = ("slap", "crossing-swords", "clam-jammed", "make-it-rain")
"""The reasons for which a seat gives cards away by its own doing."""


class Miss(NamedTuple):
    """A mistake of the player's that was caught."""

    cards: int
    kind: Mistake


class Account(NamedTuple):
    """Where the cards came from that the player took, and who shed how many."""

    misses: list[Miss]
    for_false_slaps: int
    from_others: int
    shed: Counter[int]
    """By seat: the cards that it gave away."""
    knocked_out: Mistake | None


def account_of(session: TableSession) -> Account:
    misses, for_false_slaps, from_others, shed, knocked_out = [], 0, 0, Counter[int](), None
    for turn in turns(session.events):
        moves = [m for m in turn if isinstance(m, e.Moved) and m.reason != "pause"]
        taken = sum(len(move.cards) for move in moves if move.target == PLAYER)
        gifts = sum(
            len(m.cards)
            for m in moves
            if m.target == PLAYER and m.reason in GIFTS and m.source != "pile"
        )
        for move in moves:
            if isinstance(move.source, int) and move.reason in GIFTS:
                shed[move.source] += len(move.cards)
        how = _how_the_player_erred(turn, session.cards[flip_of(turn).card])
        if any(type(event) is e.KnockedOut and event.seat == PLAYER for event in turn):
            knocked_out = how
        elif how and taken:
            misses.append(Miss(taken, how))
        elif any(
            isinstance(event, e.Slapped)
            and event.seat == PLAYER
            and event.verdict in ("false", "early")
            for event in turn
        ):
            for_false_slaps += taken - gifts
            from_others += gifts
        else:
            from_others += taken
    return Account(misses, for_false_slaps, from_others, shed, knocked_out)


def _how_the_player_erred(turn: list[e.Event], card: Card) -> Mistake | None:
    flip = flip_of(turn)
    for event in turn if flip.seat == PLAYER else ():
        if isinstance(event, e.Stalled):
            return Mistake.STALLS
        if isinstance(event, e.Called) and event.outcome != "correct":
            return Mistake.ON_AN_F_BOMB if card.role == "f-bomb" else Mistake(flip.right.rule)
    return None


def why(session: TableSession) -> str:
    """Why the game ended as it did, in one sentence about whatever moved the most cards."""
    if session.result == "unfinished" or not session.events:
        return ""
    account = account_of(session)
    for_misses, shed = sum(miss.cards for miss in account.misses), account.shed[PLAYER]
    if account.knocked_out:
        return f"One miss, {name_of(account.knocked_out)}, put you out."
    if session.result == "won":
        cost = f", and misses cost you {for_misses}" if for_misses else ""
        if any(type(event) is e.KnockedOut for event in session.events):
            return "You kept your nerve while others were put out."
        return (
            f"You gave away {count_of(shed, 'card')}{cost}."
            if shed
            else f"You played out your cards{cost}."
        )
    most = max(for_misses, account.for_false_slaps, account.from_others)
    if most and most == for_misses:
        return _of_misses(account.misses)
    if most and most == account.for_false_slaps:
        return f"Slaps that were false or early cost you {count_of(most, 'card')}."
    if most > shed:
        handed = count_of(most, "card")
        return f"The others handed you {handed}, and you gave away {shed or 'none'}."
    winner = next(event.seat for event in session.events if isinstance(event, e.Won))
    name, theirs = seat_names(session.settings)[winner], account.shed[winner]
    if theirs > shed:
        return f"{name} gave away {count_of(theirs, 'card')}, and you {shed or 'none'}."
    return f"You did little wrong: {name} just ran out of cards first."


def _of_misses(misses: list[Miss]) -> str:
    cards, worst = count_of(sum(miss.cards for miss in misses), "card"), max(misses)
    how = name_of(worst.kind)
    if len(misses) == 1:
        return f"One miss, {how}, cost you {cards}."
    how_many = capital(spelled(len(misses)))
    return f"{how_many} misses cost you {cards}. The worst, {how}, cost {worst.cards}."
