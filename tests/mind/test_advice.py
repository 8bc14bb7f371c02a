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
from trainer.mind.rules.puzzles.puzzle import result_of
from trainer.mind.timing.fit import Estimate, Fit
from trainer.mind.timing.habits import findings
from trainer.mind.timing.recent import recent_games, recent_puzzles
from trainer.mind.timing.themes import bias_of, by_theme, spread_of, weakest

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
    assert tip(mind(1)) == "Next time: give the gap all of its time."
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
    assert bias_of(results(short=0.8)) == pytest.approx(-0.2, abs=0.001)
    result = results(short=1)[0]
    counted = (result.due_ms - result_of(puzzle(gap=1)).due_ms) * 10 / 9 / result.due_ms
    assert spread_of(results(short=1)) == pytest.approx(log(1.03 / 0.97) / counted / 1.349)
    assert spread_of(results(short=1)[:3]) is None


@pytest.mark.parametrize(
    ("stretches", "weak"),
    [
        ({"short": 1, "long": 0.85, "hold": 1}, ("long", "early")),
        ({"short": 1.2, "long": 1, "hold": 1}, ("short", "late")),
        ({"short": 1.1, "long": 1, "hold": 1, "run": 0.8}, ("run", "early")),
        ({"short": 1.2, "long": 1.2, "hold": 1.2}, None),
        ({"short": 1.2, "long": 1.2, "hold": 1.2, "run": 1.05}, None),
        ({"short": 1.2, "long": 1.2, "hold": 1.2, "run": 0.999}, None),
        ({"short": 1, "long": 1.01, "hold": 1}, None),
        ({"short": 1, "long": 0.8}, None),
    ],
)
def test_a_theme_is_weak_if_off_both_from_the_right_wait_and_from_the_others(stretches, weak):
    found = weakest(by_theme(results(**stretches)))
    assert (found and (found.theme, found.fault)) == weak


def test_a_weakness_is_in_standard_errors_of_the_waits_within_their_themes():
    each = results(short=1, long=0.85, hold=1)
    error = log(1.03 / 0.97) / 2 * (60 / 57) ** 0.5 / 20**0.5
    assert weakest(by_theme(each)).weakness == pytest.approx(-log(0.85) / error, rel=0.01)


def test_a_cured_theme_is_forgotten():
    cured = results(short=1, long=1, hold=1) * 5
    assert weakest(by_theme(results(short=1, long=0.8, hold=1) * 5 + cured)) is None


@pytest.mark.parametrize(("wasted", "told"), [(9, ["You misjudge when a star is due."]), (8, [])])
def test_stars_are_a_weakness_if_three_in_four_are_misjudged(wasted, told):
    stars = [result_of(star(due=at >= wasted)) for at in range(12)]
    themes = by_theme(results(short=1, long=1, hold=1) + stars)
    assert [finding.sentence for finding in findings(None, themes)] == told


def fit_with(exponent):
    usual = Estimate(1, 0.99, 1.01)
    return Fit(usual, Estimate(exponent, exponent, exponent), usual, usual, 250, 0, (), 9, 99, 0)


@pytest.mark.parametrize(
    ("exponent", "long", "told"),
    [
        (0.7, None, ["You rush long gaps."]),
        (1.3, None, ["You drag long gaps."]),
        (0.7, 0.85, ["You rush long gaps."]),
        (1.3, 1.2, ["You drag long gaps."]),
        (1.3, 0.85, []),
        (0.7, 1.01, []),
    ],
)
def test_a_habit_is_told_unless_the_puzzles_say_the_opposite(exponent, long, told):
    themes = by_theme(results(short=1, long=long, hold=1) if long else [])
    assert [finding.sentence for finding in findings(fit_with(exponent), themes)] == told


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


def test_a_weak_theme_and_a_habit_on_another_are_both_told():
    themes = by_theme(results(short=1.2, hold=1, run=1))
    told = [finding.sentence for finding in findings(fit_with(0.7), themes)]
    assert told == ["You are late on short gaps.", "You rush long gaps."]
