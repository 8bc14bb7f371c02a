"""A chart of a value over the days, drawn in Braille dots.

Each day is a faint point, and a smoothed line runs through the points. The line stops at a long
break, and a day that is far from all the others is marked at the edge.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date
from itertools import pairwise
from math import ceil, exp, floor, inf, log10
from statistics import fmean, median

from rich.text import Text

from trainer.terminal.size import Size
from trainer.ui.text import ACCENT, FAINT, GOLD, Lines, Part, faint, joined, line

DOTS = ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))
"""This table gives the bit of each dot of a Braille cell, by its row and then its column."""
EMPTY_BRAILLE = 0x2800
LINE_STYLE = f"bold {ACCENT}"
LEAST_RANGE = 0.1
"""An axis covers at least this share of its highest value, so that a flat line looks flat."""
MOST_TICKS, FINE_TICKS = 8, 12
LOW_CHART_ROWS = 9
LEAST_USE_OF_ROWS = 0.75
"""The roundest ticks are used if they spread the values at least this well, against finer ones."""
LONGEST_GAP_DAYS = 10
"""Two played days that are further apart than this have a break between them."""
BREAKS_SHARE = 0.4
"""All breaks together are drawn at most this wide, as a share of the width of the played days."""
FEWEST_DAYS_FOR_OUTLIERS = 5
OUTLIER_DEVIATIONS = 6
"""An outlier is at least this many typical day-to-day differences beyond the usual days."""
OUTLIER, CLEARED = "×", "★"
KNOTS = 24
"""The smoothed line is made of this many straight pieces."""

Day = tuple[date, float]
Dot = tuple[int, int]
"""A dot's place is its row and its column, counted in dots from the top left."""


class _Timeline:
    """This class places dates on the x axis, from 0 to 1. Long breaks are drawn shortened."""

    def __init__(self, dates: Sequence[date]) -> None:
        self.first, self.last = dates[0], dates[-1]
        self.breaks = [(a, b) for a, b in pairwise(dates) if (b - a).days > LONGEST_GAP_DAYS]
        """Each break is given by the last day played before it and the first one after it."""
        days_away = sum((back - left).days for left, back in self.breaks)
        days_played = max((self.last - self.first).days - days_away, 1)
        self._break_scale = min(BREAKS_SHARE * days_played / max(days_away, 1), 1)
        self._length = self._distance(self.last) or 1

    def x(self, day: date) -> float:
        return self._distance(day) / self._length

    def stretches(self, days: Iterable[Day]) -> list[list[Day]]:
        """Split the days at each break."""
        stretches: dict[int, list[Day]] = {}
        for day, value in days:
            breaks_before = sum(back <= day for _, back in self.breaks)
            stretches.setdefault(breaks_before, []).append((day, value))
        return list(stretches.values())

    def _distance(self, day: date) -> float:
        days_away = sum((min(back, day) - left).days for left, back in self.breaks if left < day)
        return (day - self.first).days - days_away * (1 - self._break_scale)


class _Plot:
    """The area inside the axes. What is drawn later covers what was drawn earlier."""

    def __init__(self, size: Size, bottom: float, top: float) -> None:
        self._size, self._bottom, self._top = size, bottom, top
        self.cells: list[list[Part]] = [[" "] * size.width for _ in range(size.height)]

    def draw_points(self, points: Iterable[tuple[float, float]]) -> None:
        self._draw_dots((self._dot(x, y) for x, y in points), FAINT)

    def draw_line(self, xs: Sequence[float], ys: Sequence[float]) -> None:
        """Draw a smoothed line from the first of these points to the last."""
        first, last = self._dot_column(xs[0]), self._dot_column(xs[-1])
        if first == last:
            self._draw_dots([self._dot(xs[0], fmean(ys))], LINE_STYLE)
            return
        columns = range(first, last + 1)
        shares = [(x - xs[0]) / (xs[-1] - xs[0]) for x in xs]
        values = smoothed(shares, ys, [(column - first) / (last - first) for column in columns])
        dots = list(zip(map(self._dot_row, values), columns, strict=True))
        self._draw_dots(_without_gaps(dots), LINE_STYLE)

    def mark_outlier(self, x: float, y: float, text: str) -> None:
        """Put a mark at the top or bottom edge, with the value beside it if there is room."""
        row = self.cells[0] if y > self._top else self.cells[-1]
        column = self._dot_column(x) // 2
        row[column] = (OUTLIER, FAINT)
        for start in (column + 1, column - len(text) - 2):
            end = start + len(text) + 2
            if start >= 0 and row[start:end] == [" "] * (end - start):
                row[start:end] = [(letter, FAINT) for letter in f" {text} "]
                return

    def _dot(self, x: float, y: float) -> Dot:
        return self._dot_row(y), self._dot_column(x)

    def _dot_column(self, x: float) -> int:
        return round(x * (2 * self._size.width - 1))

    def _dot_row(self, y: float) -> int:
        """Return the row of dots for a value. A tick lies in the middle of its cell's four rows."""
        share_down = (self._top - y) / (self._top - self._bottom)
        row = round(share_down * 4 * (self._size.height - 1) + 1.5)
        return max(0, min(row, 4 * self._size.height - 1))

    def _draw_dots(self, dots: Iterable[Dot], style: str) -> None:
        bits: dict[tuple[int, int], int] = {}
        for down, across in dots:
            cell = down // 4, across // 2
            bits[cell] = bits.get(cell, 0) | DOTS[down % 4][across % 2]
        for (row, column), its_bits in bits.items():
            self.cells[row][column] = (chr(EMPTY_BRAILLE + its_bits), style)


