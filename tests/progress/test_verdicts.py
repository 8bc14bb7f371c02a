"""Each game's one verdict. `benchmarks/verdicts.py` measures how often it is right."""

import json
from math import log
from random import Random
from statistics import correlation, linear_regression

import pytest
from msgspec.structs import replace

from tests.rigs import drilling, made
from tests.rigs.histories import (
    FUTURE,
    ago,
    daily,
    drill,
    history,
    mind,
    puzzles,
    runs_of,
    tempo,
    unanswered,
)
from trainer.mind.ladder import MindPath
from trainer.mind.rules.timing import Timing
from trainer.mindjob import verdict as mindjob_verdict
from trainer.mindjob.rules.settings import DrillSettings
from trainer.progress.runs import Conditions
from trainer.progress.skills import verdict_of
from trainer.progress.verdict import Evidence, change_along, direction_of_change

pytestmark = pytest.mark.usefixtures("clock")


def blocks(*values):
    """Ten days around each value."""
    return [value * (1 + 0.02 * (-1) ** at) for value in values for at in range(10)]


def curve(first, last, count=20, wobble=0.01):
    """From one value to another along the log of the day, a little above and below in turn."""
    along = (log(day) / log(count) for day in range(1, count + 1))
    return [first * (last / first) ** x * (1 + wobble * (-1) ** at) for at, x in enumerate(along)]


NEEDED = Evidence(least_size=0.1, gradual_t=2.6, sudden_t=3.6)


def slope_t(days):
    return change_along([log(day) for day in range(1, len(days) + 1)], days).t


def direction(values, needed=NEEDED):
    return direction_of_change([{None: log(value)} for value in values], needed)


def test_a_change_has_to_be_large_enough_to_matter_however_certain_it_is():
    assert [direction(curve(100, last, wobble=0.001)) for last in (70, 90, 110, 140)] == [
        -1,
        0,
        0,
        1,
    ]


@pytest.mark.parametrize("values", [blocks(100, 80), blocks(100, 100, 100, 100, 80)])
def test_a_sudden_change_is_found_where_a_practice_curve_misses_it(values):
    assert direction(values, replace(NEEDED, sudden_t=1000)) == 0
    assert direction(values) == -1


