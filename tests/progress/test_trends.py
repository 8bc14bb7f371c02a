"""Which way a verdict points, when it may move, and what is set beside what."""

from math import log
from statistics import NormalDist, correlation, linear_regression

import pytest

from tests.rigs.histories import (
    FUTURE,
    TODAY,
    ago,
    daily,
    drill,
    facts,
    figures,
    history,
    met,
    mind,
    missed,
    puzzle,
    puzzles,
    runs_of,
    tempo,
    unanswered,
)
from tests.rigs.made import history_of
from trainer.mind.timing import verdict as mind_verdict
from trainer.mind.timing.timing_trend import drilled_waits, misses_in, rms_miss
from trainer.mindjob import verdict as mindjob_verdict
from trainer.mindjob.figures import RIGHT, TIME
from trainer.progress.since_start import slope_t, t_needed
from trainer.progress.then_and_now import Periods, by_day

pytestmark = pytest.mark.usefixtures("clock")


def blocks(*values):
    """Ten days around each value."""
    return [value * (1 + 0.02 * (-1) ** at) for value in values for at in range(10)]


def curve(first, last, count=20, wobble=0.01):
    """From one value to another along the log of the day, a little above and below in turn."""
    along = (log(day) / log(count) for day in range(1, count + 1))
    return [first * (last / first) ** x * (1 + wobble * (-1) ** at) for at, x in enumerate(along)]


def test_the_slope_has_to_be_clearest_on_the_earliest_and_the_latest_days():
    assert t_needed(10) > t_needed(30) > t_needed(60) == 2.6 < t_needed(120) < t_needed(360)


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


def drills(times, misses, **more):
    pairs = zip(times, misses, strict=True)
    return daily(lambda pair, **when: drill(pair[0], round(pair[1]), **when), pairs, **more)


@pytest.mark.parametrize(
    ("ms", "misses", "verdict", "sentence"),
    [
        (700, 2, "improving", "You are faster, and you miss less."),
        (700, 8, "improving", "You are faster than when you started."),
        (1000, 2, "improving", "You miss less than when you started."),
        (700, 20, "unclear", "You are faster, but you miss more."),
        (1400, 2, "unclear", "You miss less, but you are slower."),
        (1000, 8, "unclear", "No clear trend yet."),
        (1400, 8, "declining", "You are slower than when you started."),
        (1000, 20, "declining", "You miss more than when you started."),
        (1400, 20, "declining", "You are slower, and you miss more."),
    ],
)
def test_mindjobs_verdict_from_a_start_at_1000_ms_and_8_misses(ms, misses, verdict, sentence):
    played = drills(curve(1000, ms, 10), curve(8, misses, 10, wobble=0.1))
    assert mindjob_verdict.judge(runs_of(*played)) == (verdict, sentence, 10)


def test_a_fall_too_slight_to_be_announced_still_cancels_a_gain():
    def told(times, misses):
        return mindjob_verdict.judge(runs_of(*drills(times, misses))).sentence

    steady, slipping = curve(1000, 1000, 10), [6, 8, 7, 9, 7, 9, 8, 10, 8, 10]
    lagging = [100 * misses for misses in slipping]
    assert told(steady, slipping) == told(lagging, [8] * 10) == "No clear trend yet."
    assert told(curve(1000, 700, 10), slipping) == "You are faster, but you miss more."
    assert told(lagging, curve(16, 2, 10)) == "You miss less, but you are slower."


def test_mindjobs_verdict_waits_for_ten_days_of_standard_drills():
    others = [
        drill(days_ago=20, rules=("reverse",)),
        drill(days_ago=21, deadline_ms=1500),
        drill(days_ago=22, practice="seeded"),
        drill(days_ago=23, trials=[unanswered()] * 4),
        drill(days_ago=FUTURE),
    ]
    found = mindjob_verdict.judge(runs_of(*others, *daily(drill, curve(1400, 700, 9))))
    told = "Are you improving? That takes 10 days of drills to tell. You have 9."
    assert found == ("too-early", told, 9)


def test_mindjobs_verdict_stands_until_the_next_tenth_day():
    played = daily(drill, [*curve(1000, 700, 10), *[2400] * 9])
    assert mindjob_verdict.judge(runs_of(*played))[::2] == ("improving", 19)


def test_a_change_of_deck_is_no_progress():
    hard = daily(drill, blocks(1000), until=10, decks=("fr",))
    assert mindjob_verdict.judge(runs_of(*hard, *daily(drill, blocks(600)))).verdict == "unclear"


def as_puzzles(error, **when):
    return puzzles([1 + error, 1 / (1 + error)] * 3, **when)


def as_a_game(error, **when):
    return mind(4, last_level=4, stretch=1 + error, **when)


def minds_verdict(*sessions, since=None):
    played = history(*sessions, since=since)
    return mind_verdict.judge(played.history, played.figures["mind"].with_waits, since)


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
    assert minds_verdict(*daily(build, errors)) == (verdict, sentence, 12)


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
    told = "Are you improving? That takes 10 days of play to tell. You have 9."
    assert minds_verdict(*others, *daily(tempo, [0.1] * 8, until=1), mind(4)).sentence == told
    assert minds_verdict(since=ago(2)).days == 3