def line_chart(
    days: Sequence[Day],
    size: Size,
    label: Callable[[float], str],
    stages: Mapping[int, date] = {},
    ceiling: float = inf,
) -> Lines:
    """Draw the values of at least two days, oldest first, within `size`, which includes the axes.

    `label` formats a value. `stages` has the day on which each stage was cleared. `ceiling` is the
    highest value that is possible, such as 1 for a share.
    """
    timeline = _Timeline([day for day, _ in days])
    low, high = usual_range([value for _, value in days])
    ticks = _finest_ticks(low, high, size.height - 2, ceiling)
    bottom, top = min(ticks[0], low), max(ticks[-1], high)
    shown = [(day, value) for day, value in days if bottom <= value <= top]
    outliers = [(day, value) for day, value in days if not bottom <= value <= top]

    y_axis = _y_axis([label(tick) for tick in reversed(ticks)], size.height - 2)
    margin = len(y_axis[0])
    width = size.width - margin
    plot = _Plot(Size(width, len(y_axis)), ticks[0], ticks[-1])
    plot.draw_points((timeline.x(day), value) for day, value in shown)
    for stretch in timeline.stretches(shown):
        plot.draw_line([timeline.x(day) for day, _ in stretch], [value for _, value in stretch])
    for day, value in outliers:
        plot.mark_outlier(timeline.x(day), value, label(value))

    cleared = {n: day for n, day in stages.items() if timeline.first <= day <= timeline.last}
    key: list[Part] = []
    if outliers:
        key.append(faint(f"{OUTLIER} off the scale"))
    if cleared:
        key.append(line((CLEARED, GOLD), faint(" stage cleared")))
    if not key:
        key.append(faint("trend line"))
    return [
        *(line(faint(axis), *cells) for axis, cells in zip(y_axis, plot.cells, strict=True)),
        line(faint("└".rjust(margin)), _x_axis(timeline, cleared, width)),
        line(" " * margin, _dates_around(joined(key, "   "), timeline, width)),
    ]


def usual_range(values: Sequence[float]) -> tuple[float, float]:
    """Return the lowest and the highest of these daily values, leaving out any outliers.

    The median of each day and its neighbors follows a lasting change but not one odd day. An
    outlier lies far outside the range of those medians.
    """
    if len(values) < FEWEST_DAYS_FOR_OUTLIERS:
        return min(values), max(values)
    medians = [median(values[max(at - 2, 0) : at + 3]) for at in range(len(values))]
    low, high = min(medians), max(medians)
    daily_difference = median(abs(after - before) for before, after in pairwise(values))
    reach = max(high - low, OUTLIER_DEVIATIONS * daily_difference, LEAST_RANGE * high)
    usual = [value for value in values if low - reach <= value <= high + reach]
    return min(usual), max(usual)


