from datetime import date, timedelta
from random import Random

import pytest

from trainer.progress.trend import DayValue, trend


def days(*blocks, seed=0, noise=0.03):
    """Each block is (days, time, accuracy)."""
    rng = Random(seed)
    plan = [(value, accuracy) for count, value, accuracy in blocks for _ in range(count)]
    return [
        DayValue(
            date(2026, 1, 1) + timedelta(at),
            value * rng.lognormvariate(0, noise),
            accuracy + rng.gauss(0, 0.01),
        )
        for at, (value, accuracy) in enumerate(plan)
    ]


def test_there_is_no_verdict_before_day_20_however_large_the_change():
    result = trend(days((10, 900, 0.9), (9, 400, 0.9)))
    assert (result.verdict, result.next_checkpoint) == ("too-early", 20)


@pytest.mark.parametrize(
    ("later", "verdict"),
    [
        ((10, 680, 0.9), "improving"),
        ((10, 920, 0.9), "declining"),
        ((10, 800, 0.9), "unclear"),
        ((10, 680, 0.8), "unclear"),
    ],
    ids=["faster", "slower", "the same", "faster but sloppier"],
)
def test_the_verdict_and_its_size(later, verdict):
    result = trend(days((10, 800, 0.9), later))
    assert result.verdict == verdict
    assert result.interval[0] < later[1] / 800 - 1 < result.interval[1]


def test_the_verdict_moves_only_at_checkpoints():
    series = days((20, 800, 0.9), (10, 500, 0.9))
    assert {trend(series[:count]).verdict for count in range(20, 30)} == {"unclear"}
    assert (trend(series[:29]).next_checkpoint, trend(series).verdict) == (30, "improving")


def test_few_unchanged_players_are_called_changed():
    verdicts = [trend(days((20, 800, 0.9), seed=seed, noise=0.09)).verdict for seed in range(500)]
    assert verdicts.count("unclear") >= 470
