"""The player's waits as they are read from a session, and the figures that come of them."""

import re
from math import exp, log
from random import Random

import pytest

from tests.rigs import made
from tests.rigs.histories import mind, puzzles, run_of, tempo
from tests.rigs.players import mash_space
from trainer.mind.rules.puzzles.puzzle import result_of
from trainer.mind.rules.settings import Settings
from trainer.mind.rules.timing import Timing
from trainer.mind.timing.errors import Errors
from trainer.mind.timing.waits import GradedWait, in_game, in_puzzles, in_tempo


def wait(stretch, played=True):
    return GradedWait(0, 10, 4000 * stretch, played, due_ms=4000)


def seen(waits):
    return [(round(each.error, 2), each.played) for each in waits]


def test_every_activity_gives_its_waits_and_says_which_were_cut_short():
    results = map(result_of, puzzles([0.5, 1.25, 2.0]).puzzles)
    assert seen(in_puzzles(results)) == [(-0.5, True), (0.25, True), (1.0, False)]
    assert seen(in_tempo(tempo(errors=[2], outcome="timeout"))) == [(2.0, False)]
    in_a_game = seen(in_game(mind(3, last_level=3, stretch=1.2)))
    assert [error for error, played in in_a_game if played] == [0.2] * 3
    assert [error < 0 for error, played in in_a_game if not played] == [True] * 6
    assert in_game(mind(3, blind=True)) == []


def test_waits_that_are_equally_late_have_the_same_timing_error_in_every_activity():
    sessions = [mind(3, last_level=3, stretch=1.2), puzzles([1.2] * 6), tempo(0.2)]
    errors = [run_of(session).errors.timing_error for session in sessions]
    assert errors == pytest.approx([0.2] * 3, abs=0.01)


def test_a_wait_that_was_cut_short_counts_only_if_it_was_overdue():
    errors = Errors([wait(0.9), wait(0.2, played=False), wait(1.3, played=False), wait(0.8)])
    assert (len(errors), errors.timing_error, errors.bias) == pytest.approx((3, 0.2, -0.1))


def test_the_details_give_one_figure_for_timing(home, run):
    games = [made.mind(seed, player=Timing(0.35, 0.3)) for seed in range(3)]
    made.keep(home, *games, made.simulated("puzzles", 1, 0, "--my-noise 0.3"))
    details = run("stats", "mind", "--details").out
    error = made.figures(made.keep(home), "mind").overall()["timing_error"]
    assert re.findall(r"typically (\d+%) off", details) == [f"{error:.0%}"]
    assert "give or take" not in details


@pytest.mark.parametrize("window", [0.2, 0.4, 9])
def test_the_size_of_the_misses_is_the_same_however_soon_late_waits_are_cut_short(window):
    rng = Random(0)
    misses = [rng.gauss(0, 0.3) for _ in range(5000)]
    waits = [wait(exp(min(miss, window)), played=miss <= window) for miss in misses]
    assert Errors(waits).rms_miss() == pytest.approx(0.3, rel=0.03)


def test_one_lapse_does_not_spoil_the_size_of_a_days_misses():
    steady = [wait(1.2)] * 10
    assert Errors(steady).rms_miss() == pytest.approx(log(1.2))
    assert Errors([*steady, wait(50)]).rms_miss() == Errors([*steady, wait(0)]).rms_miss() < 0.45


def test_the_details_give_a_pace_only_once_it_is_known(home, run):
    made.keep(home, *(mash_space(Settings(lives=5), seed) for seed in range(2)))
    details = " ".join(run("stats", "mind", "--details").out.split())
    assert "Pace Too early to tell." in details
    assert "In 2 games like this, you have not yet cleared the last level." in details
    assert re.search(r"\d+ times you played early", details)
