"""What saved drills show: scores, deadlines, ranks, weak spots and what to do next."""

from statistics import geometric_mean
from typing import Any, Literal, Self

from trainer.activities.mindjob.answers import KINDS
from trainer.activities.mindjob.breakdown import FEWEST_CARDS
from trainer.activities.mindjob.figures import (
    AT_EASE,
    EASY_DEADLINE_MS,
    MEDIAN_TIME,
    CardConditions,
    CardFigures,
    CardRun,
    accuracy,
    card_conditions,
    struggles,
)
from trainer.activities.mindjob.next_step import DECK_GONE, answer_flag, card_flags
from trainer.games.mindjob.settings import DEFAULT_DEADLINE_MS, STANDARD_CARDS, DrillSettings
from trainer.games.mindjob.trials import score
from trainer.progress.figures import NextStep
from trainer.progress.groups import Group
from trainer.progress.ladder import SUSTAINED, Rank
from trainer.progress.runs import Data, Measure
from trainer.progress.trend import Day
from trainer.storage.formats import DrillSession
from trainer.ui.words import in_ms

SETTLED_AFTER = 24
"""An adaptive deadline takes this many cards to settle, and is nobody's best before."""


class DrillConditions(CardConditions, frozen=True):
    deadline: int | Literal["adaptive"]
    answer: str

    @classmethod
    def of(cls, settings: DrillSettings) -> Self:
        return cls(
            *card_conditions(settings),
            "adaptive" if settings.adaptive else settings.deadline_ms,
            settings.answer,
        )

    def in_words(self) -> list[str]:
        parts = super().in_words()
        if self.deadline != DEFAULT_DEADLINE_MS:
            parts.append(f"deadline {self.deadline}")
        if self.answer != "keys":
            parts.append(self.answer)
        return parts


def _deadline_that_day(runs: list["DrillRun"]) -> Day | None:
    if not any(run.rts_ms for run in runs):
        return None
    settled_ms = geometric_mean(run.settled_ms for run in runs if run.settled_ms)
    return Day(runs[0].day, settled_ms, accuracy(runs))


SETTLED_DEADLINE = Measure(
    "settled deadline",
    in_ms,
    _deadline_that_day,
    "You keep up with a limit of about {} a card",
    ("faster", "slower"),
    timed=True,
)


class DrillRun(CardRun):
    conditions: DrillConditions

    def __init__(self, session: DrillSession) -> None:
        super().__init__(session)
        settings = session.settings
        self.conditions = DrillConditions.of(settings)
        self.length = (
            f"{settings.seconds} seconds" if settings.seconds else f"{settings.cards} cards"
        )
        self.points, self.gap_ms = score(session.trials), settings.gap_ms
        self.settled_ms: float | None = None
        """Where an adaptive deadline settled."""
        if settings.adaptive and self.played:
            later_half = session.counted[self.played // 2 :]
            self.settled_ms = geometric_mean(
                t.deadline_ms or settings.deadline_ms for t in later_half
            )

    @property
    def measure(self) -> "Measure[Any]":
        return SETTLED_DEADLINE if self.conditions.deadline == "adaptive" else MEDIAN_TIME

    @property
    def merit(self) -> tuple[float, ...]:
        if self.settled_ms:
            return (-self.settled_ms,) if self.played >= SETTLED_AFTER else ()
        return (self.points,) if self.points else ()

    @property
    def achievement(self) -> str:
        return f"deadline {in_ms(self.settled_ms)}" if self.settled_ms else f"score {self.points:,}"

    def figures(self) -> Data:
        return super().figures() | {"score": self.points, "settled_deadline_ms": self.settled_ms}


def _for_points(name: str, points: int, times: int = SUSTAINED) -> Rank:
    def is_a_try(run: DrillRun) -> bool:
        return run.length == f"{STANDARD_CARDS} cards"

    goal = f"score {points:,} in {STANDARD_CARDS} cards"
    return Rank(name, goal, lambda run: run.points >= points, times, is_a_try)


class DrillFigures(CardFigures[DrillSession, DrillRun]):
    ladder = (
        _for_points("Awake", 1000, times=1),
        _for_points("Quick", 2200, times=3),
        _for_points("Sharp", 3000),
        _for_points("Razor", 3600),
        _for_points("Unshakable", 4100),
    )
    baseline = True

    @staticmethod
    def run_of(session: DrillSession) -> DrillRun:
        return DrillRun(session)

    def of_group(self, group: Group[DrillRun]) -> Data:
        return super().of_group(group) | {"gap_changed": group.gap_change is not None}

    def next_step(self) -> NextStep:
        group = self.main_group
        if group is None:
            return NextStep("A first drill sets your baseline.", "trainer drill", urgent=True)
        like, breakdown = group.latest.conditions, self.breakdown(group)
        if (flags := card_flags(group.latest, like.rules)) is None:
            return DECK_GONE
        command = f"trainer drill{flags}{answer_flag(like.answer)}"
        same = (
            command
            if like.deadline == DEFAULT_DEADLINE_MS
            else f"{command} --deadline {like.deadline}"
        )
        if (
            struggles(group.runs[-2:])
            and isinstance(like.deadline, int)
            and like.deadline < EASY_DEADLINE_MS
        ):
            reason = "This is hard at first. Start with more time, and the lesson."
            return NextStep(
                reason, f"{command} --deadline {EASY_DEADLINE_MS} --cards 24", urgent=True
            )
        if like.deadline == EASY_DEADLINE_MS and (accuracy(group.runs[-2:]) or 0) >= AT_EASE:
            return NextStep("You have the rules now. Try the usual time.", command)
        if breakdown.weaknesses:
            weak = breakdown.weaknesses[0]
            reason = f"Your weak spot is {KINDS[weak.kind]}: {weak.evidence}."
            return NextStep(reason, f"{same} --focus", urgent=True)
        if breakdown.cards < FEWEST_CARDS:
            more = FEWEST_CARDS - breakdown.cards
            return NextStep(f"{more} more cards, and a weak spot can be told from luck.", same)
        if len(breakdown.rts_ms) < 0.85 * breakdown.cards or (group.latest.accuracy or 0) < 0.75:
            return NextStep("Misses cost you more than speed earns. Take more time.", same)
        if breakdown.unsettled:
            return NextStep("Too few cards yet to tell a weak spot from luck.", same)
        return NextStep(
            "No kind of card holds you back. Press for speed.", f"{command} --deadline adaptive"
        )
