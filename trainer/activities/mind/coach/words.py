"""A judgment in a player's words. Each fact is worded and rounded here, and nowhere else."""

from math import exp

from trainer.activities.mind.coach.blame import NOTICEABLE, Blame, Misorder
from trainer.activities.mind.coach.judgment import Graded, Judgment
from trainer.activities.mind.coach.moments import ON_TIME, Held
from trainer.games.mind.cards import label
from trainer.games.mind.events import Revealed
from trainer.games.mind.stars import SHORTEST_GAP
from trainer.seats import PLAYER, named, subject, whose
from trainer.ui.words import capital, in_seconds

SHORT_GAP, LONG_GAP = 5, 15


def headline(blame: Blame) -> str:
    """Who was off, and how long the wait had lasted."""
    played, skipped = _card(blame.played), _card(blame.skipped)
    after = f"after {in_seconds(blame.played.waited_ms)}"
    match blame.cause:
        case "close":
            return f"Too close for anyone: {after}, {played} skipped {skipped}."
        case "rushed":
            return f"{_was(blame.played, 'early')}: {after}, it skipped {skipped}."
        case "lagged":
            return f"{_was(blame.skipped, 'late')}: {after}, {played} fell first."
    if len(blame.at_fault) == 1:
        early, too = _was(blame.played, "early"), named(blame.skipped.seat)
        return f"{early}, and {too} perhaps off too: {after}, it skipped {skipped}."
    return f"Both were off: {after}, {played} skipped {skipped}."


def right_waits(blame: Blame) -> str:
    played, skipped = blame.played, blame.skipped
    return (
        f"{capital(_card(skipped))} was due at {in_seconds(skipped.due_ms)} (gap {skipped.gap}), "
        f"and {_card(played)} at {in_seconds(played.due_ms)} (gap {played.gap})."
    )


def pace(held: Held) -> str:
    ten, thirty = (in_seconds(held.pace.due_ms(gap)) for gap in (10, 30))
    bent = abs(held.pace.exponent - 1) > 0.08 and held.gap > LONG_GAP
    return f"The table's pace: {ten} for ten{f', {thirty} for thirty' if bent else ''}."


def how_graded(judgment: Judgment) -> str:
    tens = [each.held.pace.due_ms(10) for each in judgment.cards if each.held]
    moved = ""
    if max(tens) > 1.15 * min(tens):
        both = f"{min(tens) / 1000:.1f} to {in_seconds(max(tens))}"
        moved = f" Ten numbers took {both} as the team adapted."
    return f"On time: within 15% or 0.3 s.{moved}"


def advice(blame: Blame) -> str:
    played, skipped = blame.played, blame.skipped
    if blame.cause == "close":
        star = blame.moment.stars and skipped.gap >= SHORTEST_GAP
        return "Bad luck. A star is the only cure." if star else "Bad luck: change nothing."
    own = next((each for each in (played, skipped) if each.seat == PLAYER), None)
    if own in blame.at_fault and own and abs(own.miss) > NOTICEABLE:
        return cure_for_early(own) if own.miss < 0 else cure_for_late(own)
    if own and own.beyond(ON_TIME) and (own is played or own.miss > 0):
        return f"Yours was {'early' if own.miss < 0 else 'late'} too."
    return "Nothing for you to change."


def cure_for_early(held: Held) -> str:
    if held.after_teammate:
        return "After a teammate, give the new gap its time."
    if held.gap >= LONG_GAP:
        return "Sit out a long gap to its end."
    return "Give every number its beat."


def cure_for_late(held: Held) -> str:
    if held.gap <= SHORT_GAP:
        return "Near the pile, have your finger ready."
    if held.gap >= LONG_GAP:
        return "Do not slow down in a long gap."
    return "Go when it first feels like time."


def misorder(each: Misorder, judgment: Judgment) -> str:
    early, late = named(judgment.seat_of(each.first)), whose(judgment.seat_of(each.then))
    return f"Face down, {early} played {label(each.first)} before {late} {label(each.then)}."


def off_by(held: Held) -> str:
    way = "early" if held.miss < 0 else "late"
    times = exp(held.miss)
    return f"{times:.0f}× too long" if times >= 10 else f"{abs(times - 1):.0%} {way}"


def grade(card: Graded) -> str:
    if card.held and card.grade in ("early", "late"):
        return off_by(card.held)
    return "skipped" if card.grade == "not due" else card.grade


def note(card: Graded, judgment: Judgment) -> str:
    """What else there is to say of a card, in 30 columns."""
    if luck := card.luck:
        theirs = f"{whose(luck.seat or 0)} {label(luck.card)}"
        match luck.kind:
            case "jumped":
                numbers = sorted({abs(luck.card), abs(card.card - 1)})
                return f"lucky: nobody held {'–'.join(map(str, numbers))}"
            case "spared":
                return f"lucky: {theirs} was due"
            case "got in":
                return f"nice: just before {theirs}"
            case "held back":
                return f"nice: waited for {theirs}"
    if judgment.fates[card.card] == "skipped":
        return "still held when skipped" if card.grade == "late" else "no sign that you were late"
    if any(each.played.card == card.card for each in judgment.blames):
        return "it skipped a card"
    if card.grade == "too soon":
        piles = (each.cards for each in judgment.level.events if isinstance(each, Revealed))
        later = (min(pile[pile.index(card.card) :]) for pile in piles if card.card in pile)
        return f"it went down before {label(next(later))}"
    return "nobody else had cards" if card.grade == "no wait" else ""


def _card(held: Held) -> str:
    return f"{whose(held.seat)} {label(held.card)}"


def _was(held: Held, way: str) -> str:
    verb = "were" if held.seat == PLAYER else "was"
    return f"{subject(held.seat)} {verb} {way} with {label(held.card)}"
