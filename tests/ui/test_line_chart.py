"""What a chart says: which way a figure went, by how much, and when stages were cleared."""

from datetime import date, timedelta
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from trainer.terminal.size import Size
from trainer.ui.line_chart import DOTS, line_chart, round_ticks
from trainer.ui.text import FAINT

FIRST = date(2026, 3, 1)


def chart(values, size=(70, 9), **more):
    days = [(FIRST + timedelta(at), value) for at, value in enumerate(values)]
    return line_chart(days, Size(*size), "{:,.0f}".format, **more)


def read_off(lines):
    """The line's value at its left end and at its right, by the labels of the axis."""
    labels = {
        at: float(row.plain.split("┤")[0].replace(",", ""))
        for at, row in enumerate(lines)
        if "┤" in row.plain
    }
    dots = sorted(
        (span.start, side, 4 * at + down)
        for at, row in enumerate(lines)
        for span in row.spans
        if span.style.startswith("bold")
        for down, bits in enumerate(DOTS)
        for side, bit in enumerate(bits)
        if (ord(row.plain[span.start]) - 0x2800) & bit
    )
    per_dot = (labels[0] - labels[max(labels)]) / (4 * max(labels))
    return [labels[0] - (dots[end][2] - 1.5) * per_dot for end in (0, -1)]


@pytest.mark.parametrize(("first", "last"), [(1000, 950), (950, 1000), (1200, 800)])
def test_the_line_can_be_read_off_to_within_two_percent(first, last):
    values = [first + (last - first) * at / 39 for at in range(40)]
    assert read_off(chart(values)) == pytest.approx([first, last], rel=0.02)


def test_a_change_of_5_percent_shows_through_days_that_vary():
    rng = Random(1)
    lines = chart([(1000 - at * 50 / 89) * rng.lognormvariate(0, 0.03) for at in range(90)])
    first, last = read_off(lines)
    assert (first, last) == pytest.approx((1000, 950), rel=0.025)
    assert sum(span.style == FAINT for row in lines for span in row.spans) > 40


@given(st.floats(0, 5000), st.floats(0, 5000), st.integers(3, 5))
def test_ticks_are_round_and_take_in_the_values(one, other, most):
    low, high = sorted((round(one, 1), round(other, 1)))
    ticks = round_ticks(low, high, most)
    assert 2 <= len(ticks) <= most
    assert ticks[0] - 1e-6 <= low <= high <= ticks[-1] + 1e-6
    assert f"{ticks[1] - ticks[0]:.1e}"[:3] in ("1.0", "2.0", "5.0")


def test_stages_are_marked_at_their_days():
    cleared = {1: FIRST, 2: FIRST + timedelta(30), 3: FIRST + timedelta(60)}
    *_, marks, dates = (row.plain for row in chart([900] * 61, stages=cleared))
    assert [marks.index(mark) for mark in ("★1", "★2", "★3")] == [6, 38, 68]
    assert " ".join(dates.split()) == "Mar 01 ★ stage cleared Apr 30"


@given(st.lists(st.floats(0, 9000), min_size=2, max_size=30), st.integers(6, 20))
def test_it_fits_its_room(values, height):
    lines = chart([round(value) for value in values], (60, height))
    assert len(lines) <= height
    assert max(row.cell_len for row in lines) == 60


def on_days(numbers, value=900):
    days = [(FIRST + timedelta(number), value) for number in numbers]
    return [row.plain for row in line_chart(days, Size(70, 9), "{:,.0f}".format)]


def columns_with_dots(plain):
    return {at for row in plain for at, letter in enumerate(row) if "⠁" <= letter <= "⣿"}


def labels_of(lines):
    return [int(row.plain.split("┤")[0].replace(",", "")) for row in lines if "┤" in row.plain]


def test_no_line_runs_through_a_long_break_and_the_axis_says_how_long_it_was():
    plain = on_days([*range(5), *range(100, 105)])
    start = plain[-2].index("95 days off")
    assert not columns_with_dots(plain) & set(range(start, start + len("95 days off")))
    assert columns_with_dots(plain) >= {*range(6, 26), *range(50, 70)}


def test_the_line_goes_on_for_somebody_who_plays_once_a_week():
    assert columns_with_dots(on_days(range(0, 70, 7))) == set(range(6, 70))


def test_two_days_that_are_months_apart_are_two_points():
    assert columns_with_dots(on_days([0, 200])) == {6, 69}


@pytest.mark.parametrize("odd_day", [0, 12, 30])
@pytest.mark.parametrize(("value", "edge"), [(2200, 0), (300, -3)])
def test_the_axis_fits_the_usual_days_and_an_outlier_is_marked_at_the_edge(odd_day, value, edge):
    rng = Random(1)
    values = [850 * rng.lognormvariate(0, 0.03) for _ in range(31)]
    values[odd_day] = value
    lines = chart(values)
    assert 700 <= min(labels_of(lines)) < max(labels_of(lines)) <= 1000
    assert lines[edge].plain.index("×") == 6 + round(odd_day / 30 * 127) // 2
    assert "× off the scale" in lines[-1].plain
    assert read_off(lines) == pytest.approx([850, 850], rel=0.04)


def test_an_outlier_has_its_value_beside_it():
    assert "× 2,200" in chart([850] * 12 + [2200] + [850] * 18)[0].plain


def test_the_slow_first_days_of_a_learner_are_not_outliers():
    lines = chart([1500 * day**-0.15 for day in range(1, 91)])
    assert max(labels_of(lines)) >= 1500
    assert "×" not in lines[-1].plain


def test_the_axis_does_not_go_above_what_is_possible():
    assert max(labels_of(chart([100, 99, 100], ceiling=100))) == 100


@given(st.dictionaries(st.integers(0, 900), st.integers(0, 9000), min_size=2, max_size=30))
def test_it_fits_its_room_with_any_breaks(values):
    days = [(FIRST + timedelta(number), value) for number, value in sorted(values.items())]
    lines = line_chart(days, Size(60, 7), str, {1: days[0][0], 12: days[-1][0]})
    assert len(lines) <= 7
    assert {row.cell_len for row in lines} == {60}


def test_a_low_chart_does_not_waste_its_rows_on_round_numbers():
    assert labels_of(chart(range(1550, 780, -10), (70, 7))) == [1600, 700]


def test_a_tall_chart_has_a_label_at_each_round_number():
    assert labels_of(chart([3.7, 5, 8.7], (70, 26))) == [9, 8, 7, 6, 5, 4, 3]
