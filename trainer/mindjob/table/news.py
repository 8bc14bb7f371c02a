"""The news of what has just happened at the table: a headline, and a line on what it cost.

Whether a call was right is never told while the call can still be slapped or checked.
"""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct
from rich.cells import cell_len

from trainer.mindjob.answers import CardSet, reason
from trainer.mindjob.rules import events as e
from trainer.mindjob.rules.game import Game, Phase
from trainer.mindjob.rules.optional import RULES
from trainer.mindjob.rules.record import flip_of, turns
from trainer.mindjob.table.narration import deed_in_words, does, off_by, payments_in_words
from trainer.seats import PLAYER, Names, named, subject, whose
from trainer.ui.words import capital, count_of, in_ms

RECENT_EVENTS = 400
TURNS_TOLD = 3
"""News stays up during its own turn and the next two, unless later news replaces it."""
WIDEST = 74
RIGHT, WRONG = "✓", "✗"


class Told(Struct, frozen=True):
    """The news of one turn. Its headline begins with a mark if the player did well or badly."""

    headline: str = ""
    detail: str = ""
    fresh: bool = False
    """Whether the news is about the latest card."""
    is_a_correction: bool = False
    """This is True if the news is that the player made a mistake and nobody caught it."""


class PlayedTurn:
    """What happened on one card, as far as the table may know it."""

    def __init__(
        self, events: Sequence[e.Event], game: Game, *, can_be_slapped: bool, can_be_checked: bool
    ) -> None:
        self.events = events
        self.can_be_slapped = can_be_slapped
        self.settled = not (can_be_slapped or can_be_checked)
        """Whether the call can no longer be slapped or checked, and so may be ruled on."""
        flip = flip_of(events)
        self.seat, self.right, self.card = flip.seat, flip.right, game.board.cards[flip.card]
        self.call = next((x for x in events if isinstance(x, e.Called)), None)
        self.slaps = [x for x in events if isinstance(x, e.Slapped) and x.verdict != "own"]
        self.hit = next((slap for slap in self.slaps if slap.verdict == "hit"), None)
        self.stands = any(isinstance(x, e.Closed) and x.stands for x in events)
        moves = (x for x in events if isinstance(x, e.Moved))
        self.payments = [x for x in moves if x.reason == "slap" or x.reason in RULES]

    @property
    def got_away(self) -> bool:
        """Whether the turn was a mistake that nobody caught, and that nobody can catch any more."""
        return self.settled and self.stands

    def fault(self, card_set: CardSet) -> str:
        """Name the turn's mistake: the wrong answer, a stall or a guess."""
        if self.call is None:
            return "a stall"
        if self.call.outcome == "early":
            return "a guess"
        return card_set.spoken(self.card, self.call.answer)

    def gains(self) -> Counter[int]:
        """Return how many cards each seat took, less those that it gave away."""
        gained: Counter[int] = Counter()
        for move in self.payments:
            if isinstance(move.source, int):
                gained[move.source] -= len(move.cards)
            if isinstance(move.target, int):
                gained[move.target] += len(move.cards)
        return gained


def latest_turns(game: Game) -> list[PlayedTurn]:
    """Return the last few turns, the latest first."""
    can_be_checked = game.rules.invite(e.Check()) and game.phase is not Phase.OVER
    found = []
    latest = turns(game.events[-RECENT_EVENTS:])[-TURNS_TOLD:]
    for age, events in enumerate(reversed(latest)):
        closed = any(isinstance(event, e.Closed) for event in events)
        can_be_slapped = not closed or (age == 1 and game.card_before_is_open)
        found.append(
            PlayedTurn(events, game, can_be_slapped=can_be_slapped, can_be_checked=can_be_checked)
        )
        if closed:
            can_be_checked = False
    return found


def uncaught_mistake(game: Game, played: Sequence[PlayedTurn]) -> PlayedTurn | None:
    """Return the player's latest turn if it was a mistake that they have got away with.

    At a large table that turn is older than those in `played`, and so it is settled.
    """
    own = next((turn for turn in played if turn.seat == PLAYER), None)
    if own is None:
        for events in reversed(turns(game.events[-RECENT_EVENTS:])):
            if flip_of(events).seat == PLAYER:
                own = PlayedTurn(events, game, can_be_slapped=False, can_be_checked=False)
                break
    return own if own and own.got_away else None


def tell(played: Sequence[PlayedTurn], card_set: CardSet, names: Names) -> Told:
    """Return the news of the latest turn about which there is anything to tell."""
    for age, turn in enumerate(played):
        headline = _headline(turn, card_set, names)
        fresh = age == 0
        if turn.got_away and not headline:
            return _got_away(turn, card_set, names, fresh=fresh)
        if headline or turn.payments:
            return Told(headline, _detail(turn, card_set, names, fresh=fresh), fresh)
        if turn.seat == PLAYER:  # The player flips at their own pace, and has read what was there.
            break
    return Told()


def _headline(turn: PlayedTurn, card_set: CardSet, names: Names) -> str:
    right = card_set.spoken(turn.card, turn.right.expected)
    for event in reversed(turn.events):
        if isinstance(event, e.DuelEnded):
            return _duel(event, turn, card_set, names)
        if isinstance(event, e.Voided):
            return deed_in_words(event, card_set, names) or ""
    if turn.hit:
        return _good_slap(turn, turn.hit, right, names)
    own_slap = _players_slap(turn, right, names)
    if own_slap:
        return own_slap
    for event in reversed(turn.events):
        if _is_worth_telling(event, turn):
            if isinstance(event, e.Gestured):
                return f"{subject(event.seat, names)} fidgeted before answering."
            return deed_in_words(event, card_set, names) or ""
    return ""


