"""What games of The Mind, puzzles and tempo drills come to: results, bests and gauges."""

from datetime import timedelta

import pytest

from tests.rigs.histories import (
    NOW,
    TODAY,
    ago,
    daily,
    facts,
    figures,
    mind,
    old,
    puzzle,
    puzzles,
    run_of,
    runs_of,
    star,
    tempo,
)
from trainer.mind.puzzles.report import lean_in_words, level_reached
from trainer.mind.rules.puzzles.rating import Rating
from trainer.progress.groups import Group
from trainer.storage.sessions import Resumption

pytestmark = pytest.mark.usefixtures("clock")


@pytest.mark.parametrize(
    ("how", "told", "cards"),
    [
        ({"cleared": 0}, "no level cleared, 1 life lost", 2),
        ({"cleared": 3, "lost": 1}, "cleared level 3, 2 lives lost", 20),
        ({"cleared": 3, "completed": False}, "cleared level 3, no life lost", 12),
        ({"cleared": 3, "last_level": 3}, "cleared level 3, no life lost", 12),
        ({"cleared": 0, "first_level": 5, "last_level": 5}, "tried level 5, 1 life lost", 10),
        ({"cleared": 12, "lost": 1}, "won, 1 life lost", 156),
    ],
)
def test_a_game_is_told_by_its_level_and_its_lives(how, told, cards):
    run = run_of(mind(**how))
    assert (run.achievement, run.played, run.plausible) == (told, cards, True)


def test_the_best_game_got_furthest_and_then_lost_fewest_lives():
    runs = runs_of(mind(3), mind(4, lost=2), mind(4, lost=1), mind(0))
    assert [run.achievement for run in Group(runs).bests.values()] == [
        "cleared level 4, 2 lives lost"
    ]
    assert Group(runs[3:]).bests == {}


@pytest.mark.parametrize(
    ("how", "name"),
    [
        ({"team": ("expert",)}, "2 players, expert"),
        ({"players": 3, "team": ("hasty", "expert")}, "3 players, expert+hasty"),
        ({"players": 3, "team": ("hasty", "hasty")}, "3 players, hasty"),
        ({"team": ("expert",), "last_level": 3}, "2 players, expert, levels 1-3"),
        ({"last_level": 3, "lives": 5}, "2 players, expert, levels 1-3, 5 lives"),
        ({"last_level": 3, "stars": 0}, "2 players, expert, levels 1-3, 0 stars"),
        ({"team": ("expert",), "lives": 5, "stars": 2}, "2 players, expert, 5 lives, 2 stars"),
        ({"team": ("expert",), "blind": True}, "2 players, expert, blind"),
        ({"stage": 2}, "stage 2, 2 players"),
    ],
)
def test_a_group_of_games_is_named_for_what_is_not_as_usual(how, name):
    assert run_of(mind(1, **how)).comparable.name == name


def test_a_game_sets_no_record_at_an_odd_pace_or_after_a_bad_level_was_dealt_afresh():
    odd, bad, clean = mind(pace_s=5.0, pace_fixed=True), mind(0).levels, mind(1).levels[:1]
    runs = runs_of(odd, old(odd), mind(abandoned=clean + bad), mind(abandoned=clean))
    assert [run.counts for run in runs] == [False, False, False, True]


def test_a_resumed_game_has_its_minutes_on_each_of_its_days():
    resumed = [Resumption(NOW - timedelta(1), 60_000), Resumption(NOW, 60_000)]
    run = run_of(mind(days_ago=2, duration_ms=180_000, resumed=resumed))
    assert [run.minutes_on(ago(days)) for days in (2, 1, 0)] == [1, 0, 2]
    assert len(run.sittings) == 2


def test_games_are_followed_by_their_best_level_and_their_wins():
    games = figures(mind(2, days_ago=1), mind(4, days_ago=1), mind(12), mind(1, completed=False))
    assert facts(games.progress(games.main_group)) == [
        ("Best level", "4", "12"),
        ("Games won", "0 of 2", "1 of 1"),
    ]


@pytest.mark.parametrize(
    ("rating", "level"), [(100, 4.4), (740, 4.4), (1005, 5.8), (1320, 8.7), (2900, 11.6)]
)
def test_a_higher_rating_reaches_a_higher_level(rating, level):
    assert level_reached(rating) == pytest.approx(level)


def test_a_lean_is_early_below_zero_and_late_above():
    told = [lean_in_words(bias) for bias in (-0.2, 0.001, 0.2, 1.5)]
    assert told == ["20% early", "dead on", "20% late", "very late"]


def test_a_run_of_puzzles_counts_those_that_were_not_void_and_has_a_rating_if_rated():
    each, rating = [1.0, 1.0, 0.5, puzzle(void=True)], Rating(1234, puzzles=99)
    rated, themed = runs_of(puzzles(each, rating=rating), puzzles(each, practice="seeded"))
    assert (rated.summary, themed.summary) == ("2 of 3 solved, rated 1,234", "2 of 3 solved")
    assert [run.as_json()["rating"] for run in (rated, themed)] == [1234, None]


