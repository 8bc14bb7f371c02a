"""One card shown to the player and what came of it, and the score of a run of them."""

from collections.abc import Iterable
from typing import Literal

from msgspec.structs import asdict

from trainer.mindjob.rules.cards import Answer, AnswerRule, Card, ShortText
from trainer.onset import Clock, Millis, Onset

EARLY_MS = 200
"""A quicker answer counts as a guess. Fewer than 0.1% of real answers are this quick."""

Outcome = Literal["correct", "wrong", "timeout", "early", "void"]
Misheard = Literal["unclear", "disputed"]


class Trial(Card, frozen=True, kw_only=True):
    """The saved record of one card: the right answer, the answer given, and how long it took."""

    rule: AnswerRule
    expected: ShortText
    answer: ShortText | None = None
    outcome: Outcome
    rt_ms: Millis | None = None
    first_key_ms: Millis | None = None
    """For a typed answer, the time from the card's onset to the first key."""
    link_ms: Millis | None = None
    clock: Clock | None = None
    deadline_ms: Millis | None = None
    onset_ms: Millis | None = None
    """When the card was shown, from the start of the session and excluding pauses."""
    misheard: Misheard | None = None
    """Why a spoken answer is void."""
    paused: bool = False
    """Whether a drill's card is void because of a pause that uses the player's allowance."""

    @property
    def missed(self) -> bool:
        return self.outcome not in ("correct", "void")

    @property
    def card(self) -> Card:
        return Card(**{field: getattr(self, field) for field in Card.__struct_fields__})


def outcome_of(right: Answer, said: str, rt_ms: float) -> Outcome:
    if rt_ms < EARLY_MS:
        return "early"
    return "correct" if said == right.expected else "wrong"


def make_trial(
    card: Card,
    right: Answer,
    onset: Onset,
    outcome: Outcome,
    deadline_ms: float,
    answer: str | None = None,
    at_ms: float | None = None,
    first_key_at_ms: float | None = None,
) -> Trial:
    """Build a card's record. `at_ms` and `first_key_at_ms` are clock times, not durations."""

    def since_onset(t_ms: float | None) -> float | None:
        return None if t_ms is None else round(max(t_ms - onset.t_ms, 0), 3)

    return Trial(
        **asdict(card),
        **asdict(right),
        answer=answer,
        outcome=outcome,
        rt_ms=since_onset(at_ms),
        first_key_ms=since_onset(first_key_at_ms),
        link_ms=onset.link_ms,
        clock=onset.clock,
        deadline_ms=round(deadline_ms, 1),
        onset_ms=round(onset.t_ms, 1),
    )


def speed_points(rt_ms: float | None) -> float:
    """Return the points for a right answer: 120, less one for each 20 ms, and at least 20."""
    return max(120 - (rt_ms or 0) / 20, 20)


def score(trials: Iterable[Trial]) -> int:
    """Return the total score. A right answer earns `speed_points`, and a miss costs 120.

    No answer earns as much as a miss costs, so a guess loses even when it is right half the time.
    The score can be negative, so that every answer moves it.
    """
    total = 0.0
    for trial in trials:
        if trial.outcome == "correct":
            total += speed_points(trial.rt_ms)
        elif trial.outcome != "void":
            total -= 120
    return round(total)
