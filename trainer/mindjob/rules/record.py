"""One seat's answers and slaps, read off the events of a table game."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from trainer.mindjob.rules import events as e
from trainer.mindjob.rules.cards import Card
from trainer.mindjob.rules.limits import TOLERANCE
from trainer.mindjob.rules.trials import Trial, make_trial
from trainer.onset import LONGEST_WAIT_MS, Millis, Onset

SlapOutcome = Literal["hit", "beaten", "late", "miss", "false", "early"]


class SlapRecord(Struct, frozen=True):
    """The saved record of one slap, or of a mistake that the seat did not slap."""

    t_ms: Millis
    outcome: SlapOutcome
    """A mistake was slapped first (`hit`), second (`beaten`), too `late`, or never (`miss`)."""
    rt_ms: Millis | None = None
    behind_ms: Millis | None = None
    """By how much the slap was beaten.

    Version 1.0 saved none, and counted every mistake that another seat slapped as `beaten`.
    """

    off_ms: Millis | None = None
    """How far an `early` or a `late` slap was outside the time to slap."""


def turns(events: Sequence[e.Event]) -> list[list[e.Event]]:
    """Split a game's events into one list for each card, starting with the card's flip.

    A slap of the previous card goes into that card's list. If the slap was good, the newer card was
    taken back and gets no list.
    """
    found: list[list[e.Event]] = []
    for event in events:
        if type(event) is e.Flipped:
            found.append([event])
        elif (
            isinstance(event, e.Slapped | e.SlappedTooLate) and event.card_before and len(found) > 1
        ):
            if isinstance(event, e.Slapped) and event.verdict == "hit":
                found.pop()
                reopened = [kept for kept in found[-1] if type(kept) is not e.Closed]
                found[-1] = [*reopened, event]
            else:
                found[-2].append(event)
        elif found:
            found[-1].append(event)
    return found


def flip_of(turn: Sequence[e.Event]) -> e.Flipped:
    assert isinstance(turn[0], e.Flipped), "a turn starts with its flip"
    return turn[0]


def played_ms(events: Sequence[e.Event]) -> float:
    """Return a game's duration. A wait for a flip or a choice counts `LONGEST_WAIT_MS` at most."""
    return sum(_counted_ms(event, then) for event, then in pairwise(events))


def _counted_ms(event: e.Event, then: e.Event) -> float:
    between_ms = then.t_ms - event.t_ms
    if type(then) is e.Flipped or type(event) is e.Asked:
        return min(between_ms, LONGEST_WAIT_MS)
    return between_ms


def pauses_in(events: Sequence[e.Event]) -> int:
    """Return how many pauses have counted against the player's allowance."""
    cards_taken_away = sum(type(event) is e.Voided and event.paused for event in events)
    slaps_thought_over = sum(type(event) is e.Slapped and event.after_pause for event in events)
    return cards_taken_away + slaps_thought_over


def answers_of(
    seat: int, events: Sequence[e.Event], cards: Sequence[Card], limit_ms: float
) -> list[Trial]:
    """Return a trial for each of the cards that the seat flipped."""
    trials = []
    flip, onset = None, Onset(0)
    for event in events:
        match event:
            case e.Flipped(t_ms):
                flip = event if event.seat == seat else None
                onset = Onset(t_ms)
            case e.Shown():
                onset = event.onset
            case e.Called(t_ms, _, answer, outcome) if flip:
                card = cards[flip.card]
                trials.append(make_trial(card, flip.right, onset, outcome, limit_ms, answer, t_ms))
                flip = None
            case e.Stalled() | e.Voided() | e.Closed() if flip:
                outcome = "timeout" if isinstance(event, e.Stalled) else "void"
                unanswered = make_trial(cards[flip.card], flip.right, onset, outcome, limit_ms)
                misheard = event.misheard if isinstance(event, e.Voided) else None
                trials.append(replace(unanswered, misheard=misheard))
                flip = None
    return trials


def slaps_of(seat: int, events: Sequence[e.Event]) -> list[SlapRecord]:
    """Return a record of each slap by the seat, and of each mistake that the seat let pass."""
    slaps = []
    for turn in turns(events):
        if flip_of(turn).seat != seat:
            slaps += _slaps_in(seat, turn)
        if any(type(event) is e.KnockedOut and event.seat == seat for event in turn):
            break
    return slaps


def _slaps_in(seat: int, turn: Sequence[e.Event]) -> list[SlapRecord]:
    """Return the records of the seat's slap, or of its failure to slap, in one turn."""
    slaps: list[SlapRecord] = []
    missed: SlapRecord | None = None
    for event in turn:
        match event:
            case e.Slapped(t_ms, who, verdict, rt_ms, early_ms) if who == seat and verdict != "own":
                slaps.append(SlapRecord(t_ms, verdict, rt_ms, off_ms=early_ms))
            case e.Slapped(t_ms, verdict="hit") | e.Closed(t_ms, stands=True):
                missed = SlapRecord(t_ms, "miss")
            case e.Outslapped(_, who, behind_ms) if who == seat and missed:
                return [SlapRecord(missed.t_ms, "beaten", behind_ms=behind_ms)]
            case e.SlappedTooLate(_, who, late_ms) if who == seat and missed:
                return [SlapRecord(missed.t_ms, "late", off_ms=late_ms)]
    if missed and not _barely_late(turn):
        slaps.append(missed)
    return slaps


def _barely_late(turn: Sequence[e.Event]) -> bool:
    """Return whether the answer was so slightly late that not slapping it is no fault."""
    times = {type(event): event.t_ms for event in turn}
    if e.CalledLate not in times:
        return False
    limit_ms = times[e.Stalled] - times[e.Flipped]
    return times[e.CalledLate] - times[e.Stalled] <= TOLERANCE * limit_ms
