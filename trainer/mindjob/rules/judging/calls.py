"""What the slap drill saves of a turn, and how well mistakes are told from right calls."""

from collections.abc import Iterable, Sequence
from statistics import NormalDist
from typing import Annotated, Literal

from msgspec import Meta, Struct

from trainer.mindjob.rules.cards import Answer, AnswerRule, Card, ShortText
from trainer.mindjob.rules.events import Seat
from trainer.mindjob.rules.limits import LimitMs, Limits, limits_of
from trainer.mindjob.rules.settings import (
    CARD_COUNTS,
    HEARING,
    LIMIT,
    CardSettings,
    Hearing,
    about_skill,
    with_skill,
)
from trainer.mindjob.rules.skills import SKILLS
from trainer.mindjob.rules.trials import EARLY_MS, speed_points
from trainer.onset import Millis
from trainer.setting import Condition, Flag, OneOf, Row, Setting
from trainer.ui.words import count_of

STANDARD_CALLS = 48
CallOutcome = Literal["hit", "miss", "false", "early", "pass"]
Deed = Literal["shout", "point"]
ChanceOutcome = Literal["taken", "missed", "needless"]
POINTS = {"pass": 20, "miss": -40, "false": -120, "early": -120}
"""The points for each outcome of a call, apart from a hit, which earns `speed_points`."""
CHANCE_POINTS = {"taken": 60, "missed": -40, "needless": -120}


class Position(Struct, frozen=True, kw_only=True):
    """All that can be seen of a turn before its call."""

    card: Card
    under: Card | None = None
    """The card underneath, if a rule about pairs is in play, or else None."""
    last_card: bool = False


_SkillName = Literal["sleepy", "novice", "learner", "casual", "sharp", "expert", "master"]
_CALLS = Setting(
    flag=Flag("--cards", CARD_COUNTS, "N", "Calls to judge. Default: {default}."),
    row=Row("Length", (12, 24, 48, 96), words=lambda calls: count_of(calls, "call")),
    condition=None,  # Each length has a best of its own within the group.
)
_TABLE = Setting(
    flag=Flag(
        "--skill",
        OneOf("skill", tuple(SKILLS)),
        None,
        "How quick the table is. Default: {default}.",
    ),
    row=Row("Table", tuple(SKILLS), about=about_skill),
    condition=Condition("{} table".format, always_named=True),
    write=with_skill,
)


class SlapSettings(CardSettings, frozen=True):
    """The settings of a slap drill. `skill` is that of the simulated callers."""

    cards: Annotated[int, Meta(ge=1, le=1_000_000), _CALLS] = STANDARD_CALLS
    skill: Annotated[_SkillName, _TABLE] = "casual"
    replay: tuple[Position, ...] = ()
    limit_ms: Annotated[LimitMs | None, LIMIT] = None
    """The time allowed for an answer. None means the usual limit of the skill."""
    hearing: Annotated[Hearing, HEARING] = "read"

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
    """Whether the player pressed the key that accepts the call."""
    onset_ms: Millis | None = None
    costs: tuple[ShortText, ...] = ()
    """The optional rules under which cards then moved."""
    pauses: Annotated[int, Meta(ge=0)] = 0
    """How much of the allowance of pauses was used since the call before."""

    @property
    def outcome(self) -> CallOutcome:
        if self.mistake:
            return "hit" if self.slapped else "miss"
        if self.early:
            return "early"
        return "false" if self.slapped else "pass"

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

    deed: Deed
    outcome: ChanceOutcome
    after_calls: Annotated[int, Meta(ge=0)]
    """How many calls had been judged when its turn ended."""


def score(calls: Iterable[JudgedCall], chances: Iterable[Chance] = ()) -> int:
    """Return a run's score. The points are set so that slapping all calls, or none, never gains."""
    judged = sum(_points(call) for call in calls)
    return round(judged + sum(CHANCE_POINTS[chance.outcome] for chance in chances))


def _points(call: JudgedCall) -> float:
    """Return the points for a call. A hit that cannot be timed counts as the quickest hit."""
    if call.outcome != "hit":
        return POINTS[call.outcome]
    return speed_points(EARLY_MS if call.rt_ms is None else call.rt_ms)


class Judging(Struct, frozen=True):
    """Signal detection counts: hits among the mistakes, and false slaps among the right calls."""

    hits: int
    mistakes: int
    false: int
    right_calls: int

    @classmethod
    def of(cls, calls: Sequence[JudgedCall]) -> "Judging":
        mistakes = sum(call.mistake for call in calls)
        hits = sum(call.mistake and call.slapped for call in calls)
        slaps = sum(call.slapped for call in calls)
        return cls(hits, mistakes, false=slaps - hits, right_calls=len(calls) - mistakes)

    @classmethod
    def pooled(cls, parts: Iterable["Judging"]) -> "Judging":
        """Add up the counts of several drills."""
        drills = list(parts)
        return cls(
            hits=sum(drill.hits for drill in drills),
            mistakes=sum(drill.mistakes for drill in drills),
            false=sum(drill.false for drill in drills),
            right_calls=sum(drill.right_calls for drill in drills),
        )

    @property
    def misjudged(self) -> int:
        return self.mistakes - self.hits + self.false

    @property
    def hit_rate(self) -> float | None:
        return self.hits / self.mistakes if self.mistakes else None

    @property
    def false_rate(self) -> float | None:
        return self.false / self.right_calls if self.right_calls else None

    @property
    def d_prime(self) -> float | None:
        """Return the sensitivity index d', or None without both mistakes and right calls.

        To keep d' finite, a rate of 0 or 1 is moved inward by half a call.
        """

        def z(count: int, total: int) -> float:
            return NormalDist().inv_cdf(max(0.5, min(count, total - 0.5)) / total)

        if not (self.mistakes and self.right_calls):
            return None
        if (self.hit_rate, self.false_rate) in ((0, 0), (1, 1)):
            return 0.0
        return z(self.hits, self.mistakes) - z(self.false, self.right_calls)
