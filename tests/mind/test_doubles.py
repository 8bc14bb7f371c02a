"""Doubles: fitted from a player's own games, seated by name, and passed on as lines of config."""

import json
import shutil
from random import Random

import pytest
from msgspec.structs import replace

from tests.rigs import made, virtual
from tests.rigs.made import history_of, own_history
from tests.rigs.window import saved
from trainer.activities import ACTIVITIES
from trainer.home.reading import HistoryReader
from trainer.mind.friends.described import friends
from trainer.mind.friends.double import double_at, fit_double
from trainer.mind.friends.sitting import sit
from trainer.mind.friends.team import team_today, with_team
from trainer.mind.rules.timing import TYPICAL_NEWCOMER, Timing, newcomer
from trainer.progress.groups import groups_of
from trainer.storage import players

SLOW = Timing(0.7, 0.2)


def with_games(name, timing, games=6):
    player = players.add(name, {})
    made.keep(
        player.sessions.parent, *(made.mind(s, player=timing, pace_s=0.6) for s in range(games))
    )
    return player


def test_a_double_has_its_players_timing_and_adapts_slowly_and_a_mirror_is_the_same_and_never(home):
    sam = with_games("Ana María", SLOW)
    [double] = made.setup(home, "mind --team 'ana maría'").settings.friends
    assert (double.timing.pace_s, double.timing.noise) == pytest.approx((0.7, 0.2), rel=0.2)
    assert (double.name, double.attention, double.rough) == ("Ana María", 0.3, False)
    mirror = made.setup(sam.sessions.parent, "mind --team mirror").settings.character("mirror", 1)
    assert (mirror.timing, mirror.attention) == (double.timing, 0)


def test_with_little_play_a_double_is_near_a_newcomer_and_says_that_it_is_rough(home, run):
    sam = players.add("Sam", {})
    assert double_at(sam.sessions).timing == replace(TYPICAL_NEWCOMER, noise=0.599)
    made.keep(sam.sessions.parent, made.sitting(Timing(0.26, 0.1))[0])
    double = double_at(sam.sessions)
    assert (0 < double.plays < 6, double.rough, double.timing.noise > 0.3) == (True, True, True)
    assert "It is rough" in run("players", "show", "sam").out
    assert "a rough guess so far" in virtual.play(home, lambda _: iter([1]), "mind --team sam").text


@pytest.mark.parametrize("name", ["Sam", 'Ana "M" María', "नमस्ते", "J.R_x"])
def test_its_lines_in_a_friends_config_play_as_the_double_does(
    home, run, tmp_path, monkeypatch, name
):
    with_games(name, TYPICAL_NEWCOMER, games=3)
    command = ("simulate", "mind", "--team", name, "--games", 20, "--seed", 1, "--json")
    here, lines = run(*command).out, run("players", "show", name).out
    monkeypatch.setenv("TRAINER_HOME", str(tmp_path))
    (tmp_path / "config.toml").write_text(lines, "utf-8")
    assert json.loads(run(*command).out) == json.loads(here)
    assert [(friend.name, friend.rough) for friend in friends().values()] == [(name, True)]


def test_a_game_beside_a_double_opens_after_its_player_is_renamed(home, run):
    with_games("สมชาย", SLOW, games=1)
    made.keep(home, made.simulated("mind", flags="--team สมชาย"))
    run("players", "rename", "สมชาย", "Sam")
    assert (run("review").code, run("review").err) == (0, "")


def test_a_friend_from_the_config_keeps_capitals_and_spaces_and_is_found_without(home, run):
    (home / "config.toml").write_text('[Teammates."Ana María"]\nPace = 1', "utf-8")
    options = virtual.play(home, lambda _: iter([1, "o", 1]), "mind --team ana-maría").text
    assert "‹ Ana María ›" in options
    (home / "config.toml").write_text('[teammates."Old Joe"]\n[teammates.old_joe]')
    assert "given twice" in run("stats").err
    (home / "config.toml").write_text("[teammates.Expert]")
    assert "built-in teammate" in run("stats").err


def beside(home, name):
    return made.setup(home, f"mind --team '{name}'").settings


def of_release_3(settings, name):
    """The settings as they were saved when a double or a friend had nothing but a name."""
    return replace(
        settings, team=(name,), friends=(replace(settings.friends[0], name=name, player_id=None),)
    )