@pytest.mark.parametrize(
    ("each", "how", "doubt"),
    [
        ([2.0, 1.0], {}, ""),
        ([2.0, star(due=True)], {}, ""),
        ([2.0, 2.0], {}, "You played no card."),
        ([puzzle(rated=False)], {"pace_s": 0.9}, "Unrated: the pace is outside"),
        ([1.0, *[puzzle(void=True, rated=False)] * 9], {}, "The rest is unrated: more than"),
    ],
)
def test_puzzles_set_no_record_if_never_played_paused_too_often_or_at_an_odd_pace(each, how, doubt):
    found = run_of(puzzles(each, **how)).doubt
    assert (found[: len(doubt)], bool(found)) == (doubt, bool(doubt))


def test_the_rating_rises_with_puzzles_solved_and_each_day_has_the_one_that_it_ended_on():
    failed, solved = [0.5] * 11 + [1.0], [1.1] * 12
    rated = figures(puzzles(failed, days_ago=1), puzzles(solved), puzzles(solved))
    low, high = rated.ratings[ago(1)], rated.ratings[TODAY]
    assert low.value < 1000 < high.value
    assert (high.puzzles, rated.rated_on, rated.home_line()) == (36, TODAY, f"rated {high.value:,}")
    assert facts(rated.progress(rated.main_group)) == [
        ("Rating", f"{low.value:,}", f"{high.value:,}"),
        ("Timing error", "50%", "10%"),
    ]
    assert figures(puzzles(), since=TODAY).ratings.keys() == {TODAY}


def test_the_timing_error_is_of_rated_waits_alone():
    each = [1.1, puzzle(0.5, rated=False), star(due=True)]
    assert run_of(puzzles(each)).errors.shares == pytest.approx([0.1])


def test_a_periods_rating_is_that_of_its_last_day():
    rated = figures(*daily(puzzles, [[1.0]] * 4))
    ratings = [f"{rating.value:,}" for rating in rated.ratings.values()]
    assert list(rated.progress(rated.main_group).facts[0][1:3]) == ratings[1::2]


@pytest.mark.parametrize(
    ("count", "days_ago", "note", "flags"),
    [
        (60, 0, "", (False, False)),
        (12, 0, "Your rating is still a rough guess.", (True, False)),
        (60, 100, "You were last rated on 2024-03-04", (True, True)),
    ],
)
def test_a_rating_is_a_rough_guess_at_first_and_after_a_long_time(count, days_ago, note, flags):
    rated = figures(puzzles([1.0] * count, days_ago=days_ago))
    notes, found = rated.progress(rated.main_group).notes, rated.overall()
    assert [told[: len(note)] for told in notes] == [note] * bool(note)
    assert (found["provisional"], found["dated"]) == flags


def test_practice_puzzles_are_followed_by_the_share_solved():
    themed = figures(*daily(puzzles, [[1.0, 0.5], [1.0, 1.0]], practice="seeded"))
    assert facts(themed.progress(themed.main_group)) == [("Solved", "50%", "100%")]
    assert (themed.of_group(themed.main_group), themed.home_line()) == ({"solved_rate": 0.75}, "")


def test_a_guess_of_early_or_late_is_right_if_the_miss_was_that_way_and_could_be_felt():
    asked = [(1.2, "late"), (0.8, "early"), (0.8, "late"), (1.01, "late"), (1.2, None)]
    each = [puzzle(stretch, guess=guess) for stretch, guess in asked]
    assert figures(puzzles(each)).guesses == [True, True, False]


def test_the_best_tempo_drill_is_the_least_off_to_either_side():
    runs = runs_of(tempo(0.3), tempo(-0.1), tempo(0.2))
    assert [run.achievement for run in Group(runs).bests.values()] == ["10% off"]
    assert Group(runs_of(tempo(1.5))).bests == {}


@pytest.mark.parametrize(
    ("how", "counts"),
    [
        ({"error": -0.5}, True),
        ({"error": -0.8}, False),
        ({"error": 2, "outcome": "timeout"}, False),
        ({"pace_s": 5.0, "pace_fixed": True}, False),
    ],
)
def test_a_tempo_drill_counts_only_with_real_waits(how, counts):
    assert run_of(tempo(**how)).counts == counts


def test_tempo_is_better_with_less_error_and_more_waits_on_time():
    drills = figures(tempo(errors=[0.1, 0.3, 0.3, 0.3], days_ago=1), tempo(0.1))
    assert facts(drills.progress(drills.main_group)) == [
        ("Timing error", "30%", "10%"),
        ("On time", "25%", "100%"),
    ]


def test_home_shows_no_rating_before_a_run_of_puzzles_was_finished():
    abandoned = puzzles([0.5])
    abandoned.completed = False
    assert figures(abandoned).home_line() == ""