def test_a_miss_is_the_log_of_a_wait_over_the_right_one_and_says_if_it_was_cut_short():
    waits = puzzles([0.5, 1.25, 2.0, puzzle(1.1, rated=False)])
    assert list(misses_in(waits)) == [
        (pytest.approx(log(2)), False),
        (pytest.approx(log(1.25)), False),
        (pytest.approx(log(2)), True),
    ]
    assert list(misses_in(tempo(errors=[-0.5]))) == [(pytest.approx(log(2)), False)]
    assert list(misses_in(tempo(errors=[2], outcome="timeout"))) == [(pytest.approx(log(3)), True)]
    game = list(misses_in(mind(3, last_level=3, stretch=1.2)))
    assert game == [(pytest.approx(log(1.2), abs=0.01), False)] * 3


def test_the_waits_of_a_day_are_pooled_by_activity():
    store = history(tempo(), tempo(), puzzles(), tempo(days_ago=3)).history.store
    waits = drilled_waits(history_of(store), ago(2))
    assert {kind: len(each) for kind, each in waits.pop(TODAY).items()} == {
        "tempo": 28,
        "puzzles": 12,
    }
    assert not waits


def test_the_spread_of_misses_allows_for_waits_that_were_cut_short():
    assert rms_miss([(0.1, False), (0.7, False)]) == pytest.approx(0.5)
    misses = [NormalDist(0, 0.3).inv_cdf(0.5 + (at + 0.5) / 400) for at in range(200)]
    cut_short = [(min(miss, 0.3), miss > 0.3) for miss in misses]
    assert rms_miss(cut_short) == pytest.approx(0.3, rel=0.01)
    steady = [(0.2, False)] * 10
    assert rms_miss([*steady, (4.0, False)]) == rms_miss([*steady, (1.0, True)]) < 0.45


@pytest.mark.parametrize("build", [tempo, as_puzzles, as_a_game])
def test_timing_lately_sets_the_last_whole_ten_days_against_the_ten_before(build):
    errors = [*blocks(0.02, 0.3, 0.15), 0.01]
    found = history(*daily(build, errors)).figures["mind"].overall()
    assert (found["timing_trend"], found["timing_days"]) == ("improving", 31)
    assert found["timing_change"] == pytest.approx(log(1.15) / log(1.3) - 1, abs=0.03)


def test_a_change_of_activity_is_no_progress_in_timing():
    played = [*daily(tempo, blocks(0.3), until=10), *daily(as_puzzles, blocks(0.1))]
    timing = history(*played).figures["mind"].timing
    assert (timing.verdict, timing.change) == ("unclear", pytest.approx(0, abs=0.001))
    assert minds_verdict().verdict == "unclear"


@pytest.mark.parametrize(("played", "each"), [(1, 0), (2, 1), (5, 2), (14, 7), (20, 7)])
def test_then_and_now_are_up_to_seven_days_each_and_share_none(played, each):
    runs = runs_of(*daily(drill, [800] * played))
    periods = Periods([*runs, *runs_of(drill(days_ago=FUTURE))])
    then, now = periods.split([*runs, *runs_of(drill(days_ago=FUTURE))])
    assert (periods.days, then, now) == (each, runs[:each], runs[-each:])


@pytest.mark.parametrize(
    ("ms", "misses", "time", "share"),
    [
        (800, 0, ("800 ms", 1, "20% faster"), ("100%", 1, "")),
        (1100, 24, ("1,100 ms", -1, "10% slower"), ("50%", -1, "")),
        (1000, 12, ("1,000 ms", 0, ""), ("75%", 0, "")),
        (1002, 12, ("1,002 ms", 0, ""), ("75%", 0, "")),
    ],
)
def test_less_time_is_better_and_so_are_more_right_answers(ms, misses, time, share):
    drills = figures(drill(1000, 12, days_ago=1), drill(ms, misses), drill(300, completed=False))
    assert facts(drills.progress(drills.main_group)) == [
        ("Time per card", "1,000 ms", *time),
        ("Answers right", "75%", *share),
    ]


def test_a_period_without_a_figure_has_a_dash_and_no_direction():
    first, last = runs = runs_of(drill(days_ago=1), drill(700))
    assert Periods(runs).fact(TIME, [last])[1:] == ("–", "700 ms", 0, "")
    assert Periods(runs).fact(RIGHT, [first])[1:] == ("100%", "–", 0, "")


def test_wins_are_counted_in_each_period():
    games = runs_of(missed(1, days_ago=1), met(1), met(1), missed(1))
    periods = Periods(games)
    assert periods.wins(games, lambda run: run.won)[:3] == ("Games won", "0 of 1", "2 of 3")
    assert periods.wins(games[1:], lambda run: run.won).then == "–"


def test_a_chart_has_one_value_for_each_day_that_has_one_oldest_first():
    blank, odd = drill(days_ago=1, trials=[unanswered()]), drill(days_ago=FUTURE)
    series = by_day(TIME, runs_of(drill(600), drill(800), blank, odd, drill(900, days_ago=2)))
    assert (series.title, series.days) == ("Time per card", [(ago(2), 900), (TODAY, 700)])