def test_the_slopes_t_is_that_of_least_squares_unless_days_drift_together():
    def plain_t(ys):
        r = correlation(logs, ys)
        return r * (18 / (1 - r**2)) ** 0.5

    logs = [log(day) for day in range(1, 21)]
    apart = [0.1 * x + 0.05 * (-1) ** at for at, x in enumerate(logs)]
    together = [0.1 * x + 0.05 * (-1) ** (at // 5) for at, x in enumerate(logs)]
    assert slope_t([{None: y} for y in apart]) == pytest.approx(plain_t(apart))
    line = linear_regression(logs, together)
    left = [y - line.intercept - line.slope * x for x, y in zip(logs, together, strict=True)]
    at_lag = [sum(a * b for a, b in zip(left, left[lag:], strict=False)) for lag in range(3)]
    widened = (1 + 2 * (2 / 3 * at_lag[1] + 1 / 3 * at_lag[2]) / at_lag[0]) ** 0.5
    assert slope_t([{None: y} for y in together]) == pytest.approx(plain_t(together) / widened)


def test_a_slope_needs_seven_days_and_one_more_for_each_further_set_of_conditions():
    assert [slope_t([{None: day} for day in range(count)]) > 0 for count in (6, 7)] == [False, True]
    assert [slope_t([{day % 2: day} for day in range(n)]) > 0 for n in (7, 8)] == [False, True]


def mindjobs_verdict(runs):
    return verdict_of(mindjob_verdict.skills(runs, [], []))


def drills(times, misses, **more):
    pairs = zip(times, misses, strict=True)
    return daily(lambda pair, **when: drill(pair[0], round(pair[1]), **when), pairs, **more)


@pytest.mark.parametrize(
    ("ms", "misses", "verdict", "sentence"),
    [
        (700, 2, "improving", "You are faster and you miss less."),
        (700, 8, "improving", "You are faster than when you started."),
        (1000, 2, "improving", "You miss less than when you started."),
        (700, 20, "unclear", "You are faster, but you miss more."),
        (1400, 2, "unclear", "You miss less, but you are slower."),
        (1000, 8, "unclear", "No clear trend yet."),
        (1400, 8, "declining", "You are slower than when you started."),
        (1000, 20, "declining", "You miss more than when you started."),
        (1400, 20, "declining", "You are slower and you miss more."),
    ],
)
def test_mindjobs_verdict_from_a_start_at_1000_ms_and_8_misses(ms, misses, verdict, sentence):
    played = drills(curve(1000, ms, 10), curve(8, misses, 10, wobble=0.1))
    assert mindjobs_verdict(runs_of(*played))[:3] == (verdict, sentence, 10)


def test_a_fall_too_slight_to_be_announced_still_cancels_a_gain():
    def told(times, misses):
        return mindjobs_verdict(runs_of(*drills(times, misses))).sentence

    steady, slipping = curve(1000, 1000, 10), [3, 8, 6, 11, 8, 13, 10, 15, 10, 15]
    lagging = [480 + 40 * misses for misses in slipping]
    assert told(steady, slipping) == told(lagging, [8] * 10) == "No clear trend yet."
    assert told(curve(1000, 700, 10), slipping) == "You are faster, but you miss more."
    assert told(lagging, curve(16, 2, 10)) == "You miss less, but you are slower."


def test_a_loss_of_accuracy_that_does_not_matter_cancels_no_gain():
    played = drills(curve(1000, 700, 10), [1] * 5 + [2] * 5)
    assert mindjobs_verdict(runs_of(*played)).verdict == "improving"


def test_mindjobs_verdict_waits_for_ten_days_of_standard_drills():
    others = [
        drill(days_ago=20, rules=("sudden-death",)),
        drill(days_ago=21, deadline_ms=1500),
        drill(days_ago=22, practice="seeded"),
        drill(days_ago=23, trials=[unanswered()] * 4),
        drill(days_ago=FUTURE),
    ]
    found = mindjobs_verdict(runs_of(*others, *daily(drill, curve(1400, 700, 9))))
    told = "Are you improving? That takes 10 days of practice to tell. You have 9."
    assert found[:3] == ("too-early", told, 9)


def test_mindjobs_verdict_stands_until_the_next_tenth_day():
    def told(*times):
        return mindjobs_verdict(runs_of(*daily(drill, times))).verdict

    assert told(*curve(1000, 700, 10), *[730] * 9) == "improving"
    assert told(*blocks(1000), *[500] * 9) == "unclear"
    assert told(*blocks(1000), *[500] * 10) == "improving"


@pytest.mark.parametrize("later_ms", [840, 2400])
def test_a_gain_is_withdrawn_once_then_and_now_no_longer_show_it(later_ms):
    runs = runs_of(*daily(drill, [*curve(1000, 700, 10), *[later_ms] * 9]))
    found, speed = mindjobs_verdict(runs), mindjob_verdict.skills(runs, [], [])[0]
    assert speed.now > speed.then
    assert (speed.direction, speed.change, found.verdict) == (0, "", "unclear")


def test_a_change_of_deck_is_no_progress():
    hard = daily(drill, blocks(1000), until=10, decks=("fr",))
    assert mindjobs_verdict(runs_of(*hard, *daily(drill, blocks(600)))).verdict == "unclear"


def noisy_drills(speed, first, last, days=60):
    """A drill on each of so many days, by somebody with real people's times."""
    rng = Random(0)
    shares = ((day, log(day) / log(60)) for day in range(1, days + 1))
    runs = [
        drilling.drill(day, speed**at, rng, 0.05, first + at * (last - first)) for day, at in shares
    ]
    for run in runs:
        run.misdated = False  # These drills are dated after the day of this file's clock.
    return runs


@pytest.mark.parametrize(
    ("player", "verdict", "sentence"),
    [
        ((1, 0.1, 0.1), "unclear", "No clear trend yet."),
        ((0.7, 0.1, 0.1), "improving", "You are faster than when you started."),
        ((1, 0.25, 0.05), "improving", "You miss less than when you started."),
        ((0.7, 0.25, 0.05), "improving", "You are faster and you miss less."),
        ((0.7, 0.05, 0.25), "unclear", "You are faster, but you miss more."),
        ((1.4, 0.25, 0.05), "unclear", "You miss less, but you are slower."),
        ((1.4, 0.1, 0.1), "declining", "You are slower than when you started."),
        ((1, 0.05, 0.3), "declining", "You miss more than when you started."),
    ],
)
def test_mindjob_credits_accuracy_as_well_as_speed(player, verdict, sentence):
    assert mindjobs_verdict(noisy_drills(*player))[:2] == (verdict, sentence)


def test_another_way_to_answer_is_no_progress_and_hides_none():
    def typed_at_first(runs):
        for run in runs[:30]:
            run.conditions = Conditions.of(DrillSettings(answer="typed"))
            run.rts_ms = [2 * each for each in run.rts_ms]
        return runs

    assert mindjobs_verdict(typed_at_first(noisy_drills(1, 0.1, 0.1))).verdict == "unclear"
    assert mindjobs_verdict(typed_at_first(noisy_drills(0.6, 0.1, 0.1))).verdict == "improving"


def test_every_standard_drill_is_read_and_no_other(home, run):
    def verdict():
        return json.loads(run("stats", "--json").out)["paths"]["mindjob"]["verdict"]

    made.keep(home, *(made.drill(day, day, cards=12, rules=("sudden-death",)) for day in range(10)))
    made.keep(home, *(made.drill(day, day, cards=12, deadline_ms=1500) for day in range(10)))
    made.keep(home, *(made.drill(day, day, cards=24) for day in range(5)))
    assert verdict() == "too-early"
    made.keep(home, *(made.drill(day, day, decks=("de",)) for day in range(5, 10)))
    assert verdict() == "unclear"


def as_puzzles(error, **when):
    return puzzles([1 + error, 1 / (1 + error)] * 3, **when)


def as_a_game(error, **when):
    return mind(4, last_level=4, stretch=1 + error, **when)


def minds_verdict(*sessions, since=None):
    return MindPath(history(*sessions, since=since), players=2).judgment


@pytest.mark.parametrize("build", [tempo, as_puzzles, as_a_game])
@pytest.mark.parametrize(
    ("first", "last", "verdict", "sentence"),
    [
        (0.3, 0.05, "improving", "Your timing is better than when you started."),
        (0.2, 0.2, "unclear", "No clear trend yet."),
        (0.05, 0.3, "declining", "Your timing is worse than when you started."),
    ],
)
def test_the_minds_verdict_follows_the_size_of_the_misses(build, first, last, verdict, sentence):
    errors = [*curve(first, last, 10), first, first]
    assert minds_verdict(*daily(build, errors))[:3] == (verdict, sentence, 12)


def test_the_minds_verdict_waits_for_ten_days_with_six_waits_or_more():
    others = [
        tempo(errors=[0.1] * 5, days_ago=20),
        tempo(days_ago=21, practice="seeded"),
        tempo(days_ago=22, pace_s=5.0, pace_fixed=True),
        tempo(days_ago=FUTURE),
        mind(1, days_ago=23),
        mind(4, days_ago=24, blind=True),
        mind(4, days_ago=25, practice="seeded"),
        mind(4, days_ago=26, pace_s=5.0, pace_fixed=True),
        mind(4, days_ago=FUTURE),
    ]
    told = "Are you improving? That takes 10 days of practice to tell. You have 9."
    assert minds_verdict(*others, *daily(tempo, [0.1] * 8, until=1), mind(4)).sentence == told
    assert minds_verdict(since=ago(2)).days == 3


def test_a_change_of_activity_is_no_progress_in_timing():
    played = [*daily(tempo, blocks(0.3), until=10), *daily(as_puzzles, blocks(0.1))]
    assert minds_verdict(*played).verdict == "unclear"


def test_the_games_of_the_ladder_are_compared_across_its_stages():
    errors = curve(0.3, 0.05, 10)
    games = [
        mind(4, stage=2 + at % 5, stretch=1 + error, days_ago=9 - at, last_level=4)
        for at, error in enumerate(errors)
    ]
    assert minds_verdict(*games).verdict == "improving"


def simulated_puzzles(seed, days_ago, noise):
    return made.simulated("puzzles", seed, days_ago, f"--my-noise {noise}")


def simulated_game(seed, days_ago, noise):
    return made.mind(seed, days_ago, Timing(0.35, noise), lives=5)


@pytest.mark.parametrize("play", [simulated_puzzles, made.tempo, simulated_game])
@pytest.mark.parametrize(("later", "told"), [(0.2, "improving"), (0.45, "unclear")])
def test_any_activity_alone_shows_a_sudden_gain_in_timing(home, run, play, later, told):
    noises = [0.45] * 10 + [later] * 10
    made.keep(home, *(play(at, 20 - at, noise=noise) for at, noise in enumerate(noises)))
    assert json.loads(run("stats", "--json").out)["paths"]["mind"]["verdict"] == told
