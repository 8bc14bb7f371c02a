"""The results of one session of any game."""

from collections.abc import Sequence
from math import ceil
from statistics import median

from rich.text import Text

from trainer.games.mindjob.trials import Trial
from trainer.progress.breakdown import slapping
from trainer.progress.outcome import Outcome, tip
from trainer.progress.runs import Run
from trainer.screens.answers import Kit, reason
from trainer.screens.cards import chip
from trainer.storage.sessions import DrillSession, Session, TableSession
from trainer.ui import layout, records
from trainer.ui.charts import columns
from trainer.ui.records import headline
from trainer.ui.text import (
    ACCENT,
    BAD,
    BLANK,
    BOLD,
    GOOD,
    Lines,
    faint,
    line,
)
from trainer.ui.words import in_ms, percent

ROWS = 15
"""What the game's own figures may take, above the tip, the record and the rank."""
CHART_WIDTH = 66


def closing(session: Session, run: Run, outcome: Outcome | None) -> Lines:
    lines = [line(text)] if (text := tip(session)) else [BLANK]
    if outcome:
        lines += [
            records.record(run, outcome),
            line("Rank: ", records.rank(outcome.standing, promoted=outcome.promoted)),
        ]
    return lines


def of_drill(session: DrillSession, run: Run, kit: Kit) -> Lines:
    figures = [("score", f"{run.score:,}"), *_answers(run)]
    if run.settled_ms:
        figures.append(("deadline", in_ms(run.settled_ms)))
    trials = session.counted
    lines = [*headline(*figures), *run_chart(trials), BLANK]
    return lines + _missed(trials, kit, ROWS - len(lines))


def of_table(session: TableSession, run: Run, kit: Kit) -> Lines:
    titles = {"won": ("✓ You won!", f"bold {GOOD}"), "lost": ("Not this time.", BOLD)}
    slaps = slapping(session.slaps)
    lines = [
        BLANK,
        layout.centered(titles.get(session.result, ("Stopped.", BOLD))),
        BLANK,
        *headline(("your cards", str(run.tries)), *_answers(run)),
        layout.centered(faint("slaps  "), " · ".join(records.slaps(slaps))),
        BLANK,
    ]
    return lines + _missed(session.trials, kit, ROWS - len(lines))


def _answers(run: Run) -> list[tuple[str, str]]:
    return [("accuracy", percent(run.accuracy)), ("median", in_ms(run.median))]


def run_chart(trials: Sequence[Trial]) -> Lines:
    """The time of each card, with a mark over each miss. A long run shares its columns."""
    if len(trials) < 4:
        return []
    share = ceil(len(trials) / CHART_WIDTH)
    groups = [trials[at : at + share] for at in range(0, len(trials), share)]
    stretch = min(CHART_WIDTH // len(groups), 4)
    bars, marks = [], ""
    for group in groups:
        missed = any(trial.missed for trial in group)
        time_ms = median(trial.rt_ms or trial.deadline_ms or 0 for trial in group)
        bars += [(time_ms, BAD if missed else ACCENT)] * max(stretch - 1, 1) + [(0, "")] * (
            stretch > 1
        )
        marks += ("✗" if missed else "").ljust(stretch)
    chart = columns(bars, 4, in_ms, ("1", "card", str(len(trials))))
    margin = " " * (chart[0].cell_len - len(bars))
    return layout.middle([line(margin, (marks, BAD)), *chart])


def _missed(trials: Sequence[Trial], kit: Kit, rows: int) -> Lines:
    missed = [trial for trial in trials if trial.missed]
    if not missed:
        return [layout.centered(("✓ No card missed.", GOOD))] if trials else []
    shown = missed if len(missed) <= rows else missed[: rows - 1]
    table = layout.grid([_miss(trial, kit) for trial in shown], "<<<")
    more = len(missed) - len(shown)
    return table + [faint(f"  and {more} more")] * bool(more)


def _miss(trial: Trial, kit: Kit) -> list[Text]:
    said = {"timeout": "too slow", "early": "too soon"}.get(trial.outcome)
    said = said or f"not {kit.spoken(trial, trial.answer or '')}"
    answer = line((kit.spoken(trial, trial.expected), BOLD), f", {said}")
    why = reason(trial, trial.rule).partition(";")[0]
    return [line(("✗ ", BAD), chip(trial, kit.palette)), answer, faint(why)]
