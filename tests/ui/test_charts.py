"""Charts are the right way up, run from left to right, and agree with their axes."""

import pytest

from tests.rigs.histories import TODAY, ago
from trainer.terminal.size import Size
from trainer.ui import charts
from trainer.ui.line_chart import DOTS, line_chart, round_ticks, smoothed

pytestmark = pytest.mark.usefixtures("clock")

WHOLE = "{:.0f}".format
BRAILLE = "".join(map(chr, range(0x2800, 0x2900)))
UNDER = ("a", "days", "z")


def drawn(lines):
    return [row.plain.rstrip() for row in lines]


def chart_of(values, stages=None, every=1):
    days = [(ago(every * (len(values) - at)), value) for at, value in enumerate(values, 1)]
    return line_chart(days, Size(46, 11), WHOLE, stages or {})


def dots_of(chart, style=""):
    """Each Braille dot in this style, as its column and the value that the axis gives its row."""
    labels = [float(row.plain[:4]) for row in chart if "┤" in row.plain]
    a_dot = (labels[0] - labels[-1]) / (4 * (len(chart) - 3))
    return sorted(
        (2 * (span.start - 6) + across, labels[0] - (4 * at + down - 1.5) * a_dot)
        for at, row in enumerate(chart[:-2])
        for span in row.spans
        if span.start >= 6 and style in str(span.style)
        for down in range(4)
        for across in range(2)
        if BRAILLE.index(row.plain[span.start]) & DOTS[down][across]
    )


@pytest.mark.parametrize(("first", "last"), [(600, 1000), (1000, 600)])
def test_a_line_runs_from_the_first_value_to_the_last_with_larger_values_higher(first, last):
    chart = chart_of([first + (last - first) * at / 20 for at in range(21)])
    assert [row[:6].strip(" │") for row in drawn(chart)[:9:4]] == ["1000 ┤", "800 ┤", "600 ┤"]
    dots = dots_of(chart)
    assert {column for column, _ in dots} == set(range(80))
    for column, value in dots:
        assert value == pytest.approx(first + (last - first) * column / 79, abs=15)


def test_an_odd_day_is_a_faint_point_off_the_line():
    chart = chart_of([600] * 15 + [650] + [600] * 5)
    assert dots_of(chart)[0] == (0, pytest.approx(600, abs=10))
    assert max(dots_of(chart), key=lambda dot: dot[1]) == (59, pytest.approx(650, abs=3))
    assert max(value for _, value in dots_of(chart, "bold")) < 620


@pytest.mark.parametrize("ends", [(600, 1000), (1000, 600)])
def test_a_steep_line_has_no_gaps(ends):
    values = sorted({v for _, v in dots_of(chart_of([ends[0]] * 30 + [ends[1]] * 30), "bold")})
    assert len(values) == round((values[-1] - values[0]) / 12.5) + 1 > 30


def test_the_days_run_from_left_to_right_and_a_stage_stands_at_its_day():
    cleared = {1: ago(99), 2: ago(20), 3: ago(10), 4: ago(10), 5: TODAY, 6: ago(-9)}
    *_, axis, under = drawn(chart_of([800] * 21, cleared))
    assert axis == f"     └★2{'─' * 18}★4{'─' * 16}★5"
    assert (under[:12], under[-6:], len(under)) == ("      May 23", "Jun 12", 46)


def test_a_chart_without_stages_has_no_key_for_them_and_a_long_one_names_years():
    under = drawn(chart_of([800, 900], every=400))[-1]
    assert under == "      May 2023       trend line       Jun 2024"


@pytest.mark.parametrize(
    ("low", "high", "most", "ticks"),
    [
        (610, 990, 5, [600, 700, 800, 900, 1000]),
        (610, 990, 3, [600, 800, 1000]),
        (800, 800, 5, [760, 780, 800, 820, 840]),
        (0, 0, 2, [0, 1]),
    ],
)
def test_an_axis_has_the_closest_round_numbers_and_a_flat_line_looks_flat(low, high, most, ticks):
    assert round_ticks(low, high, most) == ticks


def test_smoothing_keeps_a_straight_line_and_goes_by_the_days_nearby():
    xs = [at / 40 for at in range(41)]
    assert smoothed(xs, xs, [0, 0.3, 1]) == pytest.approx([0, 0.3, 1], abs=0.005)
    step = [0] * 20 + [0.5] + [1] * 20
    assert smoothed(xs, step, [0.2, 0.5, 0.8]) == pytest.approx([0, 0.5, 1], abs=0.005)
    assert smoothed(xs, step, [0.5 + 1 / 12]) == pytest.approx([0.84], abs=0.01)
    assert smoothed([0, 0.5, 1], [0, 1, 0], [0.5]) == pytest.approx([0.45], abs=0.01)


def test_a_scatter_has_its_largest_value_at_the_top_and_its_latest_on_the_right():
    points = [(x, y, (mark, "")) for x, y, mark in [(2, 10, "a"), (3, 40, "b"), (6, 50, "c")]]
    assert drawn(charts.scatter(points, (13, 7), WHOLE, UNDER)) == [
        "50 ┤        c",
        "   │  b",
        "30 ┤",
        "   │",
        "10 ┤a",
        "   └─────────",
        "    a  days z",
    ]
    assert drawn(charts.scatter(points, (13, 7), WHOLE, UNDER, y_from=0))[3:5] == ["   │a", " 0 ┤"]


@pytest.mark.parametrize("values", [[100], [98, 100, 102]])
def test_values_that_hardly_differ_lie_in_the_middle_of_a_scatter(values):
    points = [(1, value, ("o", "")) for value in values]
    top, middle, bottom = drawn(charts.scatter(points, (14, 5), WHOLE, UNDER))[:3]
    assert (int(top[:3]) >= 105, middle, int(bottom[:3]) <= 95) == (True, "100 ┤    o", True)


def test_columns_rise_from_zero():
    bars = [(value, "") for value in (0, 1, 2, 3, 4)]
    assert drawn(charts.columns(bars, 2, WHOLE, UNDER))[:2] == ["4 ┤   ▄█", "0 ┤ ▄███"]


def test_a_bar_is_as_long_as_its_share():
    assert [charts.bar(share, 4).plain for share in (0, 0.375, 1)] == ["", "█▌", "████"]


def test_the_calendar_marks_the_days_played_and_ends_today():
    assert drawn(charts.calendar([TODAY, ago(1), ago(16)], TODAY, 3)) == [
        "      Jun",
        "Mon ■ · ·",
        "    · · ■",
        "Wed · · ■",
        "    · ·",
        "Fri · ·",
        "    · ·",
        "Sun · ·",
    ]
