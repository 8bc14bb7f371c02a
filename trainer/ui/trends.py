"""A group's days as a chart, and its trend in words."""

from collections.abc import Sequence
from datetime import date
from statistics import fmean, geometric_mean
from typing import Any

from rich.text import Text

from trainer.progress.groups import Group
from trainer.progress.trend import BLOCK, Trend
from trainer.terminal.size import Size
from trainer.ui.charts import Point, binned, scatter, sparkline
from trainer.ui.layout import labeled
from trainer.ui.text import (
    ACCENT,
    BAD,
    FAINT,
    GOLD,
    GOOD,
    Lines,
    Part,
    faint,
    line,
    padded,
    shortened,
)
from trainer.ui.words import count_of, exact_seconds

RECENT_DAYS = 5
VERDICTS = {
    "improving": ("▲ improving", GOOD),
    "declining": ("▼ declining", BAD),
    "unclear": ("no clear change", ""),
    "too-early": ("too early to say", FAINT),
}


def spark(group: Group[Any], width: int) -> Text:
    return sparkline(binned([day.value for day in group.days], width))


def chart_size(room: Size, *, beside_it: int, under_it: int, least: int) -> Size:
    """All the room that the rest of a page leaves, short of being taller than it is wide."""
    width = room.width - beside_it
    return Size(width, max(7, least, min(room.height - under_it, width // 4)))


def chart(group: Group[Any], size: tuple[int, int]) -> Lines:
    """`size` takes in the title."""
    days = group.days
    title = faint(f"{group.measure.full_name}, by day")
    if len(days) < 2:
        notes = [line("One finished day so far." if days else "No finished run counts yet.")]
        notes.append(line("The chart starts with the second day."))
        return [padded(row, size[0]) for row in (title, line(), *notes)]
    values = binned([day.value for day in days], size[0] - 10)
    points: list[Point] = [(at, value, ("●", ACCENT)) for at, value in enumerate(values)]
    labels = span([day.day for day in days])
    return [title, *scatter(points, (size[0], size[1] - 1), group.measure.label, labels)]


def span(days: Sequence[date]) -> tuple[str, str, str]:
    """The labels under a chart of these practice days."""
    form = "%b %d" if (days[-1] - days[0]).days < 300 else "%b %Y"
    return f"{days[0]:{form}}", count_of(len(days), "day"), f"{days[-1]:{form}}"


def changed(change: float, better: tuple[str, str]) -> str:
    return f"{abs(change):.0%} {better[change > 0]}"


def overall(group: Group[Any]) -> Part:
    """Since the start, in two or three words."""
    since = group.since_start
    text, style = VERDICTS[since.verdict]
    if since.verdict == "too-early":
        return f"day {len(group.days)} of {BLOCK}", style
    if since.change is not None and since.verdict != "unclear":
        text = f"{text[0]} {changed(since.change, group.measure.better)}"
    return text, style


def days_played(count: int) -> str:
    return f"last {count} days played" if count > 1 else "one day so far"


def sentence(group: Group[Any]) -> str:
    """Where the player stands, and how far they have come."""
    recent, measure, since = group.days[-RECENT_DAYS:], group.measure, group.since_start
    if not recent:
        return "These runs are kept out of your progress, as practice and unfinished runs are."
    value = measure.label(geometric_mean(day.value for day in recent))
    right = [day.accuracy for day in recent if day.accuracy is not None]
    now = measure.sentence.format(value) + (f", {fmean(right):.0%} right" if right else "")
    now += f" ({days_played(len(recent))})"
    if since.change is None or since.verdict == "unclear":
        return f"{now}."
    told = f"{now}: {changed(since.change, measure.better)} than when you started"
    lately = {
        ("improving", "improving"): ", and still gaining",
        ("improving", "unclear"): ", and you have kept that gain",
        ("improving", "declining"): ", though you have slipped lately",
        ("declining", "improving"): ", and lately it is coming back",
    }
    return f"{told}{lately.get((since.verdict, group.trend.verdict), '')}."


def in_words(group: Group[Any]) -> Lines:
    since, trend, played = group.since_start, group.trend, len(group.days)
    if group.latest.practice:
        return []
    if since.verdict == "too-early":
        return labeled(
            "Progress",
            faint(f"A verdict takes {BLOCK} days with these settings; you have {played}."),
        )
    hasty = (", with more misses" if since.accuracy_dropped else "", BAD)
    period = faint(f" over {since.days} practice days; next verdict on day {since.days + BLOCK}")
    return [
        *labeled("Overall", line(overall(group), hasty, period)),
        *labeled("Lately", lately(trend, group.measure.better)),
    ]


def lately(trend: Trend, better: tuple[str, str]) -> Text:
    verdict = VERDICTS[trend.verdict]
    if trend.change is None or trend.interval is None:
        return line(verdict, faint(f" before day {trend.next_checkpoint}; you have {trend.days}"))
    last = trend.next_checkpoint - BLOCK
    period = f"days {last - BLOCK + 1}–{last} against the ten before"
    if trend.accuracy_dropped:
        return line(verdict, (", with more misses", BAD), faint(f": {period}"))
    if trend.verdict == "unclear":
        low, high = trend.interval
        return line(verdict, faint(f" ({low:+z.0%} to {high:+z.0%}): {period}"))
    return line(verdict, f", {changed(trend.change, better)}", faint(f": {period}"))


def shifts(group: Group[Any]) -> Lines:
    """Changes that were not in the player, and can pass for a change in speed."""
    notes = []
    if group.terminal_change and group.measure.timed:
        day, name = group.terminal_change
        notes.append(f"new terminal since {day:%b %d} ({shortened(name, 20)})")
    if group.gap_change:
        day, gap_ms = group.gap_change
        notes.append(f"cards come {exact_seconds(gap_ms)} apart since {day:%b %d}")
    return [line((f"! {note}: times can shift", GOLD)) for note in notes]
