"""Reporting on the Stroop test: figures, results, review, details and rows to export."""

from collections.abc import Sequence
from functools import partial

from trainer.app.screens import ReviewStep, Screens, Summary
from trainer.mindjob.figures import (
    RIGHT,
    TIME,
    TRIAL_COLUMNS,
    CardRun,
    answers_in,
    trial_rows,
)
from trainer.mindjob.mistakes import Mistake, tip_on
from trainer.mindjob.rules.interference import Interference, Times, interference
from trainer.mindjob.rules.stroop import CONDITIONS, PEOPLE_AT_FIRST_MS, PEOPLE_LATER_MS
from trainer.mindjob.screens import answer_facts, card_set_of, card_steps, under_the_hosts
from trainer.mindjob.sessions import StroopSession
from trainer.mindjob.stroop.play import NORMS, stroop_rules
from trainer.progress.figures import Figures
from trainer.progress.groups import Group
from trainer.progress.runs import Data
from trainer.progress.sheets import Sheet
from trainer.progress.then_and_now import Gauge
from trainer.ui.layout import center_block, grid, labeled
from trainer.ui.page import Chapter
from trainer.ui.text import ACCENT, BLANK, Lines, Part, faint
from trainer.ui.words import count_of, in_ms, percent

CAREFUL = 0.85
"""A test with less than this share of right answers sets no record, however quick."""


class StroopRun(CardRun):
    """One saved Stroop test, reduced to its times in each condition."""

    def __init__(self, session: StroopSession) -> None:
        super().__init__(session)
        settings = session.settings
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
    """Return the pooled times for each of `CONDITIONS`."""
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
        return tip_on(Mistake.HASTE) if hasty else None

    def gauges(self, group: Group[StroopRun]) -> Sequence[Gauge]:
        def effect_ms(runs: Sequence[StroopRun]) -> float | None:
            effect = effect_in(runs)
            return effect.ms if effect else None

        return TIME, RIGHT, Gauge("Stroop effect", effect_ms, "{:z,.0f} ms".format)

    def of_group(self, group: Group[StroopRun]) -> Data:
        runs = group.plausible
        figures = answers_in(runs).as_json() | effect_figures(effect_in(runs))
        for condition, times in zip(CONDITIONS, times_in(runs), strict=True):
            figures[f"{condition}_ms"] = times.mean_ms
        return figures


STROOP_SHEETS = {"stroop": Sheet((*TRIAL_COLUMNS, "condition"), trial_rows)}


WORDS = ("word agrees", "only X's", "word disagrees")
"""What each of `CONDITIONS` is called on screen."""


def in_words(effect: Interference | None) -> str:
    if effect is None or effect.interval is None:
        return "too few right answers to tell"
    low, high = effect.interval
    return f"{effect.ms:z,.0f} ms, likely between {low:z,.0f} and {high:z,.0f}"


def beside_others(effect: Interference | None, answer: str) -> str:
    """Say whether the effect could be zero. For a test by keys, add the published norms."""
    if effect is None or effect.interval is None:
        return ""
    low, high = effect.interval
    caveat = "" if effect.clear else "That could still be no effect at all. "
    if answer != "keys":
        return caveat.strip()
    place = ""
    if low > PEOPLE_AT_FIRST_MS:
        place = " Yours is more."
    elif high < PEOPLE_LATER_MS:
        place = " Yours is less."
    return f"{caveat}{NORMS}{place}"


def _caption(effect: Interference | None) -> str:
    """Return the words beside the size of the effect, which say which way it goes."""
    if effect is None:
        return "too few right answers to tell"
    if round(effect.ms) == 0:
        return "ms: just as fast when word and ink differ"
    way = "slower" if effect.ms > 0 else "faster"
    return f"ms {way} when word and ink differ"


def _means(by_condition: Sequence[Times], width: int) -> Lines:
    longest_ms = max(times.mean_ms or 1 for times in by_condition)
    rows: list[list[Part]] = []
    for name, times in zip(WORDS, by_condition, strict=True):
        length = round(width * (times.mean_ms or 0) / longest_ms)
        rows.append([name, in_ms(times.mean_ms), ("▇" * length, ACCENT)])
    return grid(rows, "<><")


class StroopScreens(Screens[StroopSession, StroopFigures]):
    def rules(self, deck: str, palette: str) -> list[Chapter]:
        return stroop_rules()

    def results(self, session: StroopSession) -> Summary:
        run = StroopRun(session)
        effect = effect_in([run])
        sentences = (
            f"Your effect: {in_words(effect)}.",
            beside_others(effect, run.conditions.answer),
        )
        means = [faint("your mean time"), *_means(run.times, 40)]
        return Summary(
            f"{abs(effect.ms):,.0f}" if effect else "?",
            _caption(effect),
            answer_facts(run),
            lambda room: under_the_hosts(center_block(means, room.width), room, happy=False),
            partial(labeled, "This test", *sentences),
            story="" if effect and effect.clear else "One test is too little to trust this figure.",
            is_a_score=False,
        )

    def comparison(
        self, session: StroopSession, saved: Sequence[StroopRun], stage: int | None
    ) -> str:
        run = StroopRun(session)
        alike = {}  # By id, because this run may be among the saved ones already.
        for other in (*saved, run):
            if other.plausible and other.comparable == run.comparable:
                alike[other.id] = other
        if len(alike) < 2:
            return ""
        return f"Over your {len(alike)} tests: {in_words(effect_in(list(alike.values())))}."

    def steps(self, session: StroopSession) -> list[ReviewStep]:
        return card_steps(session, card_set_of(session, session.trials))

    def details(self, figures: StroopFigures, group: Group[StroopRun]) -> Lines:
        runs = group.plausible
        effect = effect_in(runs)
        side = [faint(f"means of all {count_of(len(runs), 'test')}"), *_means(times_in(runs), 30)]
        sentences = (
            f"Over all of them: {in_words(effect)}.",
            beside_others(effect, group.latest.conditions.answer),
        )
        return [*side, BLANK, *labeled("Effect", *sentences)]