def _got_away(turn: PlayedTurn, card_set: CardSet, names: Names, *, fresh: bool) -> Told:
    """Return the news of a mistake that nobody caught.

    If the mistake was the player's, the headline says "Your card", because another seat's card may
    be on the table by then.
    """
    got_away = f"{subject(turn.seat, names)} got away with {turn.fault(card_set)}."
    right = card_set.spoken(turn.card, turn.right.expected)
    detail = _detail(turn, card_set, names, fresh=fresh)
    if turn.seat == PLAYER:
        headline = _fitted(f"{WRONG} {got_away}", f"Your card was {right}.")
        return Told(headline, detail, fresh, is_a_correction=True)
    return Told(_fitted(got_away, f"It was {right}."), detail, fresh)


def _is_worth_telling(event: e.Event, turn: PlayedTurn) -> bool:
    """Return whether an event makes a headline.

    An event that would give a mistake away, such as a blurt, is told only once it has cost cards.
    """
    match event:
        case e.Slapped(verdict="own") | e.Blurted() | e.Pointed():
            return bool(turn.payments)
        case e.Shouted():
            return event is next(x for x in turn.events if isinstance(x, e.Shouted))
        case e.Gestured():
            return event.seat != PLAYER or bool(turn.payments)
    return isinstance(event, e.Slapped | e.Checked)


def _good_slap(turn: PlayedTurn, slap: e.Slapped, right: str, names: Names) -> str:
    caught = f"SLAP! {subject(slap.seat, names)} caught {named(turn.seat, names)}"
    if turn.call is None:
        caught += " stalling"
    elif turn.call.outcome == "early":
        caught += " guessing"
    answer = f"It was {right}."
    if slap.seat == PLAYER:
        speed = f" in {in_ms(slap.rt_ms)}" if slap.rt_ms else ""
        return _fitted(f"{RIGHT} {caught}{speed}.", answer)
    if turn.seat == PLAYER:
        return _fitted(f"{WRONG} {caught}.", answer)
    for event in turn.events:
        if isinstance(event, e.Outslapped) and event.seat == PLAYER:
            return _fitted(f"{caught}, {off_by(event.behind_ms)} before you.", answer)
    return _fitted(f"{caught}.", answer)


def _players_slap(turn: PlayedTurn, right: str, names: Names) -> str:
    """Say why a slap of the player's won nothing, or return "" if there was no such slap."""
    for event in turn.events:
        match event:
            case e.Slapped(_, seat, "false") if seat == PLAYER:
                return _fitted(
                    f"{WRONG} False slap:", f"{whose(turn.seat, names)} {right} was right."
                )
            case e.Slapped(_, seat, "early", early_ms=early_ms) if seat == PLAYER:
                return f"{WRONG} Your slap was {off_by(early_ms or 0)} too early."
            case e.SlappedTooLate(_, seat, late_ms) if seat == PLAYER:
                return f"Your slap was {off_by(late_ms)} too late."
    return ""


def _duel(end: e.DuelEnded, turn: PlayedTurn, card_set: CardSet, names: Names) -> str:
    before = turn.events[: turn.events.index(end)]
    duel = next(event for event in reversed(before) if isinstance(event, e.DuelBegan))
    won = f"{does(end.winner, 'win', names)} the challenge."
    if PLAYER in duel.seats:
        won = f"{RIGHT if end.winner == PLAYER else WRONG} {won}"
    return _fitted(won, f"It was {card_set.spoken(duel.card, duel.right.expected)}.")


def _detail(turn: PlayedTurn, card_set: CardSet, names: Names, *, fresh: bool) -> str:
    """Say which cards went where. If none moved, give the rule that a settled mistake broke.

    The rule is left out under a later card, since it would be taken for the rule of that card.
    """
    if not turn.payments:
        if fresh and (turn.hit or turn.got_away):
            return rule_behind(turn)
        return ""
    sentences = payments_in_words(turn.events, card_set, names)
    for move in turn.payments:
        if move.target == "aside" and isinstance(move.source, int):
            verb = "are" if move.source == PLAYER else "is"
            rule = card_set.rule_title(move.reason)
            sentences.append(f"{rule}: {subject(move.source, names)} {verb} out.")
    whole = " ".join(sentences)
    if cell_len(whole) <= WIDEST:
        return whole
    # The seats show what each gained, so it is enough to name the rules and the worst loss.
    [(loser, cards)] = turn.gains().most_common(1)
    loss = f"{does(loser, 'take', names)} {count_of(cards, 'card')}."
    rules = [card_set.rule_title(x.reason) for x in turn.payments if x.reason in RULES]
    titles = list(dict.fromkeys(rules))
    while titles and cell_len(f"{', '.join(titles)}: {loss}") > WIDEST:
        titles.pop()
    return f"{', '.join(titles)}: {loss}" if titles else loss


def as_earlier(headline: str) -> str:
    """Mark a headline as old, so that its answer is not taken for that of the card on the table."""
    marked = f"Earlier: {headline}"
    return marked if cell_len(marked) <= WIDEST else headline


def rule_behind(turn: PlayedTurn) -> str:
    return f"{capital(reason(turn.card, turn.right.rule))}."


def _fitted(start: str, end: str) -> str:
    """Join two parts of a headline, or return only the first if a long word leaves no room."""
    whole = f"{start} {end}"
    return whole if cell_len(whole) <= WIDEST else start.rstrip(":")
