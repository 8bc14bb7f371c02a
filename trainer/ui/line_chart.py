"""A value over the days: each day as a faint point, under a line. It is drawn in Braille dots."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date
from math import ceil, exp, floor, log10
from statistics import fmean

from rich.text import Text

from trainer.terminal.size import Size
from trainer.ui.text import ACCENT, FAINT, GOLD, Lines, Part, faint, line

DOTS = ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))
"""The bit of each dot of a Braille cell, by its row and its column."""
LEAST_RANGE = 0.1
"""An axis covers this share of its values at least, so that a flat line looks flat."""
MOST_TICKS = 7

Cells = dict[tuple[int, int], int]
"""The dots of each cell, by its row and its column."""


def line_chart(
    days: Sequence[tuple[date, float]],
    size: Size,
    label: Callable[[float], str],
    stages: Mapping[int, date] = {},
    title: str = "",
) -> Lines:
    """A chart of at least two days' values, with a smoothed line through them.

    `size` includes the axes. `label` formats a value, and `stages` has the day on which each stage
    was cleared.
    """
    first, span = days[0][0], max((days[-1][0] - days[0][0]).days, 1)
    xs, ys = [(day - first).days / span for day, _ in days], [value for _, value in days]
    marks = {
        n: (day - first).days / span for n, day in stages.items() if first <= day <= days[-1][0]
    }
    rows = size.height - 2
    ticks = _finest_ticks(min(ys), max(ys), rows)
    between = (rows - 1) // (len(ticks) - 1)
    rows, labels = between * (len(ticks) - 1) + 1, [label(tick) for tick in reversed(ticks)]
    margin = max(4, *map(len, labels))
    width = size.width - margin - 2

    def dot(x: float, y: float) -> tuple[int, int]:
        down = (ticks[-1] - y) / (ticks[-1] - ticks[0]) * 4 * (rows - 1) + 1.5
        return max(0, min(round(down), 4 * rows - 1)), round(x * (2 * width - 1))

    across = [at / (2 * width - 1) for at in range(2 * width)]
    points = _cells(map(dot, xs, ys))
    curve = _cells(
        _joined([dot(x, y) for x, y in zip(across, smoothed(xs, ys, across), strict=True)])
    )
    is_crowded = between == 1 and len(ticks) > 4
    rows_a_label = 2 if is_crowded else between
    lines = [
        line(
            faint(
                f"{labels[row // between]:>{margin}} ┤"
                if row % rows_a_label == 0
                else f"{'':{margin}} │"
            ),
            *(_cell(curve, points, (row, column)) for column in range(width)),
        )
        for row in range(rows)
    ]
    form = "%b %d" if span < 300 else "%b %Y"
    start, end = f"{first:{form}}", f"{days[-1][0]:{form}}"
    cleared = line(("   ▲", GOLD), faint(" stage cleared")) if marks else ""
    key = line(title, faint("   · one day"), cleared)
    key.align("center", width - len(start) - len(end))
    return [
        *lines,
        line(faint(f"{'':{margin}} └"), _axis(marks, width)),
        line(faint(f"{'':{margin + 2}}{start}"), key, faint(end)),
    ]


def _finest_ticks(low: float, high: float, rows: int) -> list[float]:
    """The ticks that spread the values over the most rows. Each tick has to fall on a row."""

    def rows_a_unit(ticks: list[float]) -> float:
        return (rows - 1) // (len(ticks) - 1) / (ticks[1] - ticks[0])

    choices = (round_ticks(low, high, most) for most in range(2, min(rows, MOST_TICKS) + 1))
    return max(choices, key=rows_a_unit)


def round_ticks(low: float, high: float, most: int) -> list[float]:
    """From two to `most` round numbers, evenly spaced, that take in both values."""
    spare = max(LEAST_RANGE * high - (high - low), 0) / 2 if high > 0 else 1
    low, high = max(low - spare, 0), high + spare
    unit: float = 10 ** floor(log10((high - low) / most))
    for step in (unit * factor for factor in (1, 2, 5, 10, 20, 50, 100, 200)):
        lowest, highest = floor(low / step + 1e-9), ceil(high / step - 1e-9)
        if highest - lowest < most:
            return [step * at for at in range(lowest, highest + 1)]
    return [0, high]


def smoothed(xs: Sequence[float], ys: Sequence[float], at: Sequence[float]) -> list[float]:
    """The smoothed value at each place in `at`. Those and the `xs` lie from 0 to 1.

    It is a local linear regression with a Gaussian kernel, which unlike a moving mean keeps the
    ends. It is fitted at 25 knots, and interpolated linearly between them.
    """
    bandwidth, low, high = max(1 / 12, 1.5 / len(xs)), min(ys), max(ys)
    knots = [k / 24 for k in range(25)]

    def fitted(x: float) -> float:
        nearest = min(abs(x_i - x) for x_i in xs)
        weights = [exp(-(((x_i - x) / max(bandwidth, nearest)) ** 2) / 2) for x_i in xs]
        mean_x, mean_y = fmean(xs, weights), fmean(ys, weights)
        variance = fmean([(x_i - mean_x) ** 2 for x_i in xs], weights) + 1e-4
        covariance = fmean(
            [(a - mean_x) * (b - mean_y) for a, b in zip(xs, ys, strict=True)], weights
        )
        return max(low, min(mean_y + covariance / variance * (x - mean_x), high))

    values = [*map(fitted, knots), 0.0]
    return [
        values[int(24 * x)] + (values[int(24 * x) + 1] - values[int(24 * x)]) * (24 * x % 1)
        for x in at
    ]


def _joined(dots: Sequence[tuple[int, int]]) -> list[tuple[int, int]]:
    """The dots of a line, with those added that a steep stretch needs between two columns."""
    return [
        (row, column)
        for (down, column), (then, _) in zip(dots, [*dots[1:], dots[-1]], strict=True)
        for row in range(down, then, 1 if then > down else -1) or [down]
    ]


def _cells(dots: Iterable[tuple[int, int]]) -> Cells:
    cells: Cells = {}
    for down, across in dots:
        place = down // 4, across // 2
        cells[place] = cells.get(place, 0) | DOTS[down % 4][across % 2]
    return cells


def _cell(curve: Cells, points: Cells, place: tuple[int, int]) -> Part:
    if place in curve:
        return chr(0x2800 + curve[place]), f"bold {ACCENT}"
    return (chr(0x2800 + points[place]), FAINT) if place in points else " "


def _axis(marks: Mapping[int, float], width: int) -> Text:
    """The x axis, with cleared stages marked. Of two that are too close, the later one shows."""
    cells: list[Part] = [("─", FAINT)] * width
    free = width + 1
    for stage, x in sorted(marks.items(), reverse=True):
        text = f"▲{stage}"
        start = min(round(x * (width - 1)), width - len(text))
        if start + len(text) < free:
            cells[start : start + len(text)], free = [(letter, GOLD) for letter in text], start
    return line(*cells)
