"""What the pages of progress say."""

import re

import pytest
from msgspec.structs import replace

from tests.rigs import made, players, virtual
from tests.rigs.window import saved
from trainer.activities import ACTIVITIES
from trainer.home.menu import HomeMenu
from trainer.storage.preferences import Preferences


def words(text):
    return len(re.findall(r"[^\W_]\S*", text))


def taking(time_ms, days_ago):
    session = made.drill(days_ago, days_ago)
    trials = [replace(each, outcome="correct", rt_ms=time_ms) for each in session.trials]
    return replace(session, trials=trials)


def test_then_and_now_are_shown_before_there_is_a_verdict(home, run):
    made.keep(home, taking(1180, 3), taking(1180, 2), taking(870, 1), taking(870, 0))
    for page in ("mindjob", "drill"):
        text = run("stats", page).out
        assert re.search(
            r"first 2 days +last 2 days\n +Time per card +1,180 ms +870 ms +▲ 26% faster", text
        )
    assert "You have 4." in run("stats", "mindjob").out


def test_one_day_has_a_now_and_no_then(home, run):
    made.keep(home, taking(900, 0))
    text = run("stats", "mindjob").out
    assert re.search(r"Time per card +900 ms\n", text)
    assert "second day" in text


def test_wins_are_those_of_each_period(home, run):
    games = [made.table(seed, 1 - seed // 6, skill="novice") for seed in range(12)]
    made.keep(home, *games)
    then, now = (sum(game.result == "won" for game in half) for half in (games[:6], games[6:]))
    assert re.search(rf"Games won +{then} of 6 +{now} of 6", run("stats", "mindjob").out)


@pytest.mark.slow
def test_after_weeks_each_page_is_brief_and_the_details_have_the_groups(home, run):
    for _ in players.practice(home, players.PLAYERS["learns"], 14):
        pass
    for page in ("mind", "mindjob", "drill", "puzzles", "slap"):
        text = run("stats", page).out
        assert (words(text) <= 75, len(text.splitlines()) <= 23) == (True, True), text
        assert "group  settings" not in text
        assert "group  settings" in run("stats", page, "--details").out
    assert re.search(r"└.*▲\d.*\n.*stage cleared", run("stats", "mindjob").out)
    assert words(run("stats").out) <= 100
    assert all(each.title in run("stats", "--details").out for each in ACTIVITIES.values())


@pytest.mark.parametrize("keys", [(), ("right",)])
def test_enter_starts_the_one_next_step_from_either_page(home, keys):
    def script(terminal):
        yield from virtual.point_at(terminal, "› Progress")
        yield from ("enter", 1, *keys, 1)
        assert f"› Next{', for The Mind' if keys else ''}: Puzzles" in terminal.text
        yield from ("enter", 1, "enter")
        yield from virtual.mash(terminal)

    Preferences.change(home, games=("mind", "mindjob"), minutes=10)
    virtual.in_a_loop(home, script, lambda loop: loop.run(HomeMenu(loop, None)))
    assert [(each["kind"], each["daily"]) for each in saved(home)] == [("puzzles", True)]
