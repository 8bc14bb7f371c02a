"""These functions draw small charts out of characters."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date, timedelta

from rich.text import Text

from trainer.ui.line_chart import round_ticks
from trainer.ui.text import ACCENT, FAINT, GOOD, Lines, Part, faint, line

EIGHTHS = " ▁▂▃▄▅▆▇█"

Mark = tuple[str, str]
"""A mark is a character and its style."""
Point = tuple[float, float, Mark]
Label = Callable[[float], str]


def scatter(
    points: Sequence[Point],
    size: tuple[int, int],
    y_label: Label,
    x_labels: tuple[str, str, str],
    y_from: float | None = None,
) -> Lines:
    """Draw a scatter plot. Where two points share a cell, the later one shows.

    `size` is the width and height, with the axes. `x_labels` are for the left end, the middle and
    the right end. The y axis starts at `y_from`, or else at the lowest point.
    """
    xs, ys = [point[0] for point in points], [point[1] for point in points]
    low, high = min(ys) if y_from is None else y_from, max(ys)
    if high - low < high / 10 or high == low:
        margin = high / 20 or 1
        low, high = max(low - margin, 0), high + margin
    height = size[1] - 2
    middle_row = height // 2
    middle = high - (high - low) * middle_row / (height - 1)
    labels = {0: y_label(high), middle_row: y_label(middle), height - 1: y_label(low)}
    width = size[0] - max(map(len, labels.values())) - 2
    cells: list[list[Part]] = [[" "] * width for _ in range(height)]
    left, span = min(xs), max(xs) - min(xs)
    for x, y, mark in points:
        column = round((x - left) / span * (width - 1)) if span else width // 2
        row = round((high - y) / (high - low) * (height - 1))
        cells[row][column] = mark
    return _with_axes([line(*row) for row in cells], labels, x_labels)


def columns(
    bars: Sequence[tuple[float, str]], height: int, y_label: Label, x_labels: tuple[str, str, str]
) -> Lines:
    """Draw a column chart, with one column up from zero for each (value, style)."""
    top = round_ticks(0, max(value for value, _ in bars) or 1, 6)[-1]
    rows: Lines = []
    for rows_below in reversed(range(height)):
        cells: list[Part] = []
        for value, style in bars:
            eighths = round(8 * (value / top * height - rows_below))
            cells.append((EIGHTHS[max(0, min(eighths, 8))], style))
        rows.append(line(*cells))
    return _with_axes(rows, {0: y_label(top), height - 1: y_label(0)}, x_labels)


def bar(share: float, width: int) -> Text:
    """Draw a horizontal bar that fills this share of the width, to an eighth of a cell."""
    whole, part = divmod(round(8 * share * width), 8)
    return line(("█" * whole + " ▏▎▍▌▋▊▉"[part].strip(), ACCENT))


def calendar(days: Iterable[date], today: date, weeks: int) -> Lines:
    """Draw a calendar that marks the days played, with a column for each week up to this one."""
    played = set(days)
    first = today - timedelta(days=today.weekday(), weeks=weeks - 1)
    mondays = [first + timedelta(weeks=week) for week in range(weeks)]
    months = ""
    for week, monday in enumerate(mondays):
        if monday.day <= 7:
            months = months.ljust(2 * week) + f"{monday:%b}"
    rows = [faint(f"    {months}")]
    for weekday, name in enumerate(("Mon", "", "Wed", "", "Fri", "", "Sun")):
        dates = [monday + timedelta(weekday) for monday in mondays]
        marks = [("■ ", GOOD) if day in played else ("· ", FAINT) for day in dates if day <= today]
        rows.append(line(faint(f"{name:4}"), *marks))
    return rows


def _with_axes(rows: Lines, labels: dict[int, str], x_labels: tuple[str, str, str]) -> Lines:
    """Return the rows of a plot with both axes added. `labels` is keyed by the row's index."""
    margin, width = max(map(len, labels.values())), rows[0].cell_len
    lines: Lines = []
    for at, row in enumerate(rows):
        axis = f"{labels[at]:>{margin}} ┤" if at in labels else f"{'':{margin}} │"
        lines.append(line(faint(axis), row))
    first, name, last = x_labels
    under = first + name.center(max(width - len(first) - len(last), len(name) + 2)) + last
    return [*lines, faint(f"{'':{margin}} └{'─' * width}"), faint(f"{'':{margin}}  {under}")]
