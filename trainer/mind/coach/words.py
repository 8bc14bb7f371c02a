"""A judgment in a player's words. Each fact is worded and rounded here, and nowhere else."""

from math import exp

from trainer.mind.coach.blame import NOTICEABLE, Blame
from trainer.mind.coach.face_down import Misorder
from trainer.mind.coach.judgment import GradedCard, Judgment
from trainer.mind.coach.moments import HeldCard
from trainer.mind.coach.paces import Lean
from trainer.mind.mistakes import ADVICE, MistakeKind
from trainer.mind.rules import on_time
from trainer.mind.rules.belief import Belief
from trainer.mind.rules.cards import label
from trainer.mind.rules.events import Revealed
from trainer.mind.rules.record import TablePace
from trainer.mind.rules.stars import star_is_due
from trainer.seats import CAST, PLAYER, Names, named, subject, whose
from trainer.ui.text import line
from trainer.ui.words import capital, count_of, in_seconds

SHORT_GAP, LONG_GAP = 5, 15
NO_WAIT_MS = 250
"""A shorter wait is less than a reaction time: the key was already on its way down."""
MUCH_MOVED = 1.25
"""The coach mentions a change in the teammates' pace only if it is by at least this factor."""
WIDEST_CARD_IN_A_NOTE = 12
"""A note names a card's holder only if the name and the card fit in this many columns."""
LEANS: dict[Lean, str] = {
    "late": "This table is faster than you: go sooner.",
    "early": "This table is slower than you: wait longer.",
}


def headline(blame: Blame) -> str:
    """Return a sentence that says who was early or late, and how long the wait had lasted."""
    played, skipped = whose_card(blame.played), whose_card(blame.skipped)
    after = _when(blame.played)
    names = blame.moment.names
    early = _was(blame.played.seat, blame.played.card, "early", names)
    late = _was(blame.skipped.seat, blame.skipped.card, "late", names)
    match blame.cause:
        case "close":
            return f"Too close for anyone: {after}, {played} skipped {skipped}."
        case "rushed":
            return f"{early}: {after}, it skipped {skipped}."
        case "lagged":
            return f"{late}: {after}, {played} fell first."
    if len(blame.at_fault) == 1:
        too = named(blame.skipped.seat, names)
        return f"{early}, and {too} may have been off too: {after}, it skipped {skipped}."
    return f"Both were off: {after}, {played} skipped {skipped}."


def _when(played: HeldCard) -> str:
    """Say when a card was played, as in "after 1.3 s". A wait of next to nothing gets no figure."""
    if played.waited_ms >= NO_WAIT_MS:
        return f"after {in_seconds(played.waited_ms)}"
    if played.after_teammate:
        return f"just as {label(played.top)} fell"
    return "with no wait"


def right_waits(blame: Blame) -> str:
    played, skipped = blame.played, blame.skipped
    first = f"{capital(whose_card(skipped))} was due at {in_seconds(skipped.due_ms)}"
    then = f"{whose_card(played)} at {in_seconds(played.due_ms)}"
    return f"{first} (gap {skipped.gap}), and {then} (gap {played.gap})."


def pace(held: HeldCard) -> str:
    ten, thirty = (in_seconds(held.pace.due_ms(gap)) for gap in (10, 30))
    bent = abs(held.pace.exponent - 1) > 0.08 and held.gap > LONG_GAP
    if bent:
        return f"The table's pace: {ten} for a gap of ten, {thirty} for thirty."
    return f"The table's pace: {ten} for a gap of ten."


def new_pace(judgment: Judgment, beliefs_after: list[Belief]) -> str:
    """Return a sentence on the team's new pace, or "" if the pace has not changed much.

    The new pace is compared with the pace at the level's start and at each mistake. If the new
    pace alone would make the main mistake's blame look wrong, the pace of that moment is given too.
    """
    now = TablePace.from_beliefs(0, beliefs_after)
    now_ms = now.due_ms(10)
    earlier = [TablePace.from_beliefs(0, judgment.level.beliefs or beliefs_after)]
    earlier += [blame.played.pace for blame in judgment.blames]
    changes = (now_ms / each.due_ms(10) for each in earlier)
    change = next((each for each in changes if max(each, 1 / each) >= MUCH_MOVED), None)
    if change is None:
        return ""
    alone = judgment.settings.players == 2
    mistake = judgment.main_mistake
    if isinstance(mistake, Blame) and _looks_different(mistake, now):
        then_ms = mistake.played.pace.due_ms(10)
        who = judgment.names[1] if alone else "the team"
        since = f"Since {label(mistake.played.card)} fell, {who} has {_moved(now_ms / then_ms)}"
        return f"{since}: {then_ms / 1000:.1f} → {in_seconds(now_ms)} for a gap of ten."
    ten = f"now about {in_seconds(now_ms)} for a gap of ten"
    if alone:
        return f"{judgment.names[1]} has {_moved(change)} to match you: {ten}."
    return f"The team has {_moved(change)}: {ten}."


def _moved(change: float) -> str:
    return "sped up" if change < 1 else "slowed down"


def _looks_different(blame: Blame, pace: TablePace) -> bool:
    """Return whether the mistake would look different if it were judged at this pace.

    That is so if `pace` is far from the pace at the time of the mistake, or if `pace` would turn an
    early card into a late one, or a late card into an early one.
    """
    change = pace.due_ms(10) / blame.played.pace.due_ms(10)
    if max(change, 1 / change) >= MUCH_MOVED:
        return True
    return any(
        (held.waited_ms < pace.due_ms(held.gap)) != (held.miss < 0) for held in blame.at_fault
    )


