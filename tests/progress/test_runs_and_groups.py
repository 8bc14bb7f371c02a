"""Which runs count, which are compared with each other, and which of them is the best."""

from datetime import datetime, timedelta, timezone

import pytest

from tests.rigs.histories import (
    FUTURE,
    NOW,
    TODAY,
    adaptive,
    ago,
    daily,
    drill,
    figures,
    history,
    met,
    mind,
    right,
    run_of,
    runs_of,
    table,
    tempo,
    unanswered,
)
from trainer.errors import Refusal
from trainer.progress.bests import marks_of, outcome_of
from trainer.progress.days import best_streak, day_of, streak
from trainer.progress.groups import Group, chosen, groups_of

pytestmark = pytest.mark.usefixtures("clock")


def moments(*days_ago):
    return [NOW - timedelta(days) for days in days_ago]


def test_a_day_ends_at_four_in_the_morning():
    assert [day_of(NOW.replace(hour=hour)) for hour in (3, 4, 23)] == [ago(1), TODAY, TODAY]


@pytest.mark.parametrize(
    ("days_ago", "now", "best"),
    [
        ((), 0, 0),
        ((0, 0, 1, 2), 3, 3),
        ((1, 2), 2, 2),
        ((2, 3), 0, 2),
        ((0, 5, 3, 4, 9), 1, 3),
        ((-30, 0, 1), 2, 2),
    ],
)
def test_a_streak_is_days_in_a_row_up_to_today_or_yesterday(days_ago, now, best):
    assert (streak(moments(*days_ago), NOW), best_streak(moments(*days_ago))) == (now, best)


def test_a_date_that_a_flight_east_swallows_breaks_no_streak():
    hawaii = datetime(2024, 6, 1, 20, tzinfo=timezone(timedelta(hours=-10)))
    auckland = datetime(2024, 6, 3, 18, tzinfo=timezone(timedelta(hours=12)))
    assert streak([hawaii, auckland], auckland) == 2


def test_a_history_is_oldest_first_and_a_run_from_the_future_is_not_the_latest():
    played = history(drill(700), drill(900, days_ago=FUTURE), drill(800, days_ago=1))
    assert [run.median_rt_ms for run in played.runs] == [900, 800, 700]


def test_since_a_date_leaves_out_earlier_days_but_keeps_streaks_and_stages():
    sessions = [*daily(drill, [800] * 5, until=4), met(1, days_ago=5), *daily(drill, [2400] * 3)]
    lately = history(*sessions, since=ago(1))
    assert (len(lately.runs), lately.days, len(lately.whole.runs)) == (2, {ago(1), TODAY}, 9)
    assert (lately.streak, lately.best_streak) == (3, 5)
    drills, tables = lately.figures["drill"], lately.figures["mindjob"]
    assert (len(drills.runs), len(drills.earlier)) == (2, 6)
    assert (tables.runs, tables.ladder.cleared) == ([], 1)


def test_a_games_runs_take_in_all_practice_for_it():
    played = history(drill(), tempo(), table(), mind())
    assert [run.kind for run in played.runs_of_game("mind")] == ["tempo", "mind"]
    assert [run.kind for run in played.runs_of_game("mindjob")] == ["drill", "mindjob"]


@pytest.mark.parametrize(
    ("how", "status"),
    [
        ({}, ""),
        ({"completed": False, "practice": "seeded"}, "unfinished"),
        ({"practice": "seeded"}, "practice"),
        ({"ms": 210, "practice": "seeded"}, "implausible"),
        ({"ms": 210}, "implausible"),
        ({"trials": [right()] * 7 + [unanswered("void", misheard="unclear")] * 3}, "unclear"),
    ],
)
def test_only_a_finished_plausible_clear_run_that_is_no_practice_counts(how, status):
    run = run_of(drill(**how))
    assert (run.status, run.counts, run.can_be_a_best) == (status, not status, not status)


def test_a_runs_minutes_belong_to_its_day():
    run = run_of(drill(days_ago=1, duration_ms=90_000))
    assert (run.minutes_on(ago(1)), run.minutes_on(TODAY)) == (1.5, 0)


def test_practice_is_a_group_of_its_own_and_says_so():
    usual, seeded = runs_of(tempo(), tempo(practice="seeded"))
    assert (usual.comparable.name, usual.comparable.as_json()) == ("standard", {})
    assert seeded.comparable.name == "practice (seeded)"
    assert seeded.comparable.as_json() == {"practice": "seeded"}


def test_a_setting_at_its_default_is_left_out_of_json():
    usual, staged = (run.comparable.as_json() for run in runs_of(table(), met(2)))
    assert ("stage" in usual, staged["stage"], usual["players"]) == (False, 2, 4)


