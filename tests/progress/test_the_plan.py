"""What today's plan holds, in which order, and when a part of it is done."""

import pytest

from tests.rigs.histories import (
    TODAY,
    ago,
    daily,
    day,
    drill,
    met,
    mind,
    missed,
    puzzles,
    right,
    slap,
    table,
    tempo,
)
from trainer.storage.preferences import PlanNotes, Practiced

pytestmark = pytest.mark.usefixtures("clock")

COSTLY = {"paid": [("background", 2), ("f-bomb", 5), ("stalls", 3)], "days_ago": 1}


def names(plan, role=None):
    return [slot.part.name for slot in plan.slots if role in (None, slot.role)]


def states(plan):
    return [slot.state for slot in plan.slots]


def test_a_day_is_the_measure_then_remedies_then_the_stage_which_has_half_of_the_time():
    plan = day(games="mindjob", minutes=10).plan
    assert names(plan) == ["Drill", "Slap drill", "Drill: at the limit", "MINDJOB, stage 1"]
    assert [slot.part.minutes for slot in plan.slots] == pytest.approx([1.3, 1.8, 1.7, 5], abs=0.05)
    assert (plan.next_step.name, plan.done) == ("Drill", False)
    assert plan.slots[3].id == "mindjob stage"
    assert plan.slots[2].id == "mindjob remedy 2"


def test_two_games_share_the_time():
    plan = day(games="mind mindjob", minutes=10).plan
    assert [slot.game for slot in plan.slots] == ["mind"] * 3 + ["mindjob"] * 3
    assert [slot.part.minutes for slot in plan.slots if slot.role == "stage"] == [2.5, 2.5]
    assert (plan.encore.part.name, plan.encore.part.minutes) == ("MINDJOB, stage 1", 2.5)


def test_what_costs_the_most_cards_is_practiced_first():
    plan = day(table(**COSTLY), games="mindjob", minutes=15).plan
    assert names(plan, "remedy") == ["Drill: F-bombs", "Drill: at the limit", "Drill: black ink"]
    assert plan.slots[1].part.why == "Misses on F-bombs cost you 5 cards in your last game."


@pytest.mark.parametrize(("cost", "first"), [(2, "Drill: black ink"), (6, "Drill: swear words")])
def test_the_greater_need_comes_first_whether_it_is_from_drills_or_from_tables(cost, first):
    slow = [right(600)] * 36 + [right(900, "background")] * 12
    played = [*(drill(trials=slow) for _ in range(10)), table(paid=[("word", cost)])]
    assert names(day(*played).plan, "remedy") == [first]


@pytest.mark.parametrize(("days_ago", "place"), [(1, 2), (2, 1), (3, 0), (-5, 0)])
def test_a_remedy_rests_for_two_days_after_it_was_played(days_ago, place):
    paid = [("background", 2), ("f-bomb", 4), ("stalls", 3)]
    today = day(table(paid=paid, days_ago=1), games="mindjob", minutes=15)
    played = Practiced(ago(days_ago), "mindjob remedy 1", "its id")
    today.replan(PlanNotes(ago(1), {"Drill: F-bombs": played}))
    assert names(today.plan, "remedy").index("Drill: F-bombs") == place


def test_swapping_goes_down_the_list_of_needs_and_comes_round_again():
    today, seen = day(table(**COSTLY), games="mindjob"), []
    for _ in range(5):
        seen += names(today.plan, "remedy")
        today.replan(today.plan.swapping(today.plan.slots[1]))
    costly = ["Drill: F-bombs", "Drill: at the limit", "Drill: black ink"]
    assert seen == [*costly, "Slap drill", "Drill: F-bombs"]


def test_a_swap_passes_over_what_another_slot_has():
    today = day(table(**COSTLY), games="mindjob", minutes=10)
    today.replan(today.plan.swapping(today.plan.slots[1]))
    assert names(today.plan, "remedy")[0] == "Drill: black ink"


