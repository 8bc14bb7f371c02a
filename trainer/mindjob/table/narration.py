"""What happened at the MINDJOB table and why, in sentences that a newcomer can follow."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, takewhile

from rich.text import Text

from trainer.mindjob.answers import CardSet, reason
from trainer.mindjob.cards import chip
from trainer.mindjob.rules import events as e
from trainer.mindjob.rules.cards import Answer, Card
from trainer.mindjob.rules.record import flip_of
from trainer.seats import NAMES, PLAYER, Names, named, subject
from trainer.terminal.size import WIDTH
from trainer.ui.layout import wrap_wide_lines
from trainer.ui.text import BAD, GOLD, GOOD, Part, faint, line, pack_into_lines
from trainer.ui.words import count_of, in_ms, listed

SLAPS = {
    "hit": "slapped it first",
    "false": "slapped a right answer",
    "early": "slapped before the answer",
}


def does(seat: int, verb: str, names: Names) -> str:
    return f"{subject(seat, names)} {verb}{'' if seat == PLAYER else 's'}"


def off_by(ms: float) -> str:
    """How far a slap missed its time, in words. It is never rounded down to zero."""
    return f"{max(ms, 10) / 1000:.2f} s"


def calling(seat: int, word: str) -> Text:
    """A call in a lesson or in the slap drill, where the cast sits in its usual order."""
    return line(f"{does(seat, 'say', NAMES)} ", (f" {word} ", "bold reverse"))


def story(
    turn: Sequence[e.Event],
    cards: Sequence[Card],
    card_set: CardSet,
    names: Names,
    width: int = WIDTH,
) -> list[Text]:
    """The lines that tell one turn in the review of a game."""
    flip = flip_of(turn)
    card, who = cards[flip.card], subject(flip.seat, names)
    face = line(chip(card, card_set.palette), " ")
    decided = next((event for event in turn if isinstance(event, e.Called | e.Stalled)), None)
    closed = any(isinstance(event, e.Closed | e.Voided) for event in turn)
    lines = []
    if closed and decided:
        parts = _call(decided, who, card, face, flip.right, card_set)
        first, *rest = pack_into_lines(parts, " ", width)
        lines = [first, *(line("  ", row) for row in rest)]
    elif closed:
        what = "gave no answer"
        if any(isinstance(event, e.Gestured) for event in turn):
            what = "fidgeted before answering"
        elif void := next((event for event in turn if isinstance(event, e.Voided)), None):
            what = "gave a void answer" if void.misheard else "had just flipped this"
        lines = [line(faint("– "), face, f"{who} {what}.")]
    return wrap_wide_lines(lines, width) + _indented(_sentences(turn, card_set, names), width)


def payments_in_words(turn: Sequence[e.Event], card_set: CardSet, names: Names) -> list[str]:
    """A sentence for each payment of a turn."""
    moves = (event for event in turn if isinstance(event, e.Moved))
    payments = (list(alike) for _, alike in groupby(moves, key=_payment_key))
    return [text for payment in payments if (text := _moves(payment, turn, card_set, names))]


def _indented(sentences: Iterable[Part], width: int) -> list[Text]:
    packed = pack_into_lines(sentences, " ", width - 2)
    return [line("  ", row) for row in wrap_wide_lines(packed, width - 2)]


def _sentences(turn: Sequence[e.Event], card_set: CardSet, names: Names) -> Iterator[Part]:
    """A sentence for each deed, and one for each payment, however many moves it took."""
    parts = [list(events) for _, events in groupby(turn, key=_payment_key)]
    said_once = set()
    for at, events in enumerate(parts):
        moves = [event for event in events if isinstance(event, e.Moved)]
        if moves and (text := _moves(moves, turn, card_set, names)):
            yield text
        for event in events:
            if isinstance(event, e.DuelEnded):
                yield from _duel(event, turn, parts[at + 1 :], card_set, names)
            elif isinstance(event, e.Closed) and event.stands:
                tried = any(isinstance(deed, e.Slapped | e.SlappedTooLate) for deed in turn)
                why = "No slap counted" if tried else "Nobody slapped it"
                yield f"{why}, so the mistake stands."
            elif (text := deed_in_words(event, card_set, names)) and text not in said_once:
                yield text
                if isinstance(event, e.Blurted | e.Pointed):  # a key can be hammered
                    said_once.add(text)


def _payment_key(event: e.Event) -> object:
    """A key that groups the moves of one payment, and leaves every other event by itself."""
    return (event.reason, event.source == "pile") if isinstance(event, e.Moved) else id(event)


def _duel(
    end: e.DuelEnded,
    turn: Sequence[e.Event],
    later: list[list[e.Event]],
    card_set: CardSet,
    names: Names,
) -> Iterator[Part]:
    before = list(takewhile(lambda event: event is not end, turn))[::-1]
    duel = next((event for event in before if isinstance(event, e.DuelBegan)), None)
    asked = next((event for event in before if isinstance(event, e.Asked)), None)
    if duel is None or asked is None:
        return
    answer = card_set.spoken(duel.card, duel.right.expected)
    if end.by is None or end.answer is None:
        race = "Nobody answered"
    elif end.by == end.winner:
        race = f"{subject(end.by, names)} said it first"
    else:
        race = f"{subject(end.by, names)} said {card_set.spoken(duel.card, end.answer)}"
    yield line(chip(duel.card, card_set.palette), (f" The answer was {answer}. {race}.", GOLD))
    yield f"{does(end.winner, 'win', names)} the challenge.", GOLD
    challenger, defender = duel.seats
    match later:
        case [[e.Moved(source="pile", target=target), *_], *_] if target == defender:
            pass
        case _ if end.winner == challenger:
            yield f"{does(defender, 'keep', names)} the {count_of(asked.cards, 'card')}."


def _call(
    event: e.Called | e.Stalled, who: str, card: Card, face: Text, right: Answer, card_set: CardSet
) -> Iterator[Text]:
    if isinstance(event, e.Stalled):
        what = "took too long"
    else:
        what = f"said {card_set.spoken(card, event.answer)}"
        if event.outcome == "correct":
            yield line(("✓ ", GOOD), face, f"{who} {what}.")
            return
        if event.outcome == "early":
            what += " too soon to have seen it"
    answer = line("It was ", (card_set.spoken(card, right.expected), "bold"))
    headline, why = line(("✗ ", BAD), face, f"{who} {what}."), reason(card, right.rule)
    yield from (headline, answer, faint(f"({why})"))


def deed_in_words(event: e.Event, card_set: CardSet, names: Names) -> str | None:
    match event:
        case e.Slapped(_, seat, "own"):
            return f"{subject(seat, names)} gave the mistake away by slapping it."
        case e.Slapped(_, seat, "early", early_ms=early_ms) if early_ms is not None:
            return f"{subject(seat, names)} slapped {off_by(early_ms)} too early."
        case e.Slapped(_, seat, verdict, rt_ms):
            speed = f", in {in_ms(rt_ms)}" if verdict == "hit" and seat == PLAYER and rt_ms else ""
            return f"{subject(seat, names)} {SLAPS[verdict]}{speed}."
        case e.Outslapped(_, seat, behind_ms):
            return f"{subject(seat, names)} slapped {off_by(behind_ms)} later."
        case e.SlappedTooLate(_, seat, late_ms):
            return f"{subject(seat, names)} slapped {off_by(late_ms)} too late."
        case e.Pointed(_, seat, at):
            return f"{subject(seat, names)} pointed at {named(at, names)}."
        case e.Shouted(_, seat):
            return f"{subject(seat, names)} shouted."
        case e.Checked(_, seat, rightly):
            ruling = "wrong" if rightly else "fine"
            return f"{subject(seat, names)} called the card before: it was {ruling}."
        case e.Blurted(_, seat):
            return f"{subject(seat, names)} blurted out a second answer."
        case e.Voided(misheard="unclear"):
            return "That was not recognized, so the card goes back. Flip again."
        case e.Voided(misheard="disputed"):
            return "You disputed what was heard, so the card goes back."
        case e.Voided():
            return "The pause took that card away."
        case e.DuelCalled(_, seat, defender):
            return f"{does(seat, 'challenge', names)} {named(defender, names)}."
        case e.KnockedOut(_, seat):
            return f"{subject(seat, names)} {'are' if seat == PLAYER else 'is'} out of the game."
        case e.RuleAdded(_, rule):
            return f"{card_set.rule_title(rule)} is now in play."
        case e.Won(_, seat):
            return f"{does(seat, 'win', names)} the game!"
    return None


def _moves(
    moves: list[e.Moved], turn: Sequence[e.Event], card_set: CardSet, names: Names
) -> str | None:
    """The sentence for one payment. It is read off the moves, so it is true under any rule."""
    first = moves[0]
    if not isinstance(first.target, int) or first.reason == "pause":
        return None
    rule = "" if first.reason == "slap" else f"{card_set.rule_title(first.reason)}: "
    if not isinstance(first.source, int):
        answered = any(isinstance(event, e.Called | e.Stalled) for event in turn)
        flip = flip_of(turn)
        back = not answered and (first.target, first.cards) == (flip.seat, (flip.card,))
        what = "the card back" if back else f"the pile ({count_of(len(first.cards), 'card')})"
        return f"{rule}{does(first.target, 'take', names)} {what}."
    givers = [named(move.source, names) for move in moves if isinstance(move.source, int)]
    if len(set(givers)) > 1:
        cards = count_of(len(first.cards), "card")
        return f"{rule}{does(first.target, 'take', names)} {cards} each from {listed(givers)}."
    gifts = [f"{count_of(len(first.cards), 'card')} to {named(first.target, names)}"]
    gifts += [
        f"{len(m.cards)} to {named(m.target, names)}"
        for m in moves[1:]
        if isinstance(m.target, int)
    ]
    return f"{rule}{does(first.source, 'give', names)} {listed(gifts)}."
