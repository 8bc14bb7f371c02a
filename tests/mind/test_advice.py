"""Which way a player of The Mind is said to be off, and which cure they are given."""

from math import log

import pytest

from tests.rigs.histories import (
    TODAY,
    ago,
    figures,
    mind,
    puzzle,
    puzzles,
    saved,
    star,
    tempo,
    tip,
)
from tests.rigs.made import history_of
from trainer.mind.how_to_play import STAR_RULE
from trainer.mind.puzzles.form import Form
from trainer.mind.rules.puzzles.puzzle import Result, result_of
from trainer.mind.timing.errors import Errors
from trainer.mind.timing.recent import recent_games, recent_puzzles
from trainer.mind.timing.themes import spread_of
from trainer.mind.timing.tips import tip_on_misses, tip_on_solved
from trainer.mind.timing.waits import in_puzzles

pytestmark = pytest.mark.usefixtures("clock")


@pytest.mark.parametrize("build", [puzzles, lambda each: tempo(errors=[x - 1 for x in each])])
@pytest.mark.parametrize(
    ("early", "late", "on_time", "advice"),
    [
        (6, 0, 2, "Wait a little longer."),
        (0, 6, 2, "Go a little sooner."),
        (2, 1, 2, "Keep a steady pace."),
        (1, 7, 0, "Go a little sooner."),
        (2, 6, 0, "Keep a steady pace."),
        (4, 5, 0, "They lean neither way."),
    ],
)
def test_whoever_is_clearly_early_is_told_to_wait_and_whoever_is_late_to_go(
    build, early, late, on_time, advice
):
    told = tip(build([0.5] * early + [1.6] * late + [1.0] * on_time))
    assert told == f"Your misses: {early} early and {late} late. {advice}"


def test_no_way_is_named_if_the_typical_wait_is_off_the_other_way():
    assert tip(puzzles([0.5] * 4 + [1.1] * 8)).endswith("Keep a steady pace.")


@pytest.mark.parametrize(
    ("each", "advice"),
    [
        ([1.3] * 6, "You were typically 30% late. Go sooner: a real table forgives less."),
        ([0.745] * 6, "You were typically 26% early. Wait longer: a real table forgives less."),
        ([1.1] * 6, None),
        ([1.3] * 4 + [0.9] * 2, None),
    ],
)
def test_solved_puzzles_get_a_tip_only_if_far_off_and_to_one_side(each, advice):
    assert tip(puzzles(each)) == advice


def test_the_rule_for_stars_is_given_unless_the_waits_lean_more():
    assert tip(puzzles([star(due=False), 0.5, 0.5, 1.6])) == STAR_RULE
    assert tip(puzzles([star(due=False), 0.5, 0.5])).startswith("Your misses: 2 early")


def test_a_game_lost_by_rushing_is_cured_by_waiting_and_a_clean_one_needs_no_tip():
    assert tip(mind(1)) == "Playing early cost a life. Wait longer than feels right."
    assert tip(mind(3, last_level=3)) is None


def results(**stretches):
    """Twenty puzzles of each theme, a little to either side of its stretch."""
    each = [
        puzzle(stretch * wobble, theme)
        for wobble in (0.97, 1.03) * 10
        for theme, stretch in stretches.items()
    ]
    return list(map(result_of, each))


def test_bias_is_how_late_the_typical_wait_is_and_spread_how_much_the_waits_differ():
    assert Errors(in_puzzles(results(short=0.8))).bias == pytest.approx(-0.2, abs=0.001)
    result = results(short=1)[0]
    counted = (result.due_ms - result_of(puzzle(gap=1)).due_ms) * 10 / 9 / result.due_ms
    assert spread_of(results(short=1)) == pytest.approx(log(1.03 / 0.97) / counted / 1.349)
    assert spread_of(results(short=1)[:3]) is None


def test_the_stats_of_the_puzzles_mark_the_weak_theme_alone():
    each = [puzzle(0.6, "hold"), puzzle(1.0, "short"), puzzle(1.0, "long")] * 20
    found = figures(puzzles(each)).overall()
    assert [row["theme"] for row in found["themes"] if row["weak"]] == [found["weak_theme"]]
    rows = {row["theme"]: (row["puzzles"], row["solved"]) for row in found["themes"]}
    assert (found["weak_theme"], rows["hold"], rows["short"]) == ("hold", (20, 0), (20, 20))