def test_a_skip_holds_for_the_day_and_can_be_taken_back():
    today = day(games="mindjob")
    today.replan(today.plan.skipping(today.plan.slots[0]))
    assert states(day().plan) == ["skipped", "open", "open"]
    assert today.plan.next_step.name == "Slap drill"
    today.replan(today.plan.skipping(today.plan.slots[0]))
    assert states(today.plan) == ["open"] * 3
    today.replan(PlanNotes(ago(1), skipped=("mindjob measure",)))
    assert states(today.plan) == ["open"] * 3


@pytest.mark.parametrize(
    ("build", "how", "state"),
    [
        (drill, {}, "done"),
        (drill, {"days_ago": 1}, "open"),
        (drill, {"completed": False}, "open"),
        (drill, {"cards": 24}, "open"),
        (drill, {"deadline_ms": 900}, "open"),
        (drill, {"rules": ("reverse",)}, "open"),
        (drill, {"practice": "seeded"}, "open"),
        (slap, {}, "open"),
        (puzzles, {}, "done"),
        (puzzles, {"practice": "seeded"}, "open"),
        (tempo, {}, "open"),
    ],
)
def test_only_the_standard_test_finished_today_is_the_daily_measure(build, how, state):
    assert day(build(**how)).plan.slots[0].state == state


def test_a_remedy_is_done_by_the_session_that_was_played_for_it():
    today = day(slap(), played := slap(caught=8), games="mindjob")
    assert today.plan.slots[1].state == "open"
    today.replan(today.plan.having_played(today.plan.slots[1], played.id))
    slot = today.plan.slots[1]
    assert (slot.part.name, slot.state) == ("Slap drill", "done")
    assert slot.part.why == "Most of a real game is judging the others."
    assert [run.id for run in slot.runs] == [played.id]


@pytest.mark.parametrize(("games", "state", "minutes"), [(1, "open", 1.5), (2, "done", 2.5)])
def test_the_stage_is_played_until_its_time_is_used_up(games, state, minutes):
    played = [missed(1, days_ago=1), table(), *(missed(1) for _ in range(games))]
    slot = day(*played, games="mindjob").plan.slots[-1]
    assert (slot.state, slot.part.minutes, len(slot.runs)) == (state, minutes, games)


def test_a_stage_that_was_cleared_today_is_named_with_the_next_goal():
    assert day(met(1, days_ago=1)).plan.slots[-1].part.why == "Finish top two at 2.5 s a card."
    why = day(met(2), met(2)).plan.slots[-1].part.why
    assert why == "Stage 2 is cleared! Win at 2.2 s a card."


def test_a_day_is_done_when_nothing_is_open_and_something_was_played():
    today = day(games="mindjob")
    today.replan(PlanNotes(TODAY, skipped=tuple(slot.id for slot in today.plan.slots)))
    assert not today.plan.done
    plan = day(drill()).plan
    assert (plan.done, plan.next_slot.id) == (True, "encore")


def test_with_five_minutes_the_game_that_has_waited_longer_has_its_turn():
    played = [drill(days_ago=3, daily=True), puzzles(days_ago=2, daily=True), drill(days_ago=1)]
    today = day(*played, drill(daily=True), games="mind mindjob")
    assert [path.game for path in today.plan.paths] == ["mindjob"]
    today.replan(today.plan.turning_to_the_other_game())
    assert [path.game for path in today.plan.paths] == ["mind"]


def test_a_game_has_waited_since_its_latest_day():
    played = [*daily(drill, [800] * 3, until=1, daily=True), puzzles(days_ago=2, daily=True)]
    assert day(*played, games="mind mindjob").plan.next_step.name == "Puzzles"


def test_the_plan_is_for_the_games_that_were_chosen_or_else_those_that_were_played():
    def games(today):
        return [path.game for path in today.own]

    assert games(day()) == ["mind", "mindjob"]
    assert games(day(mind())) == ["mind"]
    assert games(today := day(games="mindjob")) == ["mindjob"]
    assert not today.plan.takes_turns
