import json
from random import Random

import pytest

from tests.rigs import made
from trainer.mind.rules.timing import Timing
from trainer.mind.timing.timing_trend import rms_miss


def puzzles(seed, days_ago, noise):
    return made.simulated("puzzles", seed, days_ago, f"--my-noise {noise}")


def games(seed, days_ago, noise):
    return made.mind(seed, days_ago, Timing(0.35, noise), lives=5)


def verdict(home, run, days):
    made.keep(
        home, *(play(at, len(days) - at, noise=noise) for at, (play, noise) in enumerate(days))
    )
    return json.loads(run("stats", "mind", "--json").out)["timing_trend"]


@pytest.mark.parametrize("play", [puzzles, made.tempo, games])
@pytest.mark.parametrize(("later", "told"), [(0.2, "improving"), (0.45, "unclear")])
def test_any_activity_alone_shows_it(home, run, play, later, told):
    assert verdict(home, run, [(play, 0.45)] * 10 + [(play, later)] * 10) == told


@pytest.mark.parametrize("play", [puzzles, made.tempo, games])
@pytest.mark.parametrize(("power", "told"), [(-0.4, "improving"), (0, "unclear")])
def test_the_games_verdict_reads_any_activity_over_the_whole_history(home, run, play, power, told):
    verdict(home, run, [(play, 0.45 * day**power) for day in range(1, 21)])
    assert json.loads(run("stats", "--json").out)["paths"]["mind"]["verdict"] == told


def test_it_waits_for_day_20_and_then_stands_until_day_30(home, run):
    days = [(made.tempo, 0.5)] * 10 + [(made.tempo, 0.15)] * 10 + [(made.tempo, 0.9)] * 9
    assert verdict(home, run, days) == "improving"
    assert (
        json.loads(run("stats", "mind", "--json", "--since", made.ago(18).date()).out)[
            "timing_trend"
        ]
        == "too-early"
    )


def test_a_change_of_activity_is_no_progress(home, run):
    assert verdict(home, run, [(games, 0.5)] * 10 + [(made.tempo, 0.2)] * 10) == "unclear"
    assert json.loads(run("stats", "--json").out)["paths"]["mind"]["verdict"] == "unclear"


@pytest.mark.parametrize("window", [0.2, 0.4, 9])
def test_the_spread_is_the_same_however_soon_late_waits_are_cut_short(window):
    rng = Random(0)
    misses = [rng.gauss(0, 0.3) for _ in range(5000)]
    seen = [(window, True) if each > window else (abs(each), False) for each in misses]
    assert rms_miss(seen) == pytest.approx(0.3, rel=0.03)
