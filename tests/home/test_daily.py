"""Today's practice on screen: the questions, the plan, and its summary."""

import json
import re

import pytest
from msgspec.structs import replace

from tests.rigs import made, virtual
from tests.rigs.eyes import play_drill
from tests.rigs.made import history_of
from tests.rigs.weaknesses import plant
from tests.rigs.window import saved
from trainer.activities import ACTIVITIES
from trainer.home.daily_summary import summary
from trainer.home.day import Day
from trainer.home.menu import HomeMenu
from trainer.progress.overview import Overview
from trainer.storage.preferences import Preferences

SEATS = {"mind": 2, "mindjob": 4}


def at_home(home, script):
    return virtual.in_a_loop(home, script, lambda loop: loop.run(HomeMenu(loop, made.bare_setup)))


def choose(home, minutes, *games):
    Preferences.change(home, games=games, minutes=minutes, players=SEATS)


def pointed_at(terminal):
    return re.search(r"› (.*?)  ", terminal.text)[1]


def test_it_asks_once_and_keeps_the_cards_of_the_last_drill(launch, home):
    made.keep(home, made.drill(days_ago=1, cards=12, rules=("reverse",), palette="colorblind"))
    window = launch("today", ready=False)
    window.see("How long")
    window.choose("enter", "› Drill")
    window.choose("enter", "48 cards")
    window.press("enter")
    play_drill(window, 1)
    window.choose("escape", "PAUSED")
    window.choose("q", "› Drill")
    window.choose("q", "Still to play today")
    window.press("enter")
    assert window.ended() == 0
    today = saved(home)[-1]
    assert (today["daily"], today["practice"]) == (True, None)
    assert (today["settings"]["rules"], today["settings"]["palette"]) == ([], "colorblind")
    kept = {"minutes": 5}
    assert json.loads((home / "practice.json").read_text()) == kept
    launch("today", ready=False).see("› Drill")


def test_answers_of_release_2_lack_only_the_size_of_the_table(home):
    (home / "practice.json").write_text('{"games": ["mind"], "minutes": 15}')
    made.keep(home, made.simulated("mind", flags="--stage 1"))
    assert "How many play" in at_home(home, lambda _: iter([1, "t", 1])).text


def test_a_whole_day_ends_with_its_summary_and_is_then_done(home):
    def script(terminal):
        yield "t"
        yield from virtual.mash(terminal, "See you tomorrow", ("enter", "space", "r", "2"))
        assert re.search(r"(?s)Puzzles +rated [\d,]+, a rough guess so far.*Stage 1", terminal.text)
        yield from ("enter", 1)
        assert "✓ done" in terminal.text

    choose(home, 10, "mind", "mindjob")
    at_home(home, script)
    assert {"puzzles", "mind", "drill", "mindjob"} <= {s["kind"] for s in saved(home) if s["daily"]}


def test_a_plan_that_is_left_half_way_goes_on_where_it_was(home):
    def script(terminal):
        yield from (1, "t", 1, "enter")
        yield from virtual.mash(terminal)
        yield from (1000, "enter", 1, "q", 1, "enter", 1)

    choose(home, 5, "mindjob")
    at_home(home, script)
    text = at_home(home, lambda _: iter([1, "t", 1])).text
    assert re.search(r"(?s)Drill +✓.*› ", text)


def test_the_settings_change_the_plan_at_once(home):
    def script(terminal):
        yield from (1, "t", 1, "o", "right", "down", "right", "escape", 1)
        assert pointed_at(terminal) == "Drill"

    choose(home, 5, "mind")
    at_home(home, script)
    kept = json.loads((home / "practice.json").read_text())
    assert (kept["games"], kept["minutes"]) == (["mindjob"], 10)


def test_where_the_games_take_turns_the_other_can_be_asked_for(home):
    def script(terminal):
        yield from (1, "t", 1)
        assert "The Mind today" in terminal.text
        yield from ("g", 1)
        assert "MINDJOB, stage 1" in terminal.text

    choose(home, 5, "mind", "mindjob")
    at_home(home, script)


def test_a_hasty_day_is_told_by_its_misses(home):
    hasty = replace(made.SKILLS["expert"], mu_ms=300, errors=0.35)
    sessions = [made.drill(day, day, made.SKILLS["expert"] if day else hasty) for day in range(9)]
    day = Day(Overview(history_of(made.keep(home, *sessions)), ACTIVITIES))
    assert re.search(r"\d+% right: you usually have 9\d%", " ".join(r.plain for r in summary(day)))


def test_a_skip_moves_on_to_the_next_part_and_can_be_taken_back(home):
    def script(terminal):
        yield from (1, "t", 1, "s", 1)
        assert (pointed_at(terminal) != "Puzzles", "skipped" in terminal.text) == (True, True)
        yield from ("up", 1)
        assert "s bring back" in terminal.text
        yield from ("s", 1)

    choose(home, 5, "mind")
    terminal = at_home(home, script)
    assert ("skipped" in terminal.text, pointed_at(terminal)) == (False, "Puzzles")


@pytest.mark.parametrize("minutes", [5, 15])
def test_each_key_that_the_plan_offers_changes_the_screen(home, minutes):
    def script(terminal):
        yield from (1, "t", 1)
        legend = terminal.text.splitlines()[-1]
        for key in re.findall(r"   ([a-pr-z]) ", legend):
            before = terminal.text
            yield from (key, 1)
            changed[key] = terminal.text != before

    changed = {}
    choose(home, minutes, "mind", "mindjob")
    at_home(home, script)
    assert changed == dict.fromkeys("sgo" if minutes == 5 else "so", True)


@pytest.mark.parametrize("minutes", [5, 10, 15])
def test_the_plans_total_of_minutes_is_the_sum_of_its_rows(home, monkeypatch, minutes):
    def script(terminal):
        yield from (1, "t", 1)

    plant(monkeypatch, {"Slap drill": 1})
    choose(home, minutes, "mindjob")
    made.keep(home, made.drill(cards=48))
    screen = at_home(home, script).text
    rows = re.findall(r"([\d.]+) min\b", screen)
    assert len(rows) == 2
    assert f"about {sum(map(float, rows)):g} minutes" in screen