def test_a_saved_double_is_the_same_player_after_a_rename_and_not_a_new_one_of_that_name(home):
    sam = players.add("Sam", {})
    made.keep(home, made.simulated("mind", flags="--team sam"))
    [session] = made.keep(home).sessions()
    assert session.settings.friends[0].player_id == sam.id
    players.rename(sam, "Samuel", {})
    players.add("Sam", {})
    assert (team_today(session.settings), team_today(beside(home, "Sam"))) == (
        ("Samuel",),
        ("Sam",),
    )
    again = ACTIVITIES["mind"].starter(own_history()).from_session(session).settings
    assert (again.team, again.friends[0].player_id) == (("Samuel",), sam.id)


@pytest.mark.parametrize("name", ["Sam", "Host"])
def test_a_double_that_release_3_saved_by_name_follows_its_player(home, name):
    (home / "players" / "Sam" / "sessions").mkdir(parents=True)
    old = of_release_3(beside(home, name), name)
    players.rename(players.find(name), "Kim", {})
    assert team_today(old) == team_today(beside(home, "Kim")) == ("Kim",)
    (home / "config.toml").write_text(f"[teammates.{name.lower()}]")
    assert (team_today(old), team_today(beside(home, name))) == (("Kim",), (name.lower(),))
    (home / "config.toml").unlink()
    players.add(name, {})
    assert (team_today(old), team_today(beside(home, name))) == (("Kim",), (name,))


def test_games_beside_one_player_are_one_group_under_any_name_and_from_any_release(home):
    def game(name, seed):
        return made.simulated("mind", seed=seed, flags=f"--team {name}")

    (home / "players" / "Sam" / "sessions").mkdir(parents=True)
    oldest = game("Sam", 1)
    oldest.settings = of_release_3(oldest.settings, "Sam")
    reader = HistoryReader(history_of(made.keep(home, oldest, game("Sam", 2))))
    list(reader.steps)
    players.rename(players.find("Sam"), "Samuel", {})
    players.add("Sam", {})
    made.keep(home, game("Samuel", 3), game("Sam", 4))
    reader.again()
    list(reader.steps)
    groups = groups_of(reader.day.overview.runs)
    sizes = {group.latest.conditions.team: len(group.runs) for group in groups}
    assert sizes == {("Samuel",): 3, ("Sam",): 1}


def test_a_new_player_does_not_take_over_the_games_beside_a_deleted_one(home):
    sam = players.add("Sam", {})
    old = beside(home, "Sam")
    shutil.rmtree(sam.folder)
    assert team_today(old) == ("Sam",)
    players.add("Sam", {})
    assert team_today(old) == ("Sam (former)",)


def test_a_friend_whom_release_3_saved_in_lower_case_is_the_same_friend(home):
    (home / "config.toml").write_text('[teammates."Ana María"]\npace = 1', "utf-8")
    old = of_release_3(beside(home, "Ana María"), "ana-maría")
    assert team_today(old) == ("Ana María",)
    (home / "config.toml").write_text('[teammates."Ana María"]\npace = 2', "utf-8")
    assert with_team(old, old.team, players.everyone()[0]).friends[0].timing.pace_s == 2


def test_the_options_offer_the_other_players_but_no_hidden_one(home):
    for name in ("Sam", "Jo"):
        players.add(name, {})
    players.set_hidden(players.find("jo"), hidden=True)
    offered = [value.text for value in made.setup(home, "mind").options()[1].values]
    assert offered[-2:] == ["Watt", "Sam"]


def test_a_sitting_finds_most_newcomers_pace_from_about_twenty_waits():
    guests = [newcomer(Random(seed)) for seed in range(20)]
    doubles = [fit_double(made.sitting(guest, seed)) for seed, guest in enumerate(guests)]
    assert all(12 <= double.plays <= 24 for double in doubles)
    errors = [d.timing.pace_s / guest.pace_s - 1 for guest, d in zip(guests, doubles, strict=True)]
    assert sum(abs(error) <= 0.25 for error in errors) >= 15


def test_a_sitting_explains_itself_and_is_saved_as_practice(home):
    def script(terminal):
        assert "Your own pace is the right one" in terminal.text
        yield from virtual.mash(terminal, "never", ("enter", "space"))

    stayed = []
    terminal = virtual.in_a_loop(home, script, lambda loop: stayed.append(sit(loop)))
    assert (stayed, "hand 4 of about 6" in "".join(terminal.pages)) == ([True], True)
    assert {(each["practice"], len(each["levels"])) for each in saved(home)} == {("level", 1)}


def test_lines_that_were_pasted_with_a_fence_are_refused_for_that_cause(home, run):
    (home / "config.toml").write_text("```toml\n[teammates.sam]\n```")
    assert "it is not valid TOML" in run("forecast", "--team", "sam").err
