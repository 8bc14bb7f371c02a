"""Small charts out of characters, each with labeled axes."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date, timedelta

from rich.text import Text

from trainer.ui.line_chart import round_ticks
from trainer.ui.text import ACCENT, FAINT, GOOD, Lines, Part, faint, line

EIGHTHS = " ▁▂▃▄▅▆▇█"

Mark = tuple[str, str]
"""A character and its style."""
Point = tuple[float, float, Mark]
Label = Callable[[float], str]


def scatter(
    points: Sequence[Point],
    size: tuple[int, int],
    y_label: Label,
    x_labels: tuple[str, str, str],
    y_from: float | None = None,
) -> Lines:
    """A scatter plot. Where two points share a cell, the later one shows.

    `size` is the width and height, with the axes. `x_labels` are for the left end, the middle and
    the right end. The y axis starts at `y_from`, or else at the lowest point.
    """
    xs, ys = [point[0] for point in points], [point[1] for point in points]
    low, high = min(ys) if y_from is None else y_from, max(ys)
    if high - low < high / 10 or high == low:
        margin = high / 20 or 1
        low, high = max(low - margin, 0), high + margin
    height = size[1] - 2
    ticks = {0: high, height // 2: high - (high - low) * (height // 2) / (height - 1)}
    labels = {row: y_label(value) for row, value in (ticks | {height - 1: low}).items()}
    width = size[0] - max(map(len, labels.values())) - 2
    cells: list[list[Part]] = [[" "] * width for _ in range(height)]
    left, span = min(xs), max(xs) - min(xs)
    for x, y, mark in points:
        column = round((x - left) / span * (width - 1)) if span else width // 2
        cells[round((high - y) / (high - low) * (height - 1))][column] = mark
    return _with_axes([line(*row) for row in cells], labels, x_labels)


def columns(
    bars: Sequence[tuple[float, str]], height: int, y_label: Label, x_labels: tuple[str, str, str]
) -> Lines:
    """A column chart, with one column up from zero for each (value, style)."""
    top = round_ticks(0, max(value for value, _ in bars) or 1, 6)[-1]
    rows = [
        line(
            *(
                (EIGHTHS[max(0, min(round(8 * (value / top * height - row)), 8))], style)
                for value, style in bars
            )
        )
        for row in reversed(range(height))
    ]
    return _with_axes(rows, {0: y_label(top), height - 1: y_label(0)}, x_labels)


def bar(share: float, width: int) -> Text:
    """A horizontal bar that fills this share of the width, to an eighth of a cell."""
    whole, part = divmod(round(8 * share * width), 8)
    return line(("█" * whole + " ▏▎▍▌▋▊▉"[part].strip(), ACCENT))


def calendar(days: Iterable[date], today: date, weeks: int) -> Lines:
    """A calendar with the days played marked. It has a column for each week, up to this one."""
    played = set(days)
    first = today - timedelta(days=today.weekday(), weeks=weeks - 1)
    mondays = [first + timedelta(weeks=week) for week in range(weeks)]
    months = ""
    for week, monday in enumerate(mondays):
        if monday.day <= 7:
            months = months.ljust(2 * week) + f"{monday:%b}"
    rows = [faint(f"    {months}")]
    for weekday, name in enumerate(("Mon", "", "Wed", "", "Fri", "", "Sun")):
        dates = [day for monday in mondays if (day := monday + timedelta(weekday)) <= today]
        marks = [("■ ", GOOD) if day in played else ("· ", FAINT) for day in dates]
        rows.append(line(faint(f"{name:4}"), *marks))
    return rows


def _with_axes(rows: Lines, labels: dict[int, str], x_labels: tuple[str, str, str]) -> Lines:
    margin, width = max(map(len, labels.values())), rows[0].cell_len
    first, name, last = x_labels
    under = first + name.center(max(width - len(first) - len(last), len(name) + 2)) + last
    return [
        *(
            line(faint(f"{labels.get(at, ''):>{margin}} {'┤' if at in labels else '│'}"), row)
            for at, row in enumerate(rows)
        ),
        faint(f"{'':{margin}} └{'─' * width}"),
        faint(f"{'':{margin}}  {under}"),
    ]
