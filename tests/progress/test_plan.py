"""What today's plan holds, in which order, and when a part of it is done."""

import json

import pytest

from tests.rigs.histories import (
    TODAY,
    ago,
    daily,
    day,
    drill,
    mind,
    missed,
    puzzles,
    slap,
    table,
    tempo,
)
from tests.rigs.weaknesses import plant
from trainer.storage.preferences import PlanNotes, Practiced

pytestmark = pytest.mark.usefixtures("clock")


def names(plan, role=None):
    return [slot.part.name for slot in plan.slots if role in (None, slot.role)]


def states(plan):
    return [slot.state for slot in plan.slots]


@pytest.fixture
def weaknesses(monkeypatch):
    """The needs of the remedies that MINDJOB's evidence asks for, by name. A test fills them in."""
    return plant(monkeypatch, {})


def test_without_a_weakness_a_day_is_the_warm_up_and_then_games(weaknesses):
    plan = day(games="mindjob", minutes=10).plan
    assert names(plan) == ["Drill", "MINDJOB, stage 1"]
    assert sum(slot.part.minutes for slot in plan.slots) == pytest.approx(10)
    assert (plan.next_step.name, plan.done) == ("Drill", False)


def test_two_games_share_the_time():
    plan = day(games="mind mindjob", minutes=10).plan
    for game in ("mind", "mindjob"):
        minutes = [slot.part.minutes for slot in plan.slots if slot.game == game]
        assert sum(minutes) == pytest.approx(5, abs=0.2)


@pytest.mark.parametrize("minutes", [5, 30])
def test_a_day_has_one_drill_which_is_for_the_greatest_weakness(weaknesses, minutes):
    weaknesses.update(small=1, great=3, middling=2)
    assert names(day(games="mindjob", minutes=minutes).plan)[1:] == ["great", "MINDJOB, stage 1"]


def after_the_drill(name, days_ago, times=1, slot="mindjob remedy"):
    """Today's plan for MINDJOB, for a player who last played this drill so many days ago."""
    today = day(games="mindjob")
    today.replan(PlanNotes(ago(1), {name: Practiced(ago(days_ago), slot, "its id", times)}))
    return today.plan


@pytest.mark.parametrize(("days_ago", "dealt"), [(1, []), (2, []), (3, ["weak"]), (-5, ["weak"])])
@pytest.mark.parametrize("played", ["weak", "another"])
def test_two_days_without_a_drill_follow_any_drill(weaknesses, played, days_ago, dealt):
    weaknesses.update(weak=1)
    assert names(after_the_drill(played, days_ago), "remedy") == dealt


def test_a_drill_for_one_game_does_not_hold_back_a_drill_for_the_other(weaknesses):
    weaknesses.update(weak=1)
    assert names(after_the_drill("Puzzles", 1, slot="mind remedy"), "remedy") == ["weak"]


@pytest.mark.parametrize(("times", "days"), [(2, 5), (3, 8), (4, 14), (9, 14)])
def test_a_drill_rests_longer_each_time_and_a_lesser_one_has_its_turn(weaknesses, times, days):
    weaknesses.update(great=2, small=1)
    assert names(after_the_drill("great", days - 1, times), "remedy") == ["small"]
    assert names(after_the_drill("great", days, times), "remedy") == ["great"]


@pytest.mark.parametrize(("days_ago", "times"), [(29, 4), (30, 1)])
def test_the_count_of_a_drill_starts_afresh_after_a_month_without_it(weaknesses, days_ago, times):
    weaknesses.update(weak=1)
    plan = after_the_drill("weak", days_ago, times=3)
    assert plan.having_played(plan.slots[1], "a new id").practiced["weak"].times == times


def test_a_drill_that_was_played_stays_in_the_plan_and_no_other_follows_it(weaknesses):
    weaknesses.update(first=2, second=1)
    today = day(slap(), played := slap(caught=8), games="mindjob")
    today.replan(today.plan.having_played(today.plan.slots[1], played.id))
    del weaknesses["first"]
    [slot] = (slot for slot in day().plan.slots if slot.role == "remedy")
    assert (slot.part.name, slot.state) == ("first", "done")
    assert [run.id for run in slot.runs] == [played.id]


