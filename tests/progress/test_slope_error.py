"""The standard error behind "since you started" is the one that docs/scoring.md describes."""

from math import log, sin, sqrt
from statistics import linear_regression, pvariance

import pytest

from trainer.progress.since_start import slope_t

XS = [log(day) for day in range(1, 61)]


def ordinary_t(values):
    slope, start = linear_regression(XS, values)
    squares = sum((y - start - slope * x) ** 2 for x, y in zip(XS, values, strict=True))
    return slope / sqrt(squares / 58 / (60 * pvariance(XS)))


def test_days_that_drift_together_widen_the_error_and_nothing_narrows_it():
    drifting = [x + sin(day / 3) for day, x in enumerate(XS)]
    alternating = [x + (-1) ** day for day, x in enumerate(XS)]
    assert slope_t([{None: y} for y in drifting]) < ordinary_t(drifting) / 2
    assert slope_t([{None: y} for y in alternating]) == pytest.approx(ordinary_t(alternating))
