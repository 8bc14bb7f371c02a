"""What the slap drill saves of a turn, and what a run of them comes to."""

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta, Struct

from trainer.mindjob.rules.cards import Answer, AnswerRule, Card, ShortText
from trainer.mindjob.rules.events import Seat
from trainer.mindjob.rules.limits import LimitMs, Limits, limits_of
from trainer.mindjob.rules.settings import CardSettings
from trainer.mindjob.rules.trials import EARLY_MS, speed_points
from trainer.onset import Millis

STANDARD_CALLS = 48
CallOutcome = Literal["hit", "miss", "false", "early", "pass"]
POINTS = {"pass": 20, "miss": -40, "false": -120, "early": -120}
CHANCE_POINTS = {"taken": 60, "missed": -40, "needless": -120}


class Position(Struct, frozen=True, kw_only=True):
    """All that can be seen of a turn before its call."""

    card: Card
    under: Card | None = None
    """The card that it falls on, where a rule makes that matter."""
    last_card: bool = False


class SlapSettings(CardSettings, frozen=True):
    """The settings of a slap drill. `skill` is that of the simulated callers."""

    cards: Annotated[int, Meta(ge=1, le=1_000_000)] = STANDARD_CALLS
    skill: Literal["sleepy", "novice", "learner", "casual", "sharp", "expert", "master"] = "casual"
    replay: tuple[Position, ...] = ()
    limit_ms: LimitMs | None = None
    """The time allowed for an answer. None means the usual limit of the skill."""

    @property
    def limits(self) -> Limits:
        return limits_of(self.skill, self.limit_ms)


class JudgedCall(Position, frozen=True, kw_only=True):
    """The saved record of one turn: what an opponent called, and whether the player slapped."""

    seat: Seat
    rule: AnswerRule
    expected: ShortText
    said: ShortText | None
    """The call. None for a stall, or if the player slapped before it."""
    mistake: bool
    slapped: bool
    early: bool = False
    rt_ms: Millis | None = None
    """The time from the call, or the announced stall, to the slap."""
    off_ms: Millis | None = None
    """By how much a slap was too early, or came after the time to slap."""
    waved_on: bool = False
    """Whether the player let it stand with a key."""
    onset_ms: Millis | None = None
    costs: tuple[ShortText, ...] = ()
    """The optional rules under which cards then moved."""
    pauses: Annotated[int, Meta(ge=0)] = 0
    """How much of the allowance of pauses was used since the call before."""

    @property
    def outcome(self) -> CallOutcome:
        if self.mistake:
            return "hit" if self.slapped else "miss"
        return "early" if self.early else "false" if self.slapped else "pass"

    @property
    def misjudged(self) -> bool:
        return self.mistake != self.slapped

    @property
    def got_a_key(self) -> bool:
        return self.slapped or self.waved_on or self.off_ms is not None

    @property
    def right(self) -> Answer:
        return Answer(self.rule, self.expected)

    @property
    def position(self) -> Position:
        return Position(card=self.card, under=self.under, last_card=self.last_card)


class Chance(Position, frozen=True, kw_only=True):
    """The saved record of a chance to shout or point, or of doing so when there was none."""

    deed: Literal["shout", "point"]
    outcome: Literal["taken", "missed", "needless"]
    after_calls: Annotated[int, Meta(ge=0)]
    """How many calls had been judged when its turn ended."""


def score(calls: Iterable[JudgedCall], chances: Iterable[Chance] = ()) -> int:
    """The score of a run. With a third of calls wrong, neither slapping all nor none gains."""
    judged = sum(POINTS.get(call.outcome) or _for_a_hit(call) for call in calls)
    return round(judged + sum(CHANCE_POINTS[chance.outcome] for chance in chances))


def _for_a_hit(call: JudgedCall) -> float:
    """The points for a hit. An unannounced stall cannot be timed, and earns the most."""
    return speed_points(EARLY_MS if call.rt_ms is None else call.rt_ms)
