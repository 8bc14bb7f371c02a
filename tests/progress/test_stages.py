"""Which stage a player is offered, what it asks of them, and how near they are said to be."""

import pytest

from tests.rigs.histories import (
    FUTURE,
    TODAY,
    adaptive,
    ago,
    daily,
    day,
    drill,
    figures,
    met,
    mind,
    missed,
    puzzles,
    run_of,
    slap,
    table,
)
from tests.rigs.reading import words
from trainer.mind.game import goal as mind_goal
from trainer.mind.rules.puzzles.rating import Rating
from trainer.mindjob.rules.skills import SKILLS
from trainer.mindjob.table import goal as table_goal
from trainer.progress import stage_words

pytestmark = pytest.mark.usefixtures("clock")


def games(stage, marks):
    return [(met if mark == "✓" else missed)(stage) for mark in marks]


def mindjob(*sessions):
    return day(*sessions).paths["mindjob"]


def test_winning_brings_quicker_opponents_and_a_shorter_limit_and_losing_does_not():
    def table_after(*sessions):
        path = mindjob(*sessions)
        settings = path.stage_part(path.offered, 5).settings
        return settings.stage, settings.limit_ms, SKILLS[settings.skill].mu_ms

    first = table_after(missed(1))
    second = table_after(met(1))
    assert (first[0], second[0]) == (1, 2)
    assert all(later < earlier for earlier, later in zip(first[1:], second[1:], strict=True))
    assert table_after(*games(2, "✗✗✗")) == second


def test_winning_at_the_mind_brings_a_higher_level():
    path = day(mind(3, stage=1)).paths["mind"]
    part = path.stage_part(path.offered, 5)
    assert (part.why, part.command) == ("Clear level 5.", "trainer mind --stage 2 --players 2")


@pytest.mark.parametrize(
    ("marks", "to_do", "near"),
    [
        ("", "Meet it twice in three games", ""),
        ("✓", "Met 1 of the 2 times needed", "last game ✓"),
        ("✓✗", "Met 1 of the 2 times needed", "last games ✓ ✗"),
        ("✓✗✗", "Meet it twice in three games", "last games ✓ ✗ ✗"),
        ("✓✗✗✓", "Met 1 of the 2 times needed", "last games ✗ ✗ ✓"),
        ("✗✗✓✗✓", "Cleared already", "last games ✓ ✗ ✓"),
    ],
)
def test_a_stage_takes_two_of_the_last_three_games(marks, to_do, near):
    place = figures(met(1), *games(2, marks)).place
    assert (stage_words.to_do(place, 2), words(stage_words.how_near(place, 2))) == (to_do, near)


def test_the_closest_miss_is_the_one_with_fewest_cards_short_of_the_last_ten_games():
    long_ago = table((4, 0, 3, 5), 2)
    place = figures(long_ago, *games(2, "✗" * 9), table((5, 0, 3, 6), 2), missed(2)).place
    assert words(stage_words.how_near(place, 2)).endswith("closest lately: 3rd, 2 cards short")


def test_a_game_that_met_the_goal_is_not_the_closest_miss():
    place = figures(met(1), *games(2, "✓✗✗"), table((5, 0, 3, 6), 2)).place
    assert words(stage_words.how_near(place, 2)).endswith(
        "✗ ✗ ✗ closest lately: 3rd, 2 cards short"
    )


def test_clearing_a_stage_clears_those_before_it_and_an_earlier_one_takes_nothing_back():
    place = figures(met(3, days_ago=2), met(3, days_ago=1), met(1)).place
    assert (place.cleared_on, stage_words.where(place, place.next)) == (
        {3: ago(1)},
        "stage 4 of 12",
    )
    assert words(stage_words.dots(place, 4)) == "● ● ● ◉ ○ ○ ○ ○ ○ ○ ○ ○"


def test_games_are_taken_in_the_order_in_which_they_ended():
    place = figures(missed(1, days_ago=FUTURE), met(1), missed(1, days_ago=1)).place
    assert [run.met_goal for run in place.tries] == [False, False, True]
    assert place.cleared_on == {1: TODAY}


def test_a_complete_path_asks_for_one_more_in_a_row_than_ever():
    place = figures(*games(12, "✓✓✓✗✓")).place
    assert (place.next, stage_words.where(place, 12)) == (12, "path complete")
    assert stage_words.to_do(place, 12) == "Path complete. Now do it four times running: 1 so far"
    assert stage_words.to_do(place, 11) == "Cleared already"
    assert set(words(stage_words.dots(place, 12)).split()) == {"●"}


@pytest.mark.parametrize(
    ("left", "out", "met_goal", "came_to", "nearness"),
    [
        ((0, 3, 5, 7), (), True, "1st", 1),
        ((3, 0, 3, 7), (), True, "2nd", 1),
        ((4, 0, 3, 7), (), False, "3rd, 1 card short", 0.9),
        ((7, 0, 3, 5), (), False, "4th, 4 cards short", 0.6),
        ((1, 0, 3, 5), (0, 2), False, "4th", 0),
        ((1, 0, 3, 5), (2, 3, 0), False, "2nd", 0),
        ((7, 0, 3, 5), (2, 3), True, "2nd", 1),
    ],
)
def test_a_table_is_ranked_by_cards_left_and_whoever_is_out_comes_last(
    left, out, met_goal, came_to, nearness
):
    run = run_of(table(left, stage=1, out=out))
    assert (run.met_goal, run.came_to, run.nearness) == (met_goal, came_to, pytest.approx(nearness))


