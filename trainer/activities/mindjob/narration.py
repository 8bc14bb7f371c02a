"""What happened at the MINDJOB table and why, in sentences that a newcomer can follow."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from trainer.activities.mindjob.answers import CardSet, reason
from trainer.activities.mindjob.cards import chip
from trainer.games.mindjob import events as e
from trainer.games.mindjob.cards import Answer, Card
from trainer.games.mindjob.optional import RULES
from trainer.seats import PLAYER, named, subject
from trainer.terminal.size import WIDTH
from trainer.ui.text import BAD, GOLD, GOOD, faint, flowed, line
from trainer.ui.words import count_of, in_ms

GIFTS = ("slap", *(rule.id for rule in RULES.values() if rule.invites is e.Shout))
SLAPS = {
    "hit": "slapped it first",
    "false": "slapped a right answer",
    "early": "slapped before the answer",
}


def turns(events: Sequence[e.Event]) -> list[Sequence[e.Event]]:
    """The events of each card, from its flip up to the next."""
    starts = [at for at, event in enumerate(events) if type(event) is e.Flipped]
    return [events[start:end] for start, end in zip(starts, [*starts[1:], None], strict=False)]


def flip_of(turn: Sequence[e.Event]) -> e.Flipped:
    assert isinstance(turn[0], e.Flipped), "a turn starts with its flip"
    return turn[0]


def does(seat: int, verb: str) -> str:
    return f"{subject(seat)} {verb}{'' if seat == PLAYER else 's'}"


def story(turn: Sequence[e.Event], cards: Sequence[Card], card_set: CardSet) -> list[Text]:
    """One turn. Whether its answer was right is told only once it can no longer be slapped."""
    flip = flip_of(turn)
    card = cards[flip.card]
    decided = next((each for each in turn if isinstance(each, e.Called | e.Stalled)), None)
    closed = any(isinstance(event, e.Closed) for event in turn)
    lines = list(_call(decided, card, flip.right, card_set)) if decided and closed else []
    duel, sentences = None, []
    for event in turn[1:]:
        if isinstance(event, e.DuelBegan):
            duel = event
        elif isinstance(event, e.DuelEnded) and duel:
            answer = card_set.spoken(duel.card, duel.right.expected)
            won = f" was {answer}. {does(event.winner, 'win')} the challenge."
            sentences.append(line(chip(duel.card, card_set.palette), (won, GOLD)))
        elif text := _sentence(event, card_set):
            sentences.append(line(text))
    once = {text.plain: text for text in sentences}.values()
    return lines + [line("  ", row) for row in flowed(once, " ", WIDTH - 2)]


def _call(
    event: e.Called | e.Stalled, card: Card, right: Answer, card_set: CardSet
) -> Iterator[Text]:
    who, face = subject(event.seat), chip(card, card_set.palette)
    if isinstance(event, e.Stalled):
        what = "took too long"
    else:
        what = f"said {card_set.spoken(card, event.answer)}"
        if event.outcome == "correct":
            yield line(("✓ ", GOOD), face, f" {who} {what}.")
            return
        if event.outcome == "early":
            what += " too soon to have seen it"
    answer = line(" It was ", (card_set.spoken(card, right.expected), "bold"))
    told, why = line(("✗ ", BAD), face, f" {who} {what}.", answer), reason(card, right.rule)
    yield from flowed([told, faint(f"({why})")], " ")


def _sentence(event: e.Event, card_set: CardSet) -> str | None:
    match event:
        case e.Slapped(_, seat, "own"):
            return f"{subject(seat)} gave the mistake away by slapping it."
        case e.Slapped(_, seat, verdict, rt_ms):
            speed = f", in {in_ms(rt_ms)}" if verdict == "hit" and seat == PLAYER and rt_ms else ""
            return f"{subject(seat)} {SLAPS[verdict]}{speed}."
        case e.Closed(stands=True):
            return "Nobody slapped it, so the mistake stands."
        case e.Pointed(_, seat, at):
            return f"{subject(seat)} pointed at {named(at)}."
        case e.Shouted(_, seat):
            return f"{subject(seat)} shouted."
        case e.Checked(_, seat, rightly):
            return (
                f"{subject(seat)} called the card before: it was {'wrong' if rightly else 'fine'}."
            )
        case e.Blurted(_, seat):
            return f"{subject(seat)} blurted out a second answer."
        case e.Voided():
            return "The pause took that card away."
        case e.DuelCalled(_, seat, defender):
            return f"{does(seat, 'challenge')} {named(defender)}."
        case e.KnockedOut(_, seat):
            return f"{subject(seat)} {'are' if seat == PLAYER else 'is'} out of the game."
        case e.RuleAdded(_, rule):
            return f"{card_set.rule_title(rule)} is now in play."
        case e.Won(_, seat):
            return f"{does(seat, 'win')} the game!"
        case e.Moved():
            return _move(event, card_set)
    return None


def _move(move: e.Moved, card_set: CardSet) -> str | None:
    if not isinstance(move.target, int) or move.reason == "pause":
        return None
    cards = count_of(len(move.cards), "card")
    rule = "" if move.reason == "slap" else f"{card_set.rule_title(move.reason)}: "
    if isinstance(move.source, int) and move.reason == "make-it-rain":
        return f"{rule}{does(move.source, 'deal')} half a hand round the table."
    if isinstance(move.source, int) and move.reason not in GIFTS:
        return f"{rule}{does(move.target, 'take')} a card from each player."
    if isinstance(move.source, int):
        return f"{rule}{does(move.source, 'give')} {cards} to {named(move.target)}."
    what = "the card back" if move.reason == "spit-it-out" else f"the pile ({cards})"
    return f"{rule}{does(move.target, 'take')} {what}."