def _finest_ticks(low: float, high: float, rows: int, ceiling: float) -> list[float]:
    """Return the ticks that spread the values over the most rows. Each tick must fall on a row."""

    def rows_per_unit(ticks: list[float]) -> float:
        return (rows - 1) // (len(ticks) - 1) / (ticks[1] - ticks[0])

    counts = range(2, min(rows, MOST_TICKS) + 1)
    roundest = max((round_ticks(low, high, most, ceiling) for most in counts), key=rows_per_unit)
    if rows > LOW_CHART_ROWS:
        return roundest
    # In a low chart the roundest ticks can waste most of the rows, as 0, 1000 and 2000 do for
    # values from 800 to 1500. Then the ends and the middle of a finer scale are labeled.
    fine = round_ticks(low, high, FINE_TICKS, ceiling)
    close = [fine[0], fine[-1]]
    if len(fine) % 2 == 1 and rows % 2 == 1:
        close.insert(1, fine[len(fine) // 2])
    if rows_per_unit(roundest) < LEAST_USE_OF_ROWS * rows_per_unit(close):
        return close
    return roundest


def round_ticks(low: float, high: float, most: int, ceiling: float = inf) -> list[float]:
    """Return from two to `most` round, evenly spaced numbers whose range includes both values.

    A narrow range is widened to `LEAST_RANGE`, but not below zero or above `ceiling`.
    """
    widening = max(LEAST_RANGE * high - (high - low), 0) if high > 0 else 2
    above = max(min(widening / 2, ceiling - high), 0)
    low, high = max(low - (widening - above), 0), high + above
    unit: float = 10 ** floor(log10((high - low) / most))
    for factor in (1, 2, 5, 10, 20, 50, 100, 200):
        step = unit * factor
        lowest, highest = floor(low / step + 1e-9), ceil(high / step - 1e-9)
        if highest - lowest < most:
            return [step * at for at in range(lowest, highest + 1)]
    return [0, high]


def smoothed(xs: Sequence[float], ys: Sequence[float], at: Sequence[float]) -> list[float]:
    """Return the smoothed value at each place in `at`. Those places and the `xs` lie from 0 to 1.

    The method is a local linear regression with a Gaussian kernel, which unlike a moving mean does
    not flatten the ends. It is fitted at evenly spaced knots, and interpolated between them.
    """
    bandwidth, low, high = max(1 / 12, 1.5 / len(xs)), min(ys), max(ys)

    def fitted(x: float) -> float:
        nearest = min(abs(x_i - x) for x_i in xs)
        weights = [exp(-(((x_i - x) / max(bandwidth, nearest)) ** 2) / 2) for x_i in xs]
        mean_x, mean_y = fmean(xs, weights), fmean(ys, weights)
        variance = fmean([(x_i - mean_x) ** 2 for x_i in xs], weights) + 1e-4
        products = [(x_i - mean_x) * (y_i - mean_y) for x_i, y_i in zip(xs, ys, strict=True)]
        slope = fmean(products, weights) / variance
        return max(low, min(mean_y + slope * (x - mean_x), high))

    at_knots = [fitted(knot / KNOTS) for knot in range(KNOTS + 1)]

    def interpolated(x: float) -> float:
        knot = min(int(KNOTS * x), KNOTS - 1)
        return at_knots[knot] + (at_knots[knot + 1] - at_knots[knot]) * (KNOTS * x - knot)

    return [interpolated(x) for x in at]


def _without_gaps(dots: Sequence[Dot]) -> list[Dot]:
    """Return the dots of a line, with those added that a steep part needs between two columns."""
    filled = list(dots)
    for (row, column), (next_row, _) in pairwise(dots):
        between = range(min(row, next_row) + 1, max(row, next_row))
        filled += [(each, column) for each in between]
    return filled


def _y_axis(labels: Sequence[str], most_rows: int) -> list[str]:
    """Return the y axis row by row, with these labels evenly spaced from the top to the bottom."""
    rows_per_tick = (most_rows - 1) // (len(labels) - 1)
    is_crowded = rows_per_tick == 1 and len(labels) > 4
    rows_per_label = 2 if is_crowded else rows_per_tick
    margin = max(4, *map(len, labels))
    rows = []
    for row in range(rows_per_tick * (len(labels) - 1) + 1):
        if row % rows_per_label == 0:
            rows.append(f"{labels[row // rows_per_tick]:>{margin}} ┤")
        else:
            rows.append(f"{'':{margin}} │")
    return rows


def _x_axis(timeline: _Timeline, cleared: Mapping[int, date], width: int) -> Text:
    """Draw the x axis, with its breaks and the cleared stages.

    If two stages are too close to show both, the higher one shows.
    """

    def column_of(day: date) -> int:
        return round(timeline.x(day) * (width - 1))

    cells: list[Part] = [("─", FAINT)] * width
    for left, back in timeline.breaks:
        start, end = column_of(left) + 1, column_of(back)
        words = f"{(back - left).days - 1:,} days off"
        if len(words) > end - start:
            words = ""
        cells[start:end] = [(letter, FAINT) for letter in words.center(end - start)]
    taken_from = width + 1
    for stage, day in sorted(cleared.items(), reverse=True):
        text = f"{CLEARED}{stage}"
        start = min(column_of(day), width - len(text))
        if start + len(text) < taken_from:
            cells[start : start + len(text)] = [(letter, GOLD) for letter in text]
            taken_from = start
    return line(*cells)


def _dates_around(key: Text, timeline: _Timeline, width: int) -> Text:
    """Return the row under the x axis: the first date, the key to the marks, and the last date."""
    form = "%b %d" if (timeline.last - timeline.first).days < 300 else "%b %Y"
    start, end = f"{timeline.first:{form}}", f"{timeline.last:{form}}"
    key.align("center", width - len(start) - len(end))
    return line(faint(start), key, faint(end))
