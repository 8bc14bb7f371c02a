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
    """How many cards the mistake cost."""
    kind: Mistake


class Account(NamedTuple):
    """How many cards the player took for each reason, and how many each seat gave away."""

    misses: list[Miss]
    for_false_slaps: int
    from_others: int
    shed: Counter[int]
    """How many cards each seat gave away."""
    knocked_out: Mistake | None
    """The kind of mistake that put the player out of the game, if one did."""


def account_of(session: TableSession) -> Account:
    misses: list[Miss] = []
    for_false_slaps = from_others = 0
    shed: Counter[int] = Counter()
    knocked_out = None
    for turn in turns(session.events):
        taken = gifts = 0
        for move in turn:
            if not isinstance(move, e.Moved) or move.reason == "pause":
                continue
            if move.target == PLAYER:
                taken += len(move.cards)
                if move.reason in GIFTS and move.source != "pile":
                    gifts += len(move.cards)
            if isinstance(move.source, int) and move.reason in GIFTS:
                shed[move.source] += len(move.cards)
        how = _how_the_player_erred(turn, session.cards[flip_of(turn).card])
        if any(type(event) is e.KnockedOut and event.seat == PLAYER for event in turn):
            knocked_out = how
        elif how and taken:
            misses.append(Miss(taken, how))
        elif any(map(_is_players_false_slap, turn)):
            for_false_slaps += taken - gifts
            from_others += gifts
        else:
            from_others += taken
    return Account(misses, for_false_slaps, from_others, shed, knocked_out)


def _is_players_false_slap(event: e.Event) -> bool:
    if not isinstance(event, e.Slapped):
        return False
    return event.seat == PLAYER and event.verdict in ("false", "early")


def _how_the_player_erred(turn: list[e.Event], card: Card) -> Mistake | None:
    """Return the kind of the player's mistake. It is None for a right call or another's turn."""
    flip = flip_of(turn)
    if flip.seat != PLAYER:
        return None
    for event in turn:
        if isinstance(event, e.Stalled):
            return Mistake.STALLS
        if isinstance(event, e.Called) and event.outcome != "correct":
            return Mistake.ON_AN_F_BOMB if card.role == "f-bomb" else Mistake(flip.right.rule)
    return None


def why(session: TableSession) -> str:
    """Say why the game ended as it did, in one sentence about whatever moved the most cards."""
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
        if shed:
            return f"You gave away {count_of(shed, 'card')}{cost}."
        return f"You played out your cards{cost}."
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
