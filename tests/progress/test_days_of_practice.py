"""Today's practice as simulated players follow it, and as the commands print it."""

import json
from statistics import median

import pytest
from msgspec import to_builtins

from tests.rigs import made, players
from tests.rigs.made import history_of
from trainer.activities import ACTIVITIES
from trainer.home.day import Day
from trainer.progress.overview import Overview
from trainer.storage.preferences import Preferences


def day_of(home, *sessions, games=("mindjob",), minutes=5):
    store = made.keep(home, *sessions)
    Preferences.change(
        store.folder.parent, games=games, minutes=minutes, players={"mind": 3, "mindjob": 5}
    )
    return Day(Overview(history_of(store), ACTIVITIES))


@pytest.mark.parametrize("game", ["mind", "mindjob"])
@pytest.mark.parametrize("who", [players.NEW, players.GOOD], ids=["beginner", "middling"])
@pytest.mark.slow
def test_a_five_minute_day_takes_four_to_seven_minutes_and_its_games_are_whole(home, game, who):
    player, minutes = players.Player(who, who, Preferences((game,), 5)), []
    for slots, runs, day in players.practice(home, player, 10):
        roles = [slot.role for slot in slots]
        assert (roles[0], roles[-1], roles.count("remedy") <= 1) == ("measure", "stage", True)
        assert all(run.completed and len(run.sittings) == 1 for run in runs)
        assert all(len(slot.part.why) <= 78 for slot in slots)
        minutes.append(sum(run.minutes_on(day.overview.today) for run in runs))
    assert 4 <= median(minutes) <= 7


def test_where_both_games_do_not_fit_they_take_turns_by_day(home):
    days = players.practice(home, players.PLAYERS["does-not"], 4)
    assert [{slot.game for slot in slots} for slots, _, _ in days] == [{"mind"}, {"mindjob"}] * 2


def test_the_json_has_the_settings_that_the_sessions_save(home, run):
    day = day_of(home, games=("mind", "mindjob"), minutes=10)
    parts = json.loads(run("today", "--json").out)["parts"]
    assert sum(part["minutes"] for part in parts) == pytest.approx(10, abs=1)
    assert [p["settings"]["players"] for p in parts if p["settings"].get("stage")] == [3, 5]
    for slot, part in zip(day.plan.open, parts, strict=True):
        session = players.play(slot.part, made.keep(home), 1, *players.GOOD, made.ago(0))
        assert (part["kind"], part["why"]) == (session.kind, slot.part.why)
        assert part["settings"] == json.loads(json.dumps(to_builtins(session.settings)))


def test_without_a_terminal_today_says_how_to_get_the_plan(run):
    assert "needs a terminal" in run("today").err


def test_the_config_file_does_not_change_what_is_dealt(home, run):
    day_of(home, games=("mind", "mindjob"), minutes=10)
    plain = run("today", "--json").out
    (home / "config.toml").write_text("[drill]\ncards = 12\n[mind]\nlives = 5\nplayers = 4")
    assert run("today", "--json").out == plain


def test_there_is_one_next_step(home, run):
    day = day_of(home, *made.one_of_each(days_ago=1), games=("mind", "mindjob"), minutes=10)
    stats = json.loads(run("stats", "--json").out)
    steps = [stats["next_step"], *(stats[kind]["next_step"] for kind in ACTIVITIES)]
    assert {step["command"] for step in steps} == {day.plan.open[0].part.command}


def test_without_an_answer_whoever_has_played_one_game_is_not_sent_to_the_other(home, run):
    made.keep(home, made.tempo())
    command = json.loads(run("stats", "--json").out)["next_step"]["command"]
    assert ACTIVITIES[command.split()[1]].game == "mind"