def test_a_game_that_was_left_meets_no_goal():
    assert not run_of(met(1, completed=False)).met_goal


@pytest.mark.parametrize(
    ("cleared", "met_goal", "came_to", "nearness"),
    [
        (0, False, "no level", 0),
        (4, False, "cleared level 4", 0.8),
        (5, True, "cleared level 5", 1),
    ],
)
def test_a_stage_of_the_mind_is_as_near_as_the_levels_cleared(cleared, met_goal, came_to, nearness):
    run = run_of(mind(cleared, stage=2))
    assert (run.met_goal, run.came_to, run.nearness) == (met_goal, came_to, nearness)


def test_a_later_stage_is_offered_again_while_one_more_game_would_clear_it():
    assert mindjob(met(5)).offered == 5
    assert mindjob(missed(5), missed(5)).offered == 1
    assert mindjob(met(6), met(6), met(3)).offered == 7


@pytest.mark.parametrize(
    ("ms", "misses", "stage"), [(2000, 0, 1), (1000, 0, 4), (900, 0, 7), (600, 0, 12), (600, 7, 4)]
)
def test_drills_suggest_the_last_stage_whose_opponents_are_slower_and_err_more(ms, misses, stage):
    played = [*daily(drill, [2400] * 5, until=5), *daily(drill, [ms] * 5, misses=misses)]
    assert mindjob(*played, adaptive(300), slap()).offered == stage


def test_a_suggestion_takes_three_days_and_every_second_miss_lowers_it():
    assert mindjob(*daily(drill, [900] * 2, until=1)).offered == 1
    path = mindjob(drill(900, days_ago=3))
    assert path.why_this_stage(path.offered).endswith(" a card. Your history suggests this stage.")
    assert [mindjob(missed(7)).offered for _ in range(4)] == [7, 6, 6, 5]
    assert mindjob().why_this_stage(7) == "Win at 1.5 s a card."


def test_only_play_from_before_the_first_stage_suggests_one():
    assert mindjob(missed(1, days_ago=5), *daily(drill, [600] * 3)).offered == 1


@pytest.mark.parametrize(
    ("levels", "stage"), [((1, 2, 9), 1), ((5, 6, 9), 3), ((9, 9, 1), 5), ((1, 1, 1, 6, 6, 6), 3)]
)
def test_games_of_the_mind_suggest_the_stage_of_their_typical_level(levels, stage):
    others = [mind(4, last_level=4), mind(0, blind=True), mind(0, practice="seeded")]
    assert day(*daily(mind, levels), *others).paths["mind"].offered == stage


@pytest.mark.parametrize(("rating", "stage"), [(Rating(1320, puzzles=99), 4), (Rating(1320), 1)])
def test_a_settled_puzzle_rating_suggests_a_stage_one_level_below_its_reach(rating, stage):
    earlier = [puzzles(days_ago=d, rating=Rating(2100, puzzles=rating.puzzles)) for d in (2, 1)]
    assert day(*earlier, puzzles(rating=rating)).paths["mind"].offered == stage


def test_after_a_long_break_one_game_is_two_stages_easier():
    path = mindjob(met(5, days_ago=400), met(5, days_ago=200))
    assert path.offered == 4
    assert path.why_this_stage(4).endswith("A gentle start, after your break.")
    assert mindjob(met(4)).offered == 6


def test_a_game_of_the_mind_that_was_left_between_levels_goes_on():
    assert day(mind(2, stage=1)).paths["mind"].saved_at(1) == ""
    assert day(mind(0, stage=1, completed=False)).paths["mind"].saved_at(1) == ""
    path = day(left := mind(2, stage=1, completed=False)).paths["mind"]
    part = path.stage_part(1, 5)
    assert (part.why, part.resumes.id) == (
        "Clear level 3. Your game goes on from level 3.",
        left.id,
    )
    assert (path.saved_at(1), path.saved_at(2)) == ("saved at level 3", "")


@pytest.mark.parametrize(
    ("stage", "players", "goal"),
    [
        (2, 2, "Clear level 5"),
        (2, 3, "Clear level 4"),
        (6, 4, "Win with an extra life"),
        (7, 2, "Win a whole game"),
        (9, 2, "Win beside a hasty partner"),
        (9, 3, "Win beside hasty partners"),
        (11, 2, "Win face down with 3 lives"),
        (11, 4, "Win face down with 2 lives, 3 stars"),
    ],
)
def test_a_goal_of_the_mind_says_what_sets_its_stage_apart(stage, players, goal):
    assert mind_goal.goal(stage, players) == goal


def test_a_stage_is_described_by_its_own_table():
    assert mind_goal.conditions(1, 2).startswith("5 lives and 3 stars. Each partner: ")
    assert mind_goal.conditions(9, 2).endswith(f"{mind_goal.TEMPERAMENTS['hasty'].manner}.")
    assert table_goal.conditions(1) == "Sleepy opponents."
    assert table_goal.conditions(5) == "Learner and casual opponents. New: Reverse."
    assert table_goal.goal(1, 6) == "Finish top three at 3 s a card"
    assert table_goal.goal(5, 4) == "Win at 1.75 s, Reverse on"
