"""The drill's rules, results, review and stats."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from statistics import median

from trainer.app.screens import ReviewStep, Screens, Summary
from trainer.mindjob.answers import KINDS
from trainer.mindjob.breakdown import FEWEST_CARDS, Breakdown
from trainer.mindjob.drill.figures import DrillFigures, DrillRun
from trainer.mindjob.how_to_play import mindjob_rules
from trainer.mindjob.rules.rules_in_play import offered
from trainer.mindjob.rules.stages import STAGES
from trainer.mindjob.rules.trials import Trial
from trainer.mindjob.screens import (
    answer_facts,
    card_details,
    card_set_of,
    card_steps,
    example_set,
    missed_cards,
)
from trainer.mindjob.sessions import DrillSession
from trainer.progress.groups import Group
from trainer.terminal.size import WIDTH, Size
from trainer.ui.charts import columns
from trainer.ui.layout import center_block, labeled
from trainer.ui.page import Chapter
from trainer.ui.text import ACCENT, BAD, Lines, line
from trainer.ui.words import exact_seconds, in_ms, listed


def run_chart(trials: Sequence[Trial], room: Size) -> Lines:
    """The time of each card, with a mark over each miss. A long run shares its columns."""
    if len(trials) < 4:
        return []
    width, height = room.width - 12, max(min(room.height - 3, 14), 2)
    share = ceil(len(trials) / width)
    groups = [trials[at : at + share] for at in range(0, len(trials), share)]
    stretch = min(width // len(groups), 4 * room.width // WIDTH)
    bars, marks = [], ""
    for group in groups:
        missed = any(trial.missed for trial in group)
        time_ms = median(trial.rt_ms or trial.deadline_ms or 0 for trial in group)
        bars += [(time_ms, BAD if missed else ACCENT)] * max(stretch - 1, 1)
        if stretch > 1:
            bars.append((0, ""))
        marks += ("✗" if missed else "").ljust(stretch)
    ends = ("first", "last") if len(bars) >= 30 else ("", "")
    chart = columns(bars, height, in_ms, (ends[0], "time per card", ends[1]))
    margin = " " * (chart[0].cell_len - len(bars))
    return center_block([line(margin, (marks, BAD)), *chart], room.width)


def _spread(breakdown: Breakdown) -> Lines:
    if breakdown.spread_ms is None:
        return []
    low, high = breakdown.spread_ms
    return labeled("Spread", f"8 in 10 answers take {low:,.0f} to {in_ms(high)}")


def weak_in_words(breakdown: Breakdown) -> str:
    if breakdown.weaknesses:
        return listed([KINDS[weak.kind] for weak in breakdown.weaknesses])
    if breakdown.cards < FEWEST_CARDS:
        return f"too few cards to tell: {breakdown.cards} of {FEWEST_CARDS}"
    if breakdown.unsettled:
        return f"too few to tell about {listed([KINDS[kind] for kind in breakdown.unsettled])}"
    return "no kind of card is worse than is usual"


class DrillScreens(Screens[DrillSession, DrillFigures]):
    def rules(self, deck: str, palette: str) -> list[Chapter]:
        return mindjob_rules(example_set(deck, palette), offered("drill"), table=False)

    def results(self, session: DrillSession) -> Summary:
        run, trials = DrillRun(session), session.counted
        figure, caption = f"{run.points:,}", "points"
        if run.settled_ms:
            figure, caption = f"{run.settled_ms:,.0f}", "ms: the limit you keep up with"
        missed = partial(missed_cards, trials, card_set_of(session, session.trials))
        return Summary(figure, caption, answer_facts(run), partial(run_chart, trials), missed)

    def comparison(
        self, session: DrillSession, saved: Sequence[DrillRun], stage: int | None
    ) -> str:
        if stage is None:
            return ""
        limit_ms, trials = STAGES[stage - 1].limit_ms, session.counted
        good = sum(not trial.missed and (trial.rt_ms or 0) <= limit_ms for trial in trials)
        allowance = f"Stage {stage} allows {exact_seconds(limit_ms)} a card"
        passed = f"{good} of your {len(trials)} were right and in time"
        return f"{allowance}: {passed}." if trials[1:] else ""

    def steps(self, session: DrillSession) -> list[ReviewStep]:
        return card_steps(session, card_set_of(session, session.trials))

    def details(self, figures: DrillFigures, group: Group[DrillRun]) -> Lines:
        breakdown = figures.breakdown(group)
        weak = labeled("Weak", weak_in_words(breakdown))
        return [*card_details(figures, group), *_spread(breakdown), *weak]
