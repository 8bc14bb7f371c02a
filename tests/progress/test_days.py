import json
from datetime import date, datetime

import pytest

from tests.rigs import made
from trainer.progress.days import day_of, streak


def at(*moments):
    return [datetime.fromisoformat(f"2026-{moment}") for moment in moments]


def test_a_day_is_local_and_ends_at_4_am():
    assert list(map(day_of, at("03-02T03:59+09:00", "03-02T04:00+09:00", "03-01T23:00-08:00"))) == [
        date(2026, 3, 1),
        date(2026, 3, 2),
        date(2026, 3, 1),
    ]


@pytest.mark.parametrize(
    ("played", "now", "length"),
    [
        (["03-01T20:00Z", "03-02T20:00Z"], "03-03T12:00Z", 2),
        (["03-01T20:00Z", "03-02T20:00Z"], "03-04T03:00Z", 2),
        (["03-01T20:00Z", "03-02T20:00Z"], "03-04T05:00Z", 0),
        (["03-01T20:00Z", "03-03T20:00Z"], "03-03T21:00Z", 1),
        (["03-28T04:30+01:00", "03-29T04:30+02:00", "03-31T03:30+02:00"], "03-31T12:00+02:00", 3),
        (["03-01T20:00-08:00", "03-03T19:00+11:00"], "03-03T20:00+11:00", 2),
    ],
    ids=["today still open", "before 4", "broken", "a gap", "daylight saving", "the date line"],
)
def test_the_streak(played, now, length):
    assert streak(at(*played), *at(now)) == length


def test_the_best_streak_outlasts_a_missed_day(home, run):
    made.keep(home, *(made.drill(days_ago=day, cards=1) for day in (*range(2, 62), 70)))
    stats = json.loads(run("stats", "--json").out)
    assert (stats["streak"], stats["best_streak"]) == (0, 60)
    assert "best streak 60 days" in run("stats").out
    made.keep(home, made.drill(cards=1))
    assert "1-day streak · best 60" in run("stats").out