def test_the_best_of_each_length_is_the_highest_score_and_the_earliest_of_equals():
    slow, best, equal, short = runs = runs_of(drill(900), drill(600), drill(600), drill(cards=12))
    group = Group([*runs, *runs_of(drill(300, completed=False))])
    assert group.bests == {"48 cards": best, "12 cards": short}
    assert slow.merit < equal.merit == best.merit


def test_the_best_adaptive_drill_is_the_one_that_settled_at_the_shortest_deadline():
    runs = runs_of(adaptive(1200), adaptive(700), adaptive(1500), adaptive(500, cards=12))
    assert [run.achievement for run in Group(runs).bests.values()] == ["deadline 700 ms"]


def test_a_groups_days_are_in_order_and_pool_the_runs_that_count():
    group = figures(
        drill(500, days_ago=FUTURE),
        drill(900, misses=12, days_ago=2),
        *(drill(ms) for ms in (600, 700, 800)),
        drill(2000, completed=False),
        drill(210),
    ).main_group
    days = [(day, [run.median_rt_ms for run in runs]) for day, runs in group.by_day.items()]
    assert days == [(ago(2), [900]), (TODAY, [600, 700, 800])]
    assert (len(group.runs), len(group.plausible), len(group.counted)) == (7, 6, 5)
    assert group.latest.median_rt_ms == 210


def deadlines(*sessions):
    return [group.latest.conditions.deadline for group in groups_of(runs_of(*sessions))]


def test_the_group_that_is_played_now_comes_first_and_one_odd_run_displaces_nothing():
    long_ago = daily(drill, [800] * 6, until=5, deadline_ms=3000)
    assert deadlines(*long_ago, drill()) == [3000, 2500]
    assert deadlines(*long_ago, *daily(drill, [800] * 2)) == [2500, 3000]


def test_of_groups_with_the_same_days_the_one_with_more_cards_leads_and_then_the_later():
    assert deadlines(drill(), drill(deadline_ms=3000, cards=12)) == [2500, 3000]
    assert deadlines(drill(), drill(deadline_ms=3000)) == [3000, 2500]


def test_a_group_is_chosen_by_its_number_or_by_its_settings_and_the_plainest_wins():
    runs = runs_of(drill(), drill(rules=("reverse",)), drill(rules=("reverse",), deadline_ms=900))
    groups = groups_of(runs)
    names = {which: chosen(groups, which).name for which in ("1", "3", "Reverse", "deadline=900")}
    assert names == {
        "1": "clean, reverse, deadline 900",
        "3": "clean",
        "Reverse": "clean, reverse",
        "deadline=900": "clean, reverse, deadline 900",
    }
    assert chosen(groups, "rules=reverse").name == "clean, reverse"
    for which in ("4", "", "reverse voice"):
        with pytest.raises(Refusal, match="The groups are 1: clean, reverse, deadline 900; 2: "):
            chosen(groups, which)


def test_todays_target_is_what_the_best_quarter_of_the_last_twelve_runs_reached():
    times = [400, 450, 500, *range(1700, 500, -100)]
    marks = marks_of(runs_of(*daily(drill, times, until=1)), TODAY)
    assert (marks.best.median_rt_ms, marks.target.median_rt_ms, marks.reached) == (400, 800, False)


@pytest.mark.parametrize(("ms", "reached"), [(900, False), (800, True), (500, True)])
def test_a_target_holds_all_day_and_is_reached_by_a_run_as_good(ms, reached):
    marks = marks_of(runs_of(drill(800, days_ago=1), drill(ms)), TODAY)
    assert (marks.target.median_rt_ms, marks.reached) == (800, reached)


def test_on_the_first_day_the_target_is_the_first_run_which_does_not_reach_itself():
    first, second = runs_of(drill(800), drill(700))
    assert marks_of([], TODAY) is None
    assert marks_of([first], TODAY) == (first, first, False)
    assert marks_of([first, second], TODAY) == (second, first, True)


@pytest.mark.parametrize(("ms", "new_best"), [(600, True), (700, False), (800, False)])
def test_a_new_best_has_to_beat_the_best_run_of_its_own_kind_and_length(ms, new_best):
    unlike = [drill(300, cards=96), drill(300, deadline_ms=900), drill(300, completed=False)]
    run, best, *others = runs_of(drill(ms), drill(700), drill(900), *unlike)
    outcome = outcome_of(run, [run, best, *others])
    assert (outcome.best, outcome.record, outcome.new_best) == (best, new_best, new_best)


def test_a_first_result_is_a_record_but_no_new_best_and_practice_is_neither():
    first, practice = (outcome_of(run, []) for run in runs_of(drill(), drill(practice="focus")))
    assert (first.record, first.new_best, practice.record) == (True, False, False)
