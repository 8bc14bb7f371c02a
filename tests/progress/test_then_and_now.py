"""The first days beside the latest, in figures and in a chart."""

import pytest

from tests.rigs.histories import (
    FUTURE,
    TODAY,
    ago,
    daily,
    drill,
    facts,
    figures,
    met,
    missed,
    runs_of,
    unanswered,
)
from trainer.mindjob.figures import RIGHT, TIME
from trainer.progress.then_and_now import Periods, by_day

pytestmark = pytest.mark.usefixtures("clock")


@pytest.mark.parametrize(("played", "each"), [(1, 0), (2, 1), (5, 2), (14, 7), (20, 7)])
def test_then_and_now_are_up_to_seven_days_each_and_share_none(played, each):
    runs = runs_of(*daily(drill, [800] * played))
    periods = Periods([*runs, *runs_of(drill(days_ago=FUTURE))])
    then, now = periods.split([*runs, *runs_of(drill(days_ago=FUTURE))])
    assert (periods.days, then, now) == (each, runs[:each], runs[-each:])


def test_each_gauge_has_a_then_and_a_now_from_the_runs_that_count():
    drills = figures(drill(1000, 12, days_ago=1), drill(800), drill(300, completed=False))
    assert facts(drills.progress(drills.main_group)) == [
        ("Time per card", "1,000 ms", "800 ms"),
        ("Answers right", "75%", "100%"),
    ]


def test_a_period_without_a_figure_has_a_dash():
    first, last = runs = runs_of(drill(days_ago=1), drill(700))
    assert Periods(runs).fact(TIME, [last])[1:] == ("–", "700 ms")
    assert Periods(runs).fact(RIGHT, [first])[1:] == ("100%", "–")


def test_wins_are_counted_in_each_period():
    games = runs_of(missed(1, days_ago=1), met(1), met(1), missed(1))
    periods = Periods(games)
    assert periods.wins(games, lambda run: run.won)[:3] == ("Games won", "0 of 1", "2 of 3")
    assert periods.wins(games[1:], lambda run: run.won).then == "–"


def test_a_chart_has_one_value_for_each_day_that_has_one_oldest_first():
    blank, odd = drill(days_ago=1, trials=[unanswered()]), drill(days_ago=FUTURE)
    series = by_day(TIME, runs_of(drill(600), drill(800), blank, odd, drill(900, days_ago=2)))
    assert (series.title, series.days) == ("Time per card", [(ago(2), 900), (TODAY, 700)])
