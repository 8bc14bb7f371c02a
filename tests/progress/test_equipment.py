"""A change in the equipment is never reported as a change in the player."""

import csv
import io
import json
from random import Random

import pytest
from msgspec import UNSET
from msgspec.structs import replace

from tests.rigs import made, virtual
from tests.rigs.histories import (
    daily,
    day,
    drill,
    facts,
    figures,
    history,
    puzzles,
    run_of,
    runs_of,
    saved,
    slap,
    stroop,
    table,
    tempo,
)
from tests.rigs.reading import words
from trainer.home.daily_summary import measured_in_words
from trainer.progress.bests import outcome_of
from trainer.progress.run_words import record

pytestmark = pytest.mark.usefixtures("clock")

CHANGES = {
    "link": ({"link_in_times": "mosh"}, {}),
    "terminal": ({"terminal": "vscode"}, {"terminal": "xterm"}),
    "program": ({"terminal_program": "vte"}, {"terminal_program": "kitty"}),
    "design": ({}, {"card_design": 2}),
    "gap": ({"gap_ms": 800}, {"gap_ms": 450}),
}


def times(ms, days, seed=0):
    chance = Random(seed)
    return [ms * chance.gauss(1, 0.01) for _ in range(days)]


def ten_days_then_twenty(build, before_ms, after_ms, before, after):
    first = daily(build, times(before_ms, 10), until=20, **before)
    return [*first, *daily(build, times(after_ms, 20, seed=1), **after)]


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("before_ms", [1050, 600])
def test_other_equipment_moves_neither_the_verdict_nor_the_then_and_now(change, before_ms):
    path = day(*ten_days_then_twenty(drill, before_ms, 800, *CHANGES[change])).paths["mindjob"]
    assert path.judgment.verdict == "unclear"
    speed = path.skills[0]
    assert (speed.then, speed.now) == pytest.approx((800, 800), rel=0.02)


@pytest.mark.parametrize("change", CHANGES)
def test_a_true_gain_is_still_found_across_a_change_of_equipment(change):
    before, after = CHANGES[change]
    curve = [1000 * number**-0.1 for number in range(1, 31)]
    first = daily(drill, curve[:10], until=20, **before)
    later = daily(drill, [ms + 200 for ms in curve[10:]], **after)
    assert day(*first, *later).paths["mindjob"].judgment.verdict == "improving"


@pytest.mark.parametrize(
    ("change", "note"),
    [
        ("terminal", "10 runs are left out: another terminal shifts times."),
        ("gap", "10 runs are left out: a change to the cards shifts times."),
    ],
)
def test_a_page_says_which_runs_it_leaves_out(change, note):
    found = figures(*ten_days_then_twenty(drill, 860, 800, *CHANGES[change]))
    assert found.progress(found.main_group).notes == [note]


@pytest.mark.parametrize("build", [drill, stroop, slap, table], ids=lambda build: build.__name__)
def test_every_page_with_a_reaction_time_stays_within_one_terminal(build):
    def timed(ms, **more):
        return build(ms=ms, **more)

    sessions = daily(timed, [860] * 4, until=4, terminal="vscode")
    found = figures(*sessions, *daily(timed, [800] * 4, terminal="xterm"))
    progress = found.progress(found.main_group)
    [time] = (fact for fact in facts(progress) if fact[0].startswith("Time per"))
    assert time[1:] == ("800 ms", "800 ms")
    assert progress.notes == ["4 runs are left out: another terminal shifts times."]


def test_without_drills_the_games_page_also_stays_within_one_terminal():
    games = [table(ms=860, days_ago=ago, terminal="vscode") for ago in (5, 4)]
    games += [table(ms=800, days_ago=ago, terminal="xterm") for ago in (1, 0)]
    speed = day(*games).paths["mindjob"].skills[0]
    assert (speed.then_text, speed.now_text) == ("800 ms", "800 ms")


def test_one_run_on_another_terminal_does_not_displace_the_usual_ones():
    found = figures(*daily(drill, [900, 850, 800], until=1), drill(700, terminal="phone"))
    assert facts(found.progress(found.main_group))[0][1:3] == ("900 ms", "800 ms")


def test_waits_of_seconds_are_compared_across_terminals():
    found = figures(tempo(0.2, days_ago=1, terminal="vscode"), tempo(0.1, terminal="xterm"))
    progress = found.progress(found.main_group)
    assert (facts(progress)[0][1:3], progress.notes) == (("20%", "10%"), [])


def test_losing_a_slow_link_is_no_gain_in_the_minds_timing():
    def off_by(error, **more):
        return puzzles([1 + error, 1 - error] * 6, **more)

    sessions = ten_days_then_twenty(off_by, 0.25, 0.1, {"link_in_times": "slow"}, {})
    assert day(*sessions).paths["mind"].judgment.verdict == "unclear"


def test_a_run_without_the_link_does_not_beat_a_best_that_had_it():
    earlier = runs_of(drill(1050, days_ago=1, link_in_times="slow"))
    assert words(record(outcome_of(run_of(drill(800)), earlier))).startswith("Your first result")


def test_a_better_score_on_a_new_terminal_is_not_celebrated():
    outcome = outcome_of(run_of(drill(740, terminal="xterm")), runs_of(drill(800, terminal="vte")))
    assert not outcome.new_best
    assert words(record(outcome)) == "On another terminal: score 3,840"


@pytest.mark.parametrize(("link", "best"), [(None, "score 3,840"), ("mosh", "score 3,360")])
def test_the_ready_screen_sets_the_marks_of_the_link_that_is_in_use(home, link, best):
    store = saved(drill(800, gap_ms=450), drill(1000, gap_ms=450, link_in_times="mosh"))
    setup = made.setup(home, "drill", store)
    list(setup.read_history(link))
    assert setup.marks.best.achievement == best


def test_the_first_day_on_a_new_terminal_is_not_called_a_good_day():
    found = history(*daily(drill, times(860, 9), until=1), drill(800, terminal="xterm"))
    said = words(measured_in_words(found, found.runs[-1:]))
    assert said == "800 ms, 100% right: your starting point"


def test_the_link_is_named_in_the_json_and_in_the_export(run):
    saved(drill(link_in_times="mosh", days_ago=1, terminal_program="foot"), drill())
    groups = json.loads(run("stats", "drill", "--json").out)["groups"]
    assert [group["settings"].get("link_in_times") for group in groups] == [None, "mosh"]
    rows = list(csv.DictReader(io.StringIO(run("export", "drill").out)))
    assert {(row["link_in_times"], row["terminal_program"]) for row in rows} == {
        ("mosh", "foot"),
        ("", ""),
    }
    assert len({row["group"] for row in rows}) == 2


def test_a_drill_that_is_played_now_is_not_on_the_equipment_of_one_on_the_first_cards(home):
    virtual.play(
        home, lambda terminal: virtual.mash(terminal, keys=("enter", "r")), "drill --cards 2"
    )
    [played] = made.keep(home).sessions()
    assert run_of(played).equipment != run_of(replace(played, card_design=UNSET)).equipment
