"""A quick drill, what it is up against, and starting the next one."""

import json
import re
from datetime import timedelta
from itertools import pairwise
from statistics import fmean

import pytest

from tests.rigs import made, virtual
from tests.rigs.window import saved
from trainer.mindjob.rules.trials import score
from trainer.progress.bests import marks_of


def gaps_ms(session):
    pairs = pairwise(session.trials)
    return [b.onset_ms - a.onset_ms - a.rt_ms for a, b in pairs if a.outcome == "correct"]


def test_the_next_card_comes_within_half_a_second_on_average_and_cannot_be_foreseen():
    session = made.simulated("drill", flags="--cards 1500")
    gaps = gaps_ms(session)
    assert fmean(gaps) == pytest.approx(session.settings.gap_ms, abs=20)
    assert session.settings.gap_ms <= 480
    for waited_ms in (250, 400, 550):
        still_to_come = [gap - waited_ms for gap in gaps if gap > waited_ms]
        assert fmean(gap < 100 for gap in still_to_come) == pytest.approx(0.39, abs=0.07)


def test_the_stroop_test_keeps_its_timing_and_a_seed_its_cards():
    gaps = gaps_ms(made.simulated("stroop"))
    assert 599 < min(gaps) < 650 < 950 < max(gaps) < 1001
    quick, steady = made.simulated("drill", 3), made.drill(3)
    assert [trial.card for trial in quick.trials] == [trial.card for trial in steady.trials]


@pytest.mark.parametrize(
    ("kind", "key", "at_once"),
    [
        ("drill", "enter", True),
        ("drill", "space", True),
        ("drill", "z", False),
        ("stroop", "enter", False),
    ],
)
def test_a_key_goes_on_after_a_miss(home, kind, key, at_once):
    def script(terminal):
        yield "enter"
        yield from virtual.until(terminal, "Too slow")
        yield from ((100, key), 1)

    assert ("Too slow" not in virtual.play(home, script, kind).text) is at_once


def test_earlier_drills_stay_in_the_group_and_the_new_gap_is_pointed_out(home, run):
    made.keep(home, made.drill(1, 2), made.drill(2, 1))
    assert "times can shift" not in run("stats", "drill").out
    made.keep(home, made.simulated("drill"))
    [group] = json.loads(run("stats", "drill", "--json").out)["groups"]
    assert (group["sessions"], group["gap_changed"]) == (3, True)
    assert "left out: a change to the cards" in run("stats", "drill").out


@pytest.mark.parametrize("command", ["drill --cards 2", "slap --cards 2", "puzzles --count 2"])
@pytest.mark.parametrize("waits", [False, True])
def test_again_starts_after_a_short_count_unless_the_player_asks_to_wait(home, command, waits):
    def script(terminal):
        yield "enter"
        yield from virtual.mash(terminal)
        del terminal.pages[:-1]
        yield from ("a", (100, "escape" if waits else "z"), 1300)

    pages = virtual.play(home, script, command).pages
    assert (any("? rules" in page for page in pages), len(saved(home))) == (waits, 2 - waits)


def test_the_target_is_a_good_recent_run_and_holds_all_day():
    runs = [made.run_of(made.drill(day, 20 - day)) for day in range(20)]
    today = runs[-1].day + timedelta(days=1)
    marks = marks_of(runs, today)
    assert marks.best.points == max(run.points for run in runs)
    assert (marks.target.points, marks.reached) == (sorted(r.points for r in runs[-12:])[-3], False)
    great = made.run_of(made.drill(skill=made.SKILLS["master"]))
    assert marks_of([*runs, great], today) == (great, marks.target, True)


@pytest.mark.parametrize("kind", ["drill", "slap"])
def test_once_the_rules_are_known_the_ready_screen_leads_with_the_best(home, kind):
    sessions = [made.simulated(kind, day, day) for day in range(1, 5)]
    made.keep(home, *sessions[:2])
    assert "your best" not in virtual.play(home, lambda _: iter([1]), kind).text
    made.keep(home, *sessions, made.simulated(kind, flags="--cards 96"))
    best = max(made.run_of(session).points for session in sessions)
    text = virtual.play(home, lambda _: iter([1]), kind).text
    assert re.search(rf"your best +score {best:,}.*\n.*today's target +score", text)


def test_between_cards_the_player_sees_how_they_stand_to_their_best(home):
    best = made.drill(1, 1, made.SKILLS["master"])
    made.keep(home, best, made.drill(2, 2, made.SKILLS["novice"]))

    def script(terminal):
        yield "enter"
        yield from virtual.until(terminal, "Too slow")

    assert f"▼ {120 + score(best.trials[:1])} behind" in virtual.play(home, script, "drill").text
