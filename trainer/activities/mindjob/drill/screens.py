"""The drill's rules, results, review and stats."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from statistics import median

from trainer.activities.mindjob.answers import KINDS, CardSet
from trainer.activities.mindjob.breakdown import FEWEST_CARDS, Breakdown
from trainer.activities.mindjob.drill.figures import DrillFigures, DrillRun
from trainer.activities.mindjob.rules import mindjob_rules
from trainer.activities.mindjob.screens import (
    answer_figures,
    card_details,
    card_set_of,
    card_steps,
    example_set,
    missed_cards,
)
from trainer.games.mindjob.rules_in_play import offered
from trainer.games.mindjob.trials import Trial
from trainer.play.screens import Picture, Screens, Step
from trainer.progress.groups import Group
from trainer.storage.formats import DrillSession
from trainer.terminal.size import WIDTH, Size
from trainer.ui.charts import columns
from trainer.ui.layout import labeled, middle
from trainer.ui.page import ROOM, Chapter, indented
from trainer.ui.records import headline
from trainer.ui.text import ACCENT, BAD, BLANK, Lines, line
from trainer.ui.words import in_ms, listed


def drill_results(session: DrillSession, run: DrillRun, card_set: CardSet, room: Size) -> Lines:
    figures = [("score", f"{run.points:,}"), *answer_figures(run)]
    if run.settled_ms:
        figures.append(("deadline", in_ms(run.settled_ms)))
    trials = session.counted
    lines = [*headline(*figures, width=room.width), *run_chart(trials, room), BLANK]
    return lines + indented(missed_cards(trials, card_set, room.height - len(lines)), room.width)


def run_chart(trials: Sequence[Trial], room: Size) -> Lines:
    """The time of each card, with a mark over each miss. A long run shares its columns."""
    if len(trials) < 4:
        return []
    width, height = room.width - 12, 4 + max(room.height - ROOM.height, 0) // 2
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
    chart = columns(bars, height, in_ms, ("1", "card", str(len(trials))))
    margin = " " * (chart[0].cell_len - len(bars))
    return middle([line(margin, (marks, BAD)), *chart], room.width)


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

    def results(self, session: DrillSession) -> Picture:
        card_set = card_set_of(session, session.trials)
        return Picture(partial(drill_results, session, DrillRun(session), card_set))

    def steps(self, session: DrillSession) -> list[Step]:
        return card_steps(session, card_set_of(session, session.trials))

    def details(self, figures: DrillFigures, group: Group[DrillRun]) -> Lines:
        breakdown = figures.breakdown(group)
        weak = labeled("Weak", weak_in_words(breakdown))
        return [*card_details(figures, group), *_spread(breakdown), *weak]