def test_the_stats_of_games_have_the_pace_the_habits_and_whose_the_mistakes_were():
    slow = figures(*(mind(4, last_level=4, stretch=1.2) for _ in range(2))).overall()
    assert slow["pace_s"] > 0.38
    assert slow["pace_s_interval"][0] <= slow["pace_s"] <= slow["pace_s_interval"][1]
    habits = [slow[name] for name in ("settled", "rushes_long_gaps", "drags_long_gaps", "hurries")]
    assert habits == [False] * 4
    assert figures(mind(1)).overall()["mistakes"] == {"rushed": 1}


def test_advice_goes_by_the_latest_sessions_at_a_usual_pace():
    odd = {"pace_s": 5.0, "pace_fixed": True}
    runs = [puzzles([puzzle(gap=gap), puzzle(gap=gap + 1)], days_ago=9 - gap) for gap in (1, 5, 7)]
    games = [mind(1, days_ago=8), mind(1, days_ago=1), mind(1), mind(1, blind=True), mind(1, **odd)]
    store = saved(*runs, *games, puzzles(**odd), puzzles([puzzle(void=True)]))
    assert [each.card - 20 for each in recent_puzzles(history_of(store), ago(5))] == [5, 6, 7, 8]
    assert [game.id for game in recent_games(history_of(store), ago(5))] == [
        games[2].id,
        games[1].id,
    ]


def test_mistakes_come_back_from_games_first_and_then_the_oldest_until_they_are_solved():
    def due(*sessions):
        return [
            situation.theme
            for situation in Form.of(history_of(saved(*sessions))).returns.due(TODAY)
        ]

    first, second = puzzle(0.5, "after"), puzzle(0.5, "run")
    played = [puzzles([first], days_ago=4), puzzles([second], days_ago=3), mind(0, days_ago=2)]
    assert due(*played, puzzles([puzzle(0.5, "change")])) == ["hold", "after", "run"]
    same_day = puzzles([puzzle(1.0, "run", returning=second.situation)], days_ago=3)
    assert due(same_day, puzzles([puzzle(1.0, "after")], days_ago=1)) == ["hold", "after", "run"]
    solved = puzzles([puzzle(1.0, "after", returning=first.situation)], days_ago=1)
    assert due(solved) == ["hold", "run"]


def test_a_long_gap_and_a_short_one_come_back_as_two_mistakes():
    missed = puzzles([puzzle(0.5, "after", gap) for gap in (3, 5, 20)], days_ago=1)
    assert [
        situation.gap for situation in Form.of(history_of(saved(missed))).returns.due(TODAY)
    ] == [3, 20]


@pytest.mark.parametrize(
    ("early", "late", "bias", "ending"),
    [
        (0, 1, 0.0, "Keep a steady pace."),
        (0, 2, 0.1, "Play sooner on ones like those."),
        (3, 0, -0.1, "Wait longer on ones like those."),
        (2, 5, 0.1, "Keep a steady pace."),
        (0, 4, -0.1, "Keep a steady pace."),
        (0, 4, 0.1, "Go a little sooner."),
        (7, 1, -0.1, "Wait a little longer."),
        (4, 5, 0.0, "They lean neither way."),
    ],
)
def test_a_run_leans_only_on_enough_misses(early, late, bias, ending):
    assert (
        tip_on_misses(early, late, bias) == f"Your misses: {early} early and {late} late. {ending}"
    )


def test_a_run_without_a_miss_gets_no_tip():
    assert tip_on_misses(0, 0, 0.1) is None


@pytest.mark.parametrize(
    ("shares", "tip"),
    [
        ([0.55] * 7, "You were typically 45% early. Wait longer: a real table forgives less."),
        ([1.5] * 7, "You were typically 50% late. Go sooner: a real table forgives less."),
        ([0.9] * 7, None),
        ([0.55] * 4 + [1.5] * 3, None),
        ([0.55] * 3, None),
    ],
)
def test_puzzles_that_were_solved_far_off_to_one_side_get_a_tip(shares, tip):
    solved = [Result("solved", "long", 18, 7000 * s, 7000, 2700, 19_600, True) for s in shares]
    assert tip_on_solved(Errors(in_puzzles(solved))) == tip