def test_a_weakness_that_the_days_games_show_waits_until_tomorrow(weaknesses):
    weaknesses.update(weak=1)
    assert names(day(missed(1), games="mindjob").plan, "remedy") == ["weak"]
    assert names(day(missed(1, daily=True)).plan, "remedy") == []


@pytest.mark.parametrize(
    ("minutes", "game_minutes", "state"),
    [
        (5, (), "open"),
        (5, (2.9,), "open"),
        (5, (3.1,), "done"),
        (5, (1.6, 1.6), "done"),
        (15, (2,) * 6, "open"),
        (15, (2.1,) * 6, "done"),
    ],
)
def test_games_are_dealt_until_the_day_is_nearly_full_and_no_whole_game_fits(
    weaknesses, minutes, game_minutes, state
):
    games = [missed(1, duration_ms=60_000 * each) for each in game_minutes]
    warm_up = drill(duration_ms=60_000)
    slot = day(warm_up, table(), *games, games="mindjob", minutes=minutes).plan.slots[-1]
    assert (slot.state, len(slot.runs)) == (state, len(games))


def test_a_day_has_one_whole_game_however_long_the_rest_took(weaknesses):
    left = missed(1, completed=False, duration_ms=600_000)
    assert states(day(drill(duration_ms=600_000), left, games="mindjob").plan) == ["done", "open"]


def test_a_skip_holds_for_the_day_and_can_be_taken_back(weaknesses):
    today = day(games="mindjob")
    today.replan(today.plan.skipping(today.plan.slots[0]))
    assert states(day().plan) == ["skipped", "open"]
    today.replan(today.plan.skipping(today.plan.slots[0]))
    assert states(today.plan) == ["open", "open"]
    today.replan(PlanNotes(ago(1), skipped=("mindjob measure",)))
    assert states(today.plan) == ["open", "open"]


def test_the_notes_of_release_3_still_open(home, weaknesses, run):
    played = slap()
    notes = {
        "day": TODAY.isoformat(),
        "practiced": {
            "Slap drill": {
                "day": TODAY.isoformat(),
                "slot": "mindjob remedy 1",
                "session": played.id,
            }
        },
        "skipped": ["mindjob measure", "mindjob remedy 3"],
        "swapped": {"mindjob remedy 2": "Drill: at the limit"},
    }
    (home / "plan.json").write_text(json.dumps(notes))
    assert states(day(played, games="mindjob").plan) == ["skipped", "done", "open"]
    assert run("today", "--json").err == ""


@pytest.mark.parametrize(
    ("build", "how", "state"),
    [
        (drill, {}, "done"),
        (drill, {"days_ago": 1}, "open"),
        (drill, {"completed": False}, "open"),
        (drill, {"cards": 24}, "open"),
        (drill, {"deadline_ms": 900}, "open"),
        (drill, {"rules": ("reverse",)}, "done"),
        (drill, {"rules": ("sudden-death",)}, "open"),
        (drill, {"practice": "seeded"}, "open"),
        (slap, {}, "open"),
        (puzzles, {}, "done"),
        (puzzles, {"practice": "seeded"}, "open"),
        (tempo, {}, "open"),
    ],
)
def test_only_the_standard_test_finished_today_is_the_daily_measure(build, how, state):
    assert day(build(**how)).plan.slots[0].state == state


def test_a_day_is_done_when_nothing_is_open_and_something_was_played():
    today = day(games="mindjob")
    today.replan(PlanNotes(TODAY, skipped=tuple(slot.id for slot in today.plan.slots)))
    assert not today.plan.done
    plan = day(drill()).plan
    assert (plan.done, plan.next_slot) == (True, plan.encore)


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


@pytest.mark.parametrize(("usual_minutes", "state"), [(4, "open"), (6, "done")])
def test_an_early_loss_is_not_followed_by_a_game_that_would_make_the_day_far_too_long(
    weaknesses, usual_minutes, state
):
    earlier = [missed(1, days_ago=1, duration_ms=60_000 * usual_minutes) for _ in range(3)]
    todays = [drill(duration_ms=60_000), missed(1, duration_ms=120_000)]
    assert day(*earlier, *todays, games="mindjob").plan.slots[-1].state == state
