"""What a player is told at the end of today's practice."""

import pytest

from tests.rigs.histories import TODAY, daily, day, drill, met, mind, missed, puzzles, slap
from tests.rigs.reading import rows, words
from tests.rigs.weaknesses import plant
from trainer.home.daily_summary import DailySummary, summary
from trainer.storage.preferences import PlanNotes
from trainer.ui.page import ROOM

pytestmark = pytest.mark.usefixtures("clock")


@pytest.fixture(autouse=True)
def a_weakness_in_slapping(monkeypatch):
    plant(monkeypatch, {"Slap drill": 1})


USUAL = [790, 810] * 5


def told(start, *sessions):
    """The rest of the summary's row that starts so."""
    row = next(row for row in rows(summary(day(*sessions))) if row.startswith(start))
    return row.removeprefix(start).strip()


@pytest.mark.parametrize(
    ("times", "sentence"),
    [
        ([800], "800 ms, 100% right: your starting point"),
        ([700, 800], "800 ms, 100% right last time 700 ms"),
        ([800, 700], "700 ms, 100% right last time 800 ms ★ New best!"),
        ([790, 810, 790, 810, 2000], "2,000 ms, 100% right usually 800 ms"),
        ([400, 1600, 1600, *[800] * 8, 800], "800 ms, 100% right usually 919 ms"),
        ([300, *USUAL, 815], "815 ms, 100% right usually 800 ms"),
        ([300, *USUAL, 700], "700 ms, 100% right: a good day"),
        ([300, *USUAL, 900], "900 ms, 100% right: an off day"),
    ],
)
def test_a_day_is_good_if_clearly_quicker_than_the_ten_before_and_off_if_slower(times, sentence):
    assert told("Drill", *daily(drill, times)) == sentence


@pytest.mark.parametrize(("days", "then"), [(1, "last time you had"), (10, "you usually have")])
def test_a_quick_day_with_many_misses_is_not_called_good(days, then):
    played = [*daily(drill, USUAL[:days], until=1), drill(600, misses=12)]
    assert told("Drill", *played) == f"600 ms, 75% right: {then} 100%"


def test_one_new_best_among_todays_drills_is_enough():
    assert told("Drill", drill(days_ago=1), drill(700), drill(900)).endswith("★ New best!")


def test_a_settled_rating_has_its_change_since_the_day_before():
    half = [1.0, 0.5] * 30
    today = day(puzzles(half, days_ago=2), puzzles(half, days_ago=1), puzzles())
    *_, before, now = (
        rating.value for rating in today.overview.figures["puzzles"].ratings.values()
    )
    assert now > before
    assert told("Puzzles") == f"rated {now:,} (+{now - before})"


def test_a_first_rating_is_a_rough_guess():
    assert told("Puzzles", puzzles()).endswith(", a rough guess so far")


def test_the_days_games_are_listed_under_the_move_that_they_made():
    today = day(missed(1, days_ago=1), met(1), missed(2))
    said = rows(summary(today))
    assert said[0] == "MINDJOB Stage 2 · win once to move up ▲ from stage 1"
    assert said[1] == "Stage 1 ✓ goal met (1st) ★ Stage cleared!"
    assert said[2].startswith("Stage 2 ✗ goal missed (4th")
    assert said[3] == f"Next {today.paths['mindjob'].next_game.in_words}"
    assert rows(summary(day(met(1))))[0].endswith("▲ from stage 1")


def test_a_games_heading_lines_up_with_the_rows_under_it():
    _, heading, game, following, *_ = (row.plain for row in summary(day(met(1))))
    assert heading.index("Stage 2") == game.index("✓") == following.index("Win") == 13
    _, heading, game, *_ = (row.plain for row in summary(day(mind(1, stage=1, completed=False))))
    assert heading.index("Stage 1") == game.index("left unfinished") == 13


def test_a_game_that_was_left_says_so():
    assert told("Stage 1", mind(1, stage=1, completed=False)) == "left unfinished"


def test_only_a_game_that_was_played_today_is_summed_up_and_what_is_left_is_named():
    today = day(puzzles(days_ago=1), slap(), games="mind mindjob", minutes=10)
    said = rows(summary(today))
    assert said[0].startswith("MINDJOB")
    assert (len(said), said[-1]) == (3, "Still to play today: Puzzles")
    assert words(DailySummary(today).draw(ROOM).detail) == "so far"


@pytest.mark.parametrize(
    ("games", "farewell"),
    [("mindjob", "See you tomorrow."), ("mind mindjob", "Tomorrow it is The Mind's turn.")],
)
def test_a_finished_day_says_what_comes_tomorrow(games, farewell):
    today = day(drill(), games=games)
    today.replan(PlanNotes(TODAY, skipped=("mindjob remedy", "mindjob stage"), game="mindjob"))
    page = DailySummary(today).draw(ROOM)
    assert (words(page.detail), rows(page.body)[-1]) == ("✓ done", farewell)


def test_the_next_games_company_sends_the_player_off_and_confetti_flies_on_a_finished_day():
    today = day(drill(), games="mindjob")
    today.replan(PlanNotes(TODAY, skipped=("mindjob remedy", "mindjob stage")))
    path, screen = today.paths["mindjob"], DailySummary(today)
    during, at_rest = (screen.page(t_ms, ROOM).body for t_ms in (1000, 9000))
    assert " ".join(path.company_at(path.next_game.settings)[:2]) in rows(at_rest)
    assert during != at_rest
