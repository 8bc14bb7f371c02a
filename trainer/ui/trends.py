"""A group's days as a chart, and its trend in words."""

from rich.text import Text

from trainer.progress.groups import Group
from trainer.ui.charts import Point, scatter, sparkline
from trainer.ui.text import ACCENT, BAD, FAINT, GOLD, GOOD, Lines, faint, line, padded
from trainer.ui.words import in_ms

CHART_DAYS = 60
VERDICTS = {
    "improving": ("▲ improving", GOOD),
    "declining": ("▼ declining", BAD),
    "unclear": ("no clear change", ""),
    "too-early": ("too early to say", FAINT),
}


def measure(group: Group) -> str:
    """What a day's value is. In every game, lower is better."""
    own = {"mind": "lives lost per 100 cards", "tempo": "typical error"}
    return own.get(group.kind, "settled deadline" if group.adaptive else "median time")


def value(group: Group, number: float) -> str:
    return {"mind": f"{number:.1f}", "tempo": f"{number:.0f}%"}.get(group.kind, in_ms(number))


def spark(group: Group, days: int) -> Text:
    return sparkline([day.value for day in group.days[-days:]])


def chart(group: Group, size: tuple[int, int]) -> Lines:
    """`size` takes in the title."""
    days = group.days[-min(CHART_DAYS, size[0] - 10) :]
    title = faint(f"{measure(group)}, by day")
    if len(days) < 2:
        notes = [line("One finished day so far." if days else "No finished run counts yet.")]
        notes.append(line("The chart starts with the second day."))
        return [padded(row, size[0]) for row in (title, line(), *notes)]
    points: list[Point] = [(at, day.value, ("●", ACCENT)) for at, day in enumerate(days)]
    labels = (f"{days[0].day:%b %d}", "practice days", f"{days[-1].day:%b %d}")
    return [title, *scatter(points, (size[0], size[1] - 1), lambda y: value(group, y), labels)]


def in_words(group: Group) -> Lines:
    trend = group.trend
    verdict = VERDICTS[trend.verdict]
    days = f"{trend.next_checkpoint} practice days; you have {trend.days}"
    if trend.change is None or trend.interval is None:
        return [line(verdict), faint(f"first verdict at {days}")]
    low, high = trend.interval
    size = (
        f": {measure(group).partition(' per ')[0]} {trend.change:+z.0%} "
        f"({low:+z.0%} to {high:+z.0%})"
    )
    dropped = ("but accuracy fell; " * trend.accuracy_dropped, BAD)
    return [line(verdict, size), line(dropped, faint(f"next verdict at {days}"))]


def terminal_note(group: Group) -> Lines:
    if group.terminal_change is None or group.kind not in ("drill", "mindjob"):
        return []
    _, after = group.terminal_change
    text = f"! new terminal since {after.day:%b %d} ({after.terminal[:20]}): times can shift"
    return [line((text, GOLD))]
