"""Describing an absent friend on screen, and the table that such friends make."""

import json
from statistics import median

import pytest

from tests.rigs import made, virtual
from trainer.home.friends import Friends
from trainer.mind.friends.absent import AbsentFriends, Answers, absent_friends, keep_friend
from trainer.mind.friends.table import flags_for, friends_table
from trainer.mind.rules import events as e
from trainer.mind.rules.game import Game
from trainer.mind.rules.settings import Settings
from trainer.mind.rules.timing import Timing
from trainer.seats import CAST
from trainer.storage import players

DESCRIBE_SAM = "enter s a m enter"


def host():
    return players.everyone()[0]


def after(home, keys):
    def script(terminal):
        for key in keys.split():
            yield from (key, 1)
        yield 1

    text = virtual.in_a_loop(home, script, lambda loop: loop.run(Friends(loop))).text
    return " ".join(text.split())


def test_three_answers_make_a_friend_who_is_seated(home):
    assert "Quicker or slower than you?" in after(home, DESCRIBE_SAM)
    screen = after(home, f"{DESCRIBE_SAM} up enter up enter up enter")
    assert "› Play" in screen
    assert "[✓] sam a bit quicker, erratic, never adapts" in screen
    assert absent_friends(host()) == {"sam": Answers("quicker", "erratic", "never")}


def test_enter_after_describing_a_friend_leads_to_a_game_with_them(home):
    screen = after(home, f"{DESCRIBE_SAM} enter enter enter enter enter")
    assert "Level 1 of 12" in screen
    assert "Sam" in screen


def test_escape_goes_back_a_question_and_backing_out_saves_nothing(home):
    assert "› A bit slower" in after(home, f"{DESCRIBE_SAM} down enter escape")
    after(home, f"{DESCRIBE_SAM} enter escape escape")
    assert not AbsentFriends.exists(home)


def test_a_friend_is_changed_and_removed_and_games_beside_them_still_open(home):
    keep_friend(host(), "Sam", Answers("slower", "steady"))
    game = made.play_mind(made.setup(home, "mind --team sam").settings, 0, Timing(0.3, 0.5))
    assert "much slower, steady, adapts slowly" in after(
        home, "down down down c down enter enter enter"
    )
    assert "Sam is removed." in after(home, "down down down x")
    assert absent_friends(host()) == {}
    assert made.run_of(game).conditions.team == ("Sam",)


@pytest.mark.parametrize(
    ("typed", "whose"),
    [("h e x", "a robot"), ("k i m", "a player"), ("s a m", "a friend of yours")],
)
def test_a_name_that_somebody_has_is_refused(home, typed, whose):
    players.add("Kim", {})
    keep_friend(host(), "Sam", Answers())
    assert f"is the name of {whose}." in after(home, f"up enter {typed} enter")


def test_a_friend_belongs_to_one_player_and_can_be_forecast(home, run):
    kim = players.add("Kim", {})
    keep_friend(kim, "Sam", Answers())
    simulate = ("simulate", "mind", "--team", "sam", "--games", "1")
    assert "win rate" in run("--player", "Kim", *simulate).out
    assert "sam" in run(*simulate).err
    assert absent_friends(host()) == {}
    assert "Sam" in run("--player", "Kim", "forecast", "--team", "sam", "--json").out


def test_a_friend_who_comes_to_play_takes_the_place_of_their_description(home):
    keep_friend(host(), "Sam", Answers())
    sam = players.add("sam", {})
    [seated] = made.setup(home, "mind --team Sam").settings.friends
    assert seated.player_id == sam.id


def test_a_bad_entry_in_the_file_costs_only_that_friend(home):
    entries = {"Sam": {"speed": "slower"}, "a,b": {}, "\x1b[31m": {}, "Kim": {"speed": 3}}
    made.keep(home)
    home.mkdir(exist_ok=True)
    (home / "friends.json").write_text(json.dumps({"friends": entries}))
    assert absent_friends(host()) == {"Sam": Answers("slower")}


def test_a_friend_waits_less_or_more_than_the_player_as_they_were_described(home):
    own = Timing(0.7, 0.15)
    made.keep(home, *(made.mind(seed, player=own, pace_s=0.7) for seed in range(4)))

    def first_wait_s(speed):
        keep_friend(host(), "Sam", Answers(speed))
        friends = friends_table(host(), 2).friends
        settings = Settings(team=("Sam",), friends=friends, hands=((99,), (10,)), stars=0)
        tables = [Game(settings, seed).deal() for seed in range(61)]
        for table in tables:
            table.act(2000, 0, e.Ready())
        return median(table.due_ms - 2000 for table in tables) / 1000

    quicker, same, slower = map(first_wait_s, ("quicker", "same", "slower"))
    assert same == pytest.approx(7.4, rel=0.15)
    assert quicker < 0.85 * 7.4 < 1.15 * 7.4 < slower


def test_the_friends_table_is_filled_up_from_the_cast_and_is_at_no_stage(home):
    players.add("Never played", {})
    assert friends_table(host(), 3) is None
    keep_friend(host(), "Ana María", Answers())
    table = friends_table(host(), 3)
    assert (table.players, table.team[0], table.team[1] in CAST) == (3, "Ana María", True)
    assert made.setup(home, f"mind {flags_for(table)}").settings == table
    run = made.run_of(made.play_mind(table, 0, Timing(0.3, 0.5)))
    assert (run.stage, run.with_friends) == (None, True)


def test_the_friends_table_grows_to_four_seats_and_then_friends_take_turns(home):
    kim = players.add("Kim", {})
    made.keep(kim.folder, made.mind())
    for name in ("Ann", "Bob", "Cy"):
        keep_friend(host(), name, Answers())
    tables = [friends_table(host(), 2, seed) for seed in range(6)]
    assert {table.players for table in tables} == {4}
    assert {name for table in tables for name in table.team} == {"Kim", "Ann", "Bob", "Cy"}
