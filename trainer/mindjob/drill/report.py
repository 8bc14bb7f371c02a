"""Reporting on the drill: figures, results, review, details and rows to export."""

from collections.abc import Sequence
from functools import lru_cache, partial
from math import ceil
from statistics import fmean, geometric_mean, median

from msgspec.structs import replace

from trainer.app.screens import ReviewStep, Screens, Summary
from trainer.mindjob.breakdown import Breakdown
from trainer.mindjob.figures import (
    CARDS,
    FORM_RUNS,
    RIGHT,
    TIME,
    CardFigures,
    CardRun,
    accuracy,
    median_rt_ms,
)
from trainer.mindjob.how_to_play import mindjob_rules
from trainer.mindjob.mistakes import mistake_in_answer, tip_on_commonest
from trainer.mindjob.rules.optional import RULES
from trainer.mindjob.rules.presets import LEAST_SPRINT_ACCURACY, TITLES, cards_survived
from trainer.mindjob.rules.rules_in_play import changes_an_answer, offered
from trainer.mindjob.rules.settings import DEFAULT_DEADLINE_MS, STANDARD_CARDS, DrillSettings
from trainer.mindjob.rules.stages import STAGES
from trainer.mindjob.rules.trials import Trial, score
from trainer.mindjob.screens import (
    answer_facts,
    card_details,
    card_set_of,
    card_steps,
    example_set,
    missed_cards,
)
from trainer.mindjob.sessions import DrillSession
from trainer.progress.bests import TOP, ranked
from trainer.progress.groups import Group
from trainer.progress.report import of_run
from trainer.progress.runs import Comparable, Conditions, Data
from trainer.progress.then_and_now import Gauge
from trainer.terminal.size import WIDTH, Size
from trainer.ui.charts import columns
from trainer.ui.layout import center_block, labeled
from trainer.ui.page import Chapter
from trainer.ui.text import ACCENT, BAD, Lines, line
from trainer.ui.words import count_of, exact_seconds, in_ms, percent

SETTLED_AFTER = 24
"""An adaptive deadline takes this many cards to settle. A shorter run sets no record."""
TIME_TO_SPARE = 1.5
"""A limit does not rush a player if it is at least this many times their median time."""


def _settled_ms(runs: Sequence["DrillRun"]) -> float | None:
    settled_ms = [run.settled_ms for run in runs if run.settled_ms]
    return geometric_mean(settled_ms) if settled_ms else None


DEADLINE = Gauge("You keep up with", _settled_ms, in_ms)


@lru_cache(maxsize=64)
def _conditions_of(settings: DrillSettings) -> Conditions:
    """Return a drill's conditions. They are cached, since most drills have the same settings."""
    return Conditions.of(settings)


