"""A run in a few words, for lists and for the lines under a result."""

from collections.abc import Sequence

from rich.text import Text

from trainer.activities.mindjob.breakdown import Slapping
from trainer.progress.groups import describe
from trainer.progress.ladder import Standing
from trainer.progress.outcome import Outcome
from trainer.progress.runs import Run
from trainer.ui import layout
from trainer.ui.text import (
    ACCENT,
    BLANK,
    FAINT,
    GOLD,
    KEY,
    Lines,
    faint,
    joined,
    line,
)
from trainer.ui.words import count_of, in_ms, percent

NO_RECORD = {
    "unfinished": "Unfinished: it is kept, and sets no record.",
    "implausible": "This run does not look like fair play. It is kept, and sets no record.",
    "practice": "Practice: it is kept out of your bests and trends.",
}


def achievement(run: Run) -> str:
    """What a record is measured in."""
    if run.kind == "mind":
        reached = (
            "won" if run.won else f"cleared level {run.score}" if run.score else "no level cleared"
        )
        return f"{reached}, {count_of(run.misses, 'life', 'lives')} lost"
    if run.kind == "tempo":
        return f"typical error {percent(run.median)}"
    if run.kind == "mindjob":
        result = "won" if run.won else "lost" if run.completed else "unfinished"
        return f"{result}, {count_of(run.misses, 'miss', 'misses')}"
    return f"deadline {in_ms(run.settled_ms)}" if run.settled_ms else f"score {run.score:,}"


def figures(run: Run) -> str:
    if run.kind in ("drill", "mindjob") and run.values:
        return f"{achievement(run)}, {percent(run.accuracy)} right, {in_ms(run.median)}"
    return achievement(run)


def slaps(of: Slapping) -> list[str]:
    speed = f", typically in {in_ms(of.median_rt_ms)}" * bool(of.median_rt_ms)
    return [
        f"{of.hits} won{speed}",
        f"{of.beaten} lost",
        f"{of.misses} missed",
        f"{of.false} false",
    ]


def rank(standing: Standing, *, promoted: bool = False) -> Text:
    held = standing.rank.name if standing.rank else "none yet"
    now = (
        (f"★ {held}, just earned!", f"bold {GOLD}")
        if promoted
        else (held, GOLD * bool(standing.rank))
    )
    ahead = (
        f"next is {standing.next.name}: {standing.next.goal}"
        if standing.next
        else "the top of the ladder"
    )
    return line(now, faint(f" · {ahead}"))


def record(run: Run, outcome: Outcome) -> Text:
    if run.status:
        return faint(NO_RECORD[run.status])
    if outcome.best is None:
        first = "Your first with these settings, and so the one to beat."
        return line(
            first
            if outcome.record
            else "No record with these settings yet. The next run can set one."
        )
    if outcome.record:
        return line(("★ Personal best!", f"bold {GOLD}"), f" Before: {achievement(outcome.best)}.")
    return line(f"Your best: {achievement(outcome.best)}, on {outcome.best.day:%b %d}.")


def history(runs: Sequence[Run], total: int) -> Lines:
    """The id starts with the date and the time, and names the game."""
    if not total:
        return [line("No sessions yet. 'trainer drill' or 'trainer mind' plays the first.")]
    lines = []
    for run in runs:
        marks = [run.status] * (run.status not in ("", "practice")) + ["simulated"] * run.simulated
        lines.append(line((f"{run.id:30} ", ACCENT), figures(run)))
        about = layout.wrapped(" · ".join([describe(run.like), *marks]), FAINT, layout.WIDTH - 31)
        lines += [line(" " * 31, row) for row in about]
    more = total - len(runs)
    return lines + [faint(f"and {more:,} more; --limit all lists every one")] * bool(more)


def headline(*figures: tuple[str, str]) -> Lines:
    parts = (line(faint(f"{name} "), (value, KEY)) for name, value in figures)
    return [layout.centered(joined(parts, "     ")), BLANK]
