"""What saved Stroop tests show: the effect, for each and pooled."""

from collections.abc import Sequence

from trainer.mindjob.figures import (
    RIGHT,
    TIME,
    CardConditions,
    CardRun,
    accuracy,
    card_conditions,
    median_rt_ms,
)
from trainer.mindjob.rules.interference import Interference, Times, interference
from trainer.mindjob.rules.stroop import CONDITIONS
from trainer.mindjob.sessions import StroopSession
from trainer.progress.figures import Figures
from trainer.progress.groups import Group
from trainer.progress.runs import Data
from trainer.progress.then_and_now import Gauge
from trainer.ui.words import in_ms, percent

CAREFUL = 0.85
"""A test with less than this share of right answers sets no record, however quick."""


class StroopConditions(CardConditions, frozen=True):
    """The settings that must match for two Stroop tests to be compared."""

    answer: str

    def in_words(self) -> list[str]:
        return [*super().in_words(), *([] if self.answer == "keys" else [self.answer])]


class StroopRun(CardRun):
    """One saved Stroop test, reduced to its times in each condition."""

    conditions: StroopConditions

    def __init__(self, session: StroopSession) -> None:
        super().__init__(session)
        settings = session.settings
        self.conditions = StroopConditions(*card_conditions(settings), settings.answer)
        self.length = f"{settings.cards} cards"
        self.times = [Times.of(session.trials, condition) for condition in CONDITIONS]

    @property
    def merit(self) -> tuple[float, ...]:
        careful = (self.accuracy or 0) >= CAREFUL
        return (-self.median_rt_ms,) if careful and self.median_rt_ms else ()

    @property
    def achievement(self) -> str:
        return f"{in_ms(self.median_rt_ms)} a card"

    @property
    def summary(self) -> str:
        effect = effect_in([self])
        effect_words = f"effect {effect.ms:z,.0f} ms, " if effect else ""
        return f"{effect_words}{self.achievement}, {percent(self.accuracy)} right"

    def as_json(self) -> Data:
        return super().as_json() | effect_figures(effect_in([self]))


def times_in(runs: Sequence[StroopRun]) -> list[Times]:
    return [Times.pooled(run.times[at] for run in runs) for at in range(len(CONDITIONS))]


def effect_in(runs: Sequence[StroopRun]) -> Interference | None:
    congruent, _, incongruent = times_in(runs)
    return interference(congruent, incongruent)


def effect_figures(effect: Interference | None) -> Data:
    return {
        "interference_ms": effect.ms if effect else None,
        "interference_ms_interval": effect.interval if effect else None,
    }


class StroopFigures(Figures[StroopSession, StroopRun]):
    @staticmethod
    def run_of(session: StroopSession) -> StroopRun:
        return StroopRun(session)

    @staticmethod
    def tip(session: StroopSession) -> str | None:
        hasty = sum(trial.missed for trial in session.trials) > (1 - CAREFUL) * len(session.counted)
        return "Only right answers are measured. Take a little more time." if hasty else None

    def gauges(self, group: Group[StroopRun]) -> Sequence[Gauge]:
        def effect_ms(runs: Sequence[StroopRun]) -> float | None:
            return effect.ms if (effect := effect_in(runs)) else None

        return TIME, RIGHT, Gauge("Stroop effect", effect_ms, "{:z,.0f} ms".format)

    def of_group(self, group: Group[StroopRun]) -> Data:
        runs = group.plausible
        return {
            "median_rt_ms": median_rt_ms(runs),
            "accuracy": accuracy(runs),
            **effect_figures(effect_in(runs)),
            **{
                f"{name}_ms": times.mean_ms
                for name, times in zip(CONDITIONS, times_in(runs), strict=True)
            },
        }
