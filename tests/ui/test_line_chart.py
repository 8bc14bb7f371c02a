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
    assert [marks.index(mark) for mark in ("▲1", "▲2", "▲3")] == [6, 38, 68]
    assert " ".join(dates.split()) == "Mar 01 · one day ▲ stage cleared Apr 30"


@given(st.lists(st.floats(0, 9000), min_size=2, max_size=30), st.integers(6, 20))
def test_it_fits_its_room(values, height):
    lines = chart([round(value) for value in values], (60, height))
    assert len(lines) <= height
    assert max(row.cell_len for row in lines) == 60
