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
    """Return a seat with a verb that agrees with it, such as "You take" or "Bolt takes"."""
    ending = "" if seat == PLAYER else "s"
    return f"{subject(seat, names)} {verb}{ending}"


def off_by(ms: float) -> str:
    """Say by how much a slap missed its time, such as "0.12 s". It is never rounded to zero."""
    return f"{max(ms, 10) / 1000:.2f} s"


def calling(seat: int, word: str) -> Text:
    """Return the line that says which robot called this word in the slap drill."""
    return line(f"{does(seat, 'say', NAMES)} ", (f" {word} ", "bold reverse"))


def story(
    turn: Sequence[e.Event],
    cards: Sequence[Card],
    card_set: CardSet,
    names: Names,
    width: int = WIDTH,
) -> list[Text]:
    """Return the lines that tell one turn in the review of a game."""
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
        lines = [line(faint("– "), face, f"{who} {_why_no_call(turn)}.")]
    return wrap_wide_lines(lines, width) + _indented(_sentences(turn, card_set, names), width)


def _why_no_call(turn: Sequence[e.Event]) -> str:
    if any(isinstance(event, e.Gestured) for event in turn):
        return "fidgeted before answering"
    for event in turn:
        if isinstance(event, e.Voided):
            return "gave a void answer" if event.misheard else "had just flipped this"
    return "gave no answer"


def payments_in_words(turn: Sequence[e.Event], card_set: CardSet, names: Names) -> list[str]:
    """Return a sentence for each payment of a turn. A payment is cards that move for one reason."""
    moves = (event for event in turn if isinstance(event, e.Moved))
    sentences = []
    for _, payment in groupby(moves, key=_payment_key):
        sentence = _moves(list(payment), turn, card_set, names)
        if sentence:
            sentences.append(sentence)
    return sentences


def _indented(sentences: Iterable[Part], width: int) -> list[Text]:
    packed = pack_into_lines(sentences, " ", width - 2)
    return [line("  ", row) for row in wrap_wide_lines(packed, width - 2)]


def _sentences(turn: Sequence[e.Event], card_set: CardSet, names: Names) -> Iterator[Part]:
    """Yield a sentence for each action, and one for each payment, however many moves it took."""
    parts = [list(events) for _, events in groupby(turn, key=_payment_key)]
    said_once = set()
    for at, events in enumerate(parts):
        moves = [event for event in events if isinstance(event, e.Moved)]
        payment = _moves(moves, turn, card_set, names) if moves else None
        if payment:
            yield payment
        for event in events:
            if isinstance(event, e.DuelEnded):
                yield from _duel(event, turn, parts[at + 1 :], card_set, names)
            elif isinstance(event, e.Closed) and event.stands:
                tried = any(isinstance(deed, e.Slapped | e.SlappedTooLate) for deed in turn)
                why = "No slap counted" if tried else "Nobody slapped it"
                yield f"{why}, so the mistake stands."
            else:
                sentence = deed_in_words(event, card_set, names)
                if sentence and sentence not in said_once:
                    yield sentence
                if isinstance(event, e.Blurted | e.Pointed):  # A player may press these many times.
                    said_once.add(sentence)


def _payment_key(event: e.Event) -> object:
    """Return a key that groups the moves of one payment, and leaves other events by themselves."""
    return (event.reason, event.source == "pile") if isinstance(event, e.Moved) else id(event)


def _duel(
    end: e.DuelEnded,
    turn: Sequence[e.Event],
    later: list[list[e.Event]],
    card_set: CardSet,
    names: Names,
) -> Iterator[Part]:
    """Yield the sentences about a challenge. `later` holds the grouped events after its end."""
    before = list(takewhile(lambda event: event is not end, turn))
    duel = next((event for event in reversed(before) if isinstance(event, e.DuelBegan)), None)
    asked = next((event for event in reversed(before) if isinstance(event, e.Asked)), None)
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
            pass  # The sentence about that payment says who takes the cards.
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
    """Return a sentence about one event, or None for a kind of event that is told elsewhere."""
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
    """Return the sentence for one payment, or None if it is for a pause or goes to no seat.

    The sentence is built from the moves alone, so it is true under any optional rule.
    """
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
    for move in moves[1:]:
        if isinstance(move.target, int):
            gifts.append(f"{len(move.cards)} to {named(move.target, names)}")
    return f"{rule}{does(first.source, 'give', names)} {listed(gifts)}."
