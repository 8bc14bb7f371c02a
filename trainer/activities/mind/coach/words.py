"""A judgment in a player's words. Each fact is worded and rounded here, and nowhere else."""

from math import exp

from trainer.activities.mind.coach.blame import NOTICEABLE, Blame, Misorder
from trainer.activities.mind.coach.judgment import Graded, Judgment
from trainer.activities.mind.coach.moments import ON_TIME, Held
from trainer.games.mind.cards import label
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
    seen = blame.played.miss < -NOTICEABLE and blame.skipped.miss > NOTICEABLE
    return f"{'Both' if seen else 'Likely both'} were off: {after}, {played} skipped {skipped}."


def right_waits(blame: Blame) -> str:
    played, skipped = blame.played, blame.skipped
    return (
        f"{capital(_card(skipped))} was due at {in_seconds(skipped.due_ms)} (gap {skipped.gap}), "
        f"and {_card(played)} at {in_seconds(played.due_ms)} (gap {played.gap})."
    )


def pace(held: Held) -> str:
    return f"The table's pace: {in_seconds(held.pace.due_ms(10))} for ten."


def advice(blame: Blame) -> str:
    played, skipped = blame.played, blame.skipped
    blamed = any(each.seat == PLAYER for each in blame.at_fault)
    least = NOTICEABLE if blamed else ON_TIME[0]
    if blame.cause == "close":
        star = blame.moment.stars and skipped.gap >= SHORTEST_GAP
        return "Only a star is safe there." if star else "That is luck: change nothing."
    if played.seat == PLAYER and played.miss < -least and (blamed or played.beyond(ON_TIME)):
        return cure_for_early(played)
    for held in (played, skipped):
        if held.seat == PLAYER and held.miss > least and (blamed or held.beyond(ON_TIME)):
            return cure_for_late(held)
    return "Keep to the table's pace." if blamed else "Nothing for you to change."


def cure_for_early(held: Held) -> str:
    if held.after_teammate:
        return "Start afresh when a teammate's card falls."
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
    return "nobody else had cards" if card.grade == "no wait" else ""


def _card(held: Held) -> str:
    return f"{whose(held.seat)} {label(held.card)}"


def _was(held: Held, way: str) -> str:
    verb = "were" if held.seat == PLAYER else "was"
    return f"{subject(held.seat)} {verb} {way} with {label(held.card)}"
