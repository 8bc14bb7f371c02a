"""These functions put runs into a few words, for lists and for the lines under a result."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rich.text import Text

from trainer.progress.bests import Marks, Outcome
from trainer.progress.runs import Run
from trainer.terminal.size import WIDTH
from trainer.ui.layout import LABEL, grid, widest, wrap
from trainer.ui.text import (
    ACCENT,
    BOLD,
    FAINT,
    GOLD,
    GOOD,
    KEY,
    Lines,
    Part,
    faint,
    line,
    pack_into_lines,
    pad_or_cut,
)
from trainer.ui.words import count_of

if TYPE_CHECKING:
    from trainer.progress.overview import Overview

NO_RECORD = {
    "unfinished": "Unfinished, so it sets no record.",
    "unclear": "Too many answers were void for this run to set a record.",
    "practice": "Practice: it sets no record.",
}


def why_no_record(run: Run) -> str:
    """Return a sentence on why the run sets no record. It is empty for a run that counts."""
    if not run.status:
        return ""
    return NO_RECORD.get(run.status, f"{run.doubt} It sets no record.")


def record(outcome: Outcome) -> Text:
    """Return the line that compares a result with the player's best."""
    if outcome.best is None:
        return faint("Your first result. Now beat it." if outcome.record else "")
    if outcome.best_elsewhere:
        return faint(f"On another terminal: {outcome.best.achievement}")
    if outcome.record:
        return line(("★ New best!", f"bold {GOLD}"), faint(f" Before: {outcome.best.achievement}"))
    return faint(f"Your best: {outcome.best.achievement}")


def streak(overview: "Overview") -> str:
    now, best = overview.streak, overview.best_streak
    if not now:
        return f"best streak {count_of(best, 'day')}" if best else "no streak yet"
    if best > now:
        return f"{now}-day streak · best {best}"
    return f"{now}-day streak"


def against_the_best(lead: int, unit: str = "") -> Text:
    """Say how far a run that is under way is ahead of the best one, or behind it."""
    if lead >= 0:
        return line((f"▲ {lead:,}{unit} ahead", f"bold {GOOD}"))
    return faint(f"▼ {-lead:,}{unit} behind")


def to_beat(marks: Marks) -> Lines:
    """Draw the player's best and today's target, for a ready screen."""
    rows: list[list[Part]] = [
        [
            faint("your best"),
            (marks.best.achievement, f"bold {GOLD}"),
            faint(f"{marks.best.day:%b %d}"),
        ],
        [
            faint("today's target"),
            (marks.target.achievement, KEY),
            ("✓ reached", GOOD) if marks.reached else "",
        ],
    ]
    lines = grid(rows, "><<")
    return [pad_or_cut(row, widest(lines)) for row in lines]


def history(runs: Sequence[Run], total: int) -> Lines:
    """List these runs for `trainer history`, and say how many of the `total` are left out."""
    if not total:
        return [line("No sessions yet. 'trainer' opens the menu of games.")]
    lines = []
    for run in runs:
        marks = [] if run.status in ("", "practice") else [run.status]
        if run.simulated:
            marks.append("simulated")
        lines.append(line((f"{run.id:30} ", ACCENT), run.summary))
        about = wrap(" · ".join([run.comparable.name, *marks]), FAINT, WIDTH - 31)
        lines += [line(" " * 31, row) for row in about]
    more = total - len(runs)
    if more:
        lines.append(faint(f"and {more:,} more; --limit all lists every one"))
    return lines


def counts_in_words(counts: dict[str, int], period: str = "") -> Lines:
    """List each name with its count, in lines that fit beside a label. Zeros are left out."""
    parts = [line(f"{name} ", (f"{number:,}", BOLD)) for name, number in counts.items() if number]
    first, *rest = parts or [line("none")]
    if period:
        first = line(faint(f"{period}: "), first)
    return pack_into_lines([first, *rest], " · ", WIDTH - LABEL)