class DrillRun(CardRun):
    """One saved drill, reduced to its score and times."""

    def __init__(self, session: DrillSession) -> None:
        super().__init__(session)
        settings = session.settings
        self.length = f"{settings.cards} cards"
        if settings.seconds:
            self.length = f"{settings.seconds} seconds"
        self.points = score(session.trials)
        self.equipment = replace(self.equipment, gap_ms=settings.gap_ms)
        self.settled_ms: float | None = None
        """The geometric mean of an adaptive deadline over the later half of the run, or None."""
        if settings.adaptive and self.played:
            later_half = session.counted[self.played // 2 :]
            self.settled_ms = geometric_mean(
                trial.deadline_ms or settings.deadline_ms for trial in later_half
            )

    @staticmethod
    def conditions_of(session: DrillSession) -> Conditions:
        return _conditions_of(session.settings)

    @property
    def _has_plain_rules(self) -> bool:
        """Whether each of the run's optional rules only changes which answer is right."""
        return all(rule in RULES and changes_an_answer(rule) for rule in self.conditions.rules)

    @property
    def is_standard(self) -> bool:
        """Whether the run measures the player's own speed and accuracy, as the verdict needs.

        The run must count, and its deadline must be fixed and too long to hurry the player. Runs
        under different rules are in different groups, so they are never compared with each other.
        """
        deadline = self.conditions.deadline
        unhurried = deadline != "adaptive" and deadline >= DEFAULT_DEADLINE_MS
        return unhurried and self.shows_usual_play and self.counts and self._has_plain_rules

    @property
    def is_the_daily_one(self) -> bool:
        """Whether the run has the settings of the daily measure, even if it was not finished."""
        plain = self.conditions.deadline == DEFAULT_DEADLINE_MS and self._has_plain_rules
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


class PresetRun(DrillRun):
    """One saved run of Sprint or Survival.

    The player hurries for a score, and Survival's limit cuts the slow answers off. So these runs
    say nothing of the player's usual speed and accuracy. Each preset has one top ten for a set of
    conditions, whichever terminal or link a run was played on.
    """

    has_reaction_times = False
    shows_usual_play = False

    def __init__(self, session: DrillSession) -> None:
        super().__init__(session)
        assert session.settings.preset
        self.preset = session.settings.preset
        self.title = self.length = TITLES[self.preset]
        self.result = self.points
        """The number that is ranked: the points of a Sprint, or the cards that were survived."""
        self.limit_ms: float | None = None
        """In Survival, the shortest limit that a right answer met, or None if there was none."""
        if self.preset == "survival":
            self.result = cards_survived(session.trials)
            for trial in session.counted:
                if trial.outcome == "correct":
                    self.limit_ms = trial.deadline_ms

    @property
    def comparable(self) -> Comparable:
        return Comparable(self.conditions, self.practice)

    @property
    def merit(self) -> tuple[float, ...]:
        if self.preset == "sprint" and (self.accuracy or 0) < LEAST_SPRINT_ACCURACY:
            return ()
        return (self.result,) if self.result > 0 else ()

    @property
    def unit(self) -> str:
        """The noun that `result` counts, in the singular."""
        return "card" if self.preset == "survival" else "point"

    @property
    def achievement(self) -> str:
        return count_of(self.result, self.unit)

    @property
    def limit_fell(self) -> bool:
        """Whether a Survival run went on for long enough to say how far its limit fell."""
        return self.preset == "survival" and self.result > 1

    @property
    def summary(self) -> str:
        if self.limit_fell:
            return f"{self.achievement}, down to {in_ms(self.limit_ms)}"
        if self.preset == "survival":
            return self.achievement
        return super().summary

    def as_json(self) -> Data:
        data = super().as_json()
        if self.preset == "survival":
            data |= {"cards_survived": self.result, "limit_reached_ms": self.limit_ms}
        return data


def _mean_result(runs: Sequence[PresetRun]) -> float | None:
    return fmean(run.result for run in runs) if runs else None


PRESET_GAUGES = {
    "sprint": Gauge("Points", _mean_result, "{:,.0f}".format),
    "survival": Gauge("Cards survived", _mean_result, "{:,.0f}".format),
}


def _with_time_to_spare(trials: list[Trial]) -> list[Trial]:
    """Return the trials of a Survival run whose limit was well above the player's usual time.

    The limit forces the misses on the other cards, so no advice would have prevented them.
    """
    times_ms = [trial.rt_ms for trial in trials if trial.outcome == "correct" and trial.rt_ms]
    if not times_ms:
        return trials
    enough_ms = TIME_TO_SPARE * median(times_ms)
    return [trial for trial in trials if (trial.deadline_ms or 0) >= enough_ms]


class DrillFigures(CardFigures[DrillSession, DrillRun]):
    """The figures of all the player's drills, with those of Sprint and Survival."""

    @staticmethod
    def run_of(session: DrillSession) -> DrillRun:
        return PresetRun(session) if session.settings.preset else DrillRun(session)

    @staticmethod
    def tip(session: DrillSession) -> str | None:
        trials = session.trials
        if session.settings.preset == "survival":
            trials = _with_time_to_spare(trials)
        return tip_on_commonest(map(mistake_in_answer, trials))

    def gauges(self, group: Group[DrillRun]) -> Sequence[Gauge]:
        if isinstance(group.latest, PresetRun):
            return (PRESET_GAUGES[group.latest.preset],)
        if group.latest.conditions.deadline == "adaptive":
            return DEADLINE, RIGHT
        return TIME, RIGHT

    def home_line(self) -> str:
        latest = [run for run in self.runs if run.is_standard][-FORM_RUNS:]
        alike = [run for run in latest if run.comparable == latest[-1].comparable]
        if not alike:
            return ""
        return f"{in_ms(median_rt_ms(alike))}, {percent(accuracy(alike))} right"

    def of_group(self, group: Group[DrillRun]) -> Data:
        data = super().of_group(group) | {"gap_changed": group.gap_changed}
        if isinstance(group.latest, PresetRun):
            top_ten = ranked(group.runs, group.latest.comparable)[:TOP]
            data["top_ten"] = [of_run(run) for run in top_ten]
        return data


DRILL_SHEETS = {"drill": CARDS}


def run_chart(trials: Sequence[Trial], room: Size) -> Lines:
    """Return a bar chart of the time that each card took, with a mark over each miss.

    If there are more cards than columns, a bar stands for the median of several cards.
    """
    if len(trials) < 4:
        return []
    width, height = room.width - 12, max(min(room.height - 3, 14), 2)
    cards_per_bar = ceil(len(trials) / width)
    starts = range(0, len(trials), cards_per_bar)
    groups = [trials[start : start + cards_per_bar] for start in starts]
    columns_per_bar = min(width // len(groups), 4 * room.width // WIDTH)
    bars, marks = [], ""
    for group in groups:
        missed = any(trial.missed for trial in group)
        time_ms = median(trial.rt_ms or trial.deadline_ms or 0 for trial in group)
        bars += [(time_ms, BAD if missed else ACCENT)] * max(columns_per_bar - 1, 1)
        if columns_per_bar > 1:
            bars.append((0, ""))  # The last column is the gap before the next bar.
        mark = "✗" if missed else ""
        marks += mark.center(columns_per_bar - 1).ljust(columns_per_bar)
    first, last = ("first", "last") if len(bars) >= 30 else ("", "")
    chart = columns(bars, height, in_ms, (first, "time per card", last))
    margin = " " * (chart[0].cell_len - len(bars))
    return center_block([line(margin, (marks, BAD)), *chart], room.width)


def _spread(breakdown: Breakdown) -> Lines:
    if breakdown.spread_ms is None:
        return []
    low, high = breakdown.spread_ms
    return labeled("Spread", f"8 in 10 answers take {low:,.0f} to {in_ms(high)}")


class DrillScreens(Screens[DrillSession, DrillFigures]):
    """What the drill shows outside play."""

    def rules(self, deck: str, palette: str) -> list[Chapter]:
        return mindjob_rules(example_set(deck, palette), offered("drill"), table=False)

    def results(self, session: DrillSession) -> Summary:
        run, trials = DrillFigures.run_of(session), session.counted
        figure, caption, facts = f"{run.points:,}", "points", answer_facts(run)
        if isinstance(run, PresetRun) and run.preset == "survival":
            figure, caption = str(run.result), "card" if run.result == 1 else "cards"
            facts = f"{run.result} of {run.played} right"
            if run.limit_fell:
                facts = f"down to {in_ms(run.limit_ms)} a card"
        if run.settled_ms:
            figure, caption = f"{run.settled_ms:,.0f}", "ms: the limit you keep up with"
        missed = partial(missed_cards, trials, card_set_of(session, session.trials))
        return Summary(figure, caption, facts, partial(run_chart, trials), missed)

    def comparison(
        self, session: DrillSession, saved: Sequence[DrillRun], stage: int | None
    ) -> str:
        """Say how many of the cards would have been good at the player's stage."""
        trials = session.counted
        if stage is None or session.settings.preset or len(trials) < 2:
            return ""
        limit_ms = STAGES[stage - 1].limit_ms
        good = sum(not trial.missed and (trial.rt_ms or 0) <= limit_ms for trial in trials)
        allowance = f"Stage {stage} allows {exact_seconds(limit_ms)} a card"
        passed = f"{good} of your {len(trials)} were right and in time"
        return f"{allowance}: {passed}."

    def steps(self, session: DrillSession) -> list[ReviewStep]:
        return card_steps(session, card_set_of(session, session.trials))

    def details(self, figures: DrillFigures, group: Group[DrillRun]) -> Lines:
        return [*card_details(figures, group), *_spread(figures.breakdown(group))]