def how_graded(judgment: Judgment) -> str:
    tens = [card.held.pace.due_ms(10) for card in judgment.cards if card.held]
    moved = ""
    if max(tens) > 1.15 * min(tens):
        both = f"{min(tens) / 1000:.1f} to {in_seconds(max(tens))}"
        moved = f" The pace moved: {both} for a gap of ten."
    return f"On time: {on_time.RULE}.{moved}"


def advice(blame: Blame, judgment: Judgment) -> str:
    """Return one sentence of advice to the player about a mistake."""
    players_card = next(
        (held for held in (blame.played, blame.skipped) if held.seat == PLAYER), None
    )
    if blame.cause == "close":
        others = len(blame.moment.others_of(PLAYER, players_card.card)) if players_card else 0
        can_throw = blame.moment.stars > 0
        if players_card and can_throw and star_is_due(players_card.card, players_card.gap, others):
            return "Bad luck. Such a gap calls for a star."
        return "Bad luck."
    if judgment.lean:
        return LEANS[judgment.lean]
    if fault := blame.players_fault:
        return cure(fault)
    grades = {card.card: card.grade for card in judgment.cards}
    if players_card and grades[players_card.card] in ("early", "late"):
        return f"Yours was {grades[players_card.card]} too."
    if habit := _habit_behind(blame, judgment):
        return habit
    if {"early", "late"} & set(grades.values()):
        return "This one was not clearly yours."
    return "Nothing for you to change."


def _habit_behind(blame: Blame, judgment: Judgment) -> str:
    """Return advice on the blamed robot's habit if the habit explains the mistake, or else ""."""
    if blame.seat is None or blame.seat == PLAYER:
        return ""
    name, held = judgment.names[blame.seat], blame.at_fault[0]
    is_robot = name == judgment.settings.name_at(blame.seat) and name in CAST
    if not is_robot:
        return ""
    temperament = judgment.settings.temperament(blame.seat)
    usual_miss = temperament.usual_miss(held.gap, held.after_teammate)
    if blame.cause == "rushed" and usual_miss < -NOTICEABLE:
        return f"{name} {temperament.habit}: go sooner beside it."
    if blame.cause == "lagged" and usual_miss > NOTICEABLE:
        return f"{name} {temperament.habit}: give it more time."
    return ""


def cure(held: HeldCard) -> str:
    """Return the advice for the kind of mistake that this wait was."""
    return ADVICE[_mistake_of(held)].cure


def _mistake_of(held: HeldCard) -> MistakeKind:
    if held.miss < 0:
        if held.after_teammate:
            return MistakeKind.EARLY_AFTER_A_TEAMMATE
        return MistakeKind.EARLY_ON_A_LONG_GAP if held.gap >= LONG_GAP else MistakeKind.EARLY
    if held.gap <= SHORT_GAP:
        return MistakeKind.LATE_ON_A_SHORT_GAP
    return MistakeKind.LATE_ON_A_LONG_GAP if held.gap >= LONG_GAP else MistakeKind.LATE


def turned_over(judgment: Judgment) -> str:
    reveals = (event for event in judgment.level.events if isinstance(event, Revealed))
    lost = count_of(sum(reveal.lives_lost for reveal in reveals), "life", "lives")
    return f"Turned over, the cards were out of order: {lost} lost."


def misorder(crossed: Misorder, judgment: Judgment) -> str:
    """Return a sentence that explains two face-down cards that are out of order."""
    early, late = judgment.seat_of(crossed.first), judgment.seat_of(crossed.then)
    names = judgment.names
    first = f"{whose(early, names)} {label(crossed.first)}"
    then = f"{whose(late, names)} {label(crossed.then)}"
    return {
        "rushed": f"{_was(early, crossed.first, 'early', names)}: it went down before {then}.",
        "lagged": f"{_was(late, crossed.then, 'late', names)}: {first} went down first.",
        "close": f"Too close for anyone: {first} went down before {then}.",
    }[crossed.cause]


def off_by(held: HeldCard) -> str:
    way = "early" if held.miss < 0 else "late"
    times = exp(held.miss)
    return f"{times:.0f}× too long" if times >= 10 else f"{abs(times - 1):.0%} {way}"


def grade(card: GradedCard) -> str:
    if card.held and card.grade in ("early", "late"):
        return off_by(card.held)
    return "skipped" if card.grade == "not due" else card.grade


def note(card: GradedCard, judgment: Judgment) -> str:
    """Return a remark on one of the player's cards, in at most 30 columns, or ""."""
    if luck := card.luck:
        theirs = f"{whose(luck.seat or 0, judgment.names)} {label(luck.card)}"
        if line(theirs).cell_len > WIDEST_CARD_IN_A_NOTE:
            theirs = label(luck.card)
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
    if any(blame.played.card == card.card for blame in judgment.blames):
        return "unlucky: it skipped a card" if card.grade == "on time" else "it skipped a card"
    if crossed := card.misorder:
        if crossed.first == card.card:
            return f"it went down before {label(crossed.then)}"
        return f"it went down after {label(crossed.first)}"
    return "nobody else had cards" if card.grade == "no wait" else ""


def whose_card(held: HeldCard) -> str:
    return f"{whose(held.seat, held.names)} {label(held.card)}"


def _was(seat: int, card: int, way: str, names: Names) -> str:
    return f"{subject(seat, names)} {'were' if seat == PLAYER else 'was'} {way} with {label(card)}"
