"""What saved drills show: scores, deadlines, weak spots."""

from collections.abc import Sequence
from statistics import geometric_mean
from typing import Literal, Self

from trainer.mindjob.figures import (
    FORM_RUNS,
    RIGHT,
    TIME,
    CardConditions,
    CardFigures,
    CardRun,
    accuracy,
    card_conditions,
    median_rt_ms,
)
from trainer.mindjob.rules.settings import DEFAULT_DEADLINE_MS, STANDARD_CARDS, DrillSettings
from trainer.mindjob.rules.trials import score
from trainer.mindjob.sessions import DrillSession
from trainer.progress.groups import Group
from trainer.progress.runs import Data
from trainer.progress.then_and_now import Gauge
from trainer.ui.words import in_ms, percent

SETTLED_AFTER = 24
"""An adaptive deadline takes this many cards to settle. A shorter run sets no record."""


class DrillConditions(CardConditions, frozen=True):
    """The settings that must match for two drills to be compared."""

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


def _settled_ms(runs: Sequence["DrillRun"]) -> float | None:
    settled_ms = [run.settled_ms for run in runs if run.settled_ms]
    return geometric_mean(settled_ms) if settled_ms else None


DEADLINE = Gauge("You keep up with", _settled_ms, in_ms, words=("faster", "slower"))


class DrillRun(CardRun):
    """One saved drill, reduced to its score and times."""

    conditions: DrillConditions

    def __init__(self, session: DrillSession) -> None:
        super().__init__(session)
        settings = session.settings
        self.conditions = DrillConditions.of(settings)
        self.length = (
            f"{settings.seconds} seconds" if settings.seconds else f"{settings.cards} cards"
        )
        self.points = score(session.trials)
        self.equipment = self.equipment._replace(gap_ms=settings.gap_ms)
        self.settled_ms: float | None = None
        """Where an adaptive deadline settled."""
        if settings.adaptive and self.played:
            later_half = session.counted[self.played // 2 :]
            self.settled_ms = geometric_mean(
                t.deadline_ms or settings.deadline_ms for t in later_half
            )

    @property
    def is_standard(self) -> bool:
        """Whether it shows the player's own speed and accuracy: no rule, and no pressing limit."""
        deadline = self.conditions.deadline
        unhurried = deadline != "adaptive" and deadline >= DEFAULT_DEADLINE_MS
        return unhurried and self.counts and not self.conditions.rules

    @property
    def is_the_daily_one(self) -> bool:
        plain = self.conditions.deadline == DEFAULT_DEADLINE_MS and not self.conditions.rules
        return plain and self.length == f"{STANDARD_CARDS} cards" and not self.practice

    @property
    def merit(self) -> tuple[float, ...]:
        if self.settled_ms:
            return (-self.settled_ms,) if self.played >= SETTLED_AFTER else ()
        return (self.points,) if self.points > 0 else ()

    @property
    def achievement(self) -> str:
        return f"deadline {in_ms(self.settled_ms)}" if self.settled_ms else f"score {self.points:,}"

    def as_json(self) -> Data:
        return super().as_json() | {"score": self.points, "settled_deadline_ms": self.settled_ms}


class DrillFigures(CardFigures[DrillSession, DrillRun]):
    @staticmethod
    def run_of(session: DrillSession) -> DrillRun:
        return DrillRun(session)

    def gauges(self, group: Group[DrillRun]) -> Sequence[Gauge]:
        return DEADLINE if group.latest.conditions.deadline == "adaptive" else TIME, RIGHT

    def home_line(self) -> str:
        latest = [run for run in self.runs if run.is_standard][-FORM_RUNS:]
        alike = [run for run in latest if run.comparable == latest[-1].comparable]
        return f"{in_ms(median_rt_ms(alike))}, {percent(accuracy(alike))} right" if alike else ""

    def of_group(self, group: Group[DrillRun]) -> Data:
        return super().of_group(group) | {"gap_changed": group.gap_changed}
