"""A group's days as a chart, and its trend in words."""

from typing import Any

from rich.text import Text

from trainer.progress.groups import Group
from trainer.terminal.size import Size
from trainer.ui.charts import Point, scatter, sparkline
from trainer.ui.text import ACCENT, BAD, FAINT, GOLD, GOOD, Lines, faint, line, padded, shortened

VERDICTS = {
    "improving": ("▲ improving", GOOD),
    "declining": ("▼ declining", BAD),
    "unclear": ("no clear change", ""),
    "too-early": ("too early to say", FAINT),
}


def spark(group: Group[Any], days: int) -> Text:
    return sparkline([day.value for day in group.days[-days:]])


def chart_size(room: Size, *, beside_it: int, under_it: int) -> Size:
    """All the room that the rest of a page leaves, short of being taller than it is wide."""
    width = room.width - beside_it
    return Size(width, max(8, min(room.height - under_it, width // 4)))


def chart(group: Group[Any], size: tuple[int, int]) -> Lines:
    """`size` takes in the title."""
    days = group.days[-(size[0] - 10) :]
    title = faint(f"{group.measure.full_name}, by day")
    if len(days) < 2:
        notes = [line("One finished day so far." if days else "No finished run counts yet.")]
        notes.append(line("The chart starts with the second day."))
        return [padded(row, size[0]) for row in (title, line(), *notes)]
    points: list[Point] = [(at, day.value, ("●", ACCENT)) for at, day in enumerate(days)]
    labels = (f"{days[0].day:%b %d}", "practice days", f"{days[-1].day:%b %d}")
    return [title, *scatter(points, (size[0], size[1] - 1), group.measure.label, labels)]


def in_words(group: Group[Any]) -> Lines:
    trend = group.trend
    verdict = VERDICTS[trend.verdict]
    days = f"{trend.next_checkpoint} practice days; you have {trend.days}"
    if trend.change is None or trend.interval is None:
        return [line(verdict), faint(f"first verdict at {days}")]
    low, high = trend.interval
    size = f": {group.measure.name} {trend.change:+z.0%} ({low:+z.0%} to {high:+z.0%})"
    dropped = ("but accuracy fell; " if trend.accuracy_dropped else "", BAD)
    return [line(verdict, size), line(dropped, faint(f"next verdict at {days}"))]


def terminal_note(group: Group[Any]) -> Lines:
    if group.terminal_change is None or not group.measure.timed:
        return []
    day, name = group.terminal_change
    text = f"! new terminal since {day:%b %d} ({shortened(name, 20)}): times can shift"
    return [line((text, GOLD))]
