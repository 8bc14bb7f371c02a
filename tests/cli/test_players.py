"""Several people on one computer."""

import json
import unicodedata

import pytest

from tests.rigs import made
from trainer.storage import players

NAMES = ["Sam", "Ana María", "नमस्ते", "สมชาย", "தமிழ்", "李", "[bold]x", "O'Neil", "50%41"]
AWKWARD = ["../../out", "AC/DC", "a\\b", ".hid", "J.R.", "CON", "nul.txt", "C:x", "a*?"]


def sessions(run, *player):
    return len(json.loads(run(*player, "history", "--json").out))


def test_someone_alone_sees_no_name_and_their_files_do_not_move(run, home):
    made.keep(home, made.drill())
    before = set(home.rglob("*"))
    assert "Host" not in run("stats").out + run("history").out
    assert "'trainer players add NAME' adds another" in run("players").out
    assert set(home.rglob("*")) == before
    run("players", "add", "Sam")
    assert set(home.rglob("*")) - before == {
        home / "players" / p for p in ("", "Sam", "Sam/sessions", "Sam/player.json")
    }


def test_each_has_their_own_history_and_each_page_says_whose(run, home, monkeypatch):
    run("players", "add", "Sam")
    made.keep(home, made.drill(1), made.drill(2))
    made.keep(home / "players" / "Sam", made.drill(3))
    assert (sessions(run), sessions(run, "--player", " sAM ")) == (2, 1)
    for command in ("stats", "history", "review"):
        assert "Host" in run(command).out
        assert "Sam" in run("--player", "sam", command).out
    monkeypatch.setenv("TRAINER_PLAYER", "Sam")
    assert (sessions(run), sessions(run, "--player", "host")) == (1, 2)


@pytest.mark.parametrize("name", NAMES + AWKWARD)
def test_any_name_comes_back_as_typed_and_stays_in_its_folder(run, home, name):
    assert run("players", "add", name).code == 0
    [folder] = (home / "players").iterdir()
    assert (folder.name == name) == (name in NAMES and "%" not in name)
    assert {path.name for path in folder.iterdir()} == {"sessions", "player.json"}
    assert name in run("players").out
    assert name in run("--player", unicodedata.normalize("NFD", name.upper()), "stats").out


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("sam", "'Sam' is the name of a player"),
        ("HOST", "'Host' is the name of a player"),
        ("you", "your own seat"),
        ("Expert", "a built-in teammate"),
        ("Old Joe", "a friend in config.toml"),
        ("a, b", "cannot have a comma"),
        ("..", "needs a letter"),
        (" ", "needs a letter"),
        ("\N{HANGUL FILLER}", "needs a letter"),
        ("\N{BRAILLE PATTERN BLANK}\N{ZERO WIDTH JOINER}", "needs a letter"),
        ("Sam\N{HANGUL FILLER}", "'Sam' is the name of a player"),
        ("x" * 41, "at most 40"),
        ("a\x1b[2J", "control character U+001B"),
    ],
)
def test_a_name_that_cannot_be_had_is_refused_with_the_cause(run, home, name, why):
    (home / "config.toml").write_text('[teammates."old joe"]\npace = 1')
    run("players", "add", "Sam")
    for command in (("add", name), ("rename", "sam" if name == "HOST" else "host", name)):
        ran = run("players", *command)
        assert (ran.code, why in ran.err) == (2, True), ran.err
    assert [player.name for player in players.everyone()] == ["Host", "Sam"]


def test_a_friend_who_is_written_in_later_under_a_players_name_is_pointed_out(run, home):
    run("players", "add", "Sam")
    (home / "config.toml").write_text("[teammates.sam]\npace = 1")
    ran = run("simulate", "mind", "--team", "Sam")
    assert (ran.code, "has the name of a player on this computer" in ran.err) == (2, True)


def test_a_mistyped_player_is_refused_and_makes_no_folder(run, home):
    run("players", "add", "sam")
    ran = run("--player", "samm", "stats")
    assert (ran.code, "Did you mean 'sam'?" in ran.err) == (2, True)
    assert [folder.name for folder in (home / "players").iterdir()] == ["sam"]


def test_renaming_and_hiding_keep_the_history(run, home):
    run("players", "add", "sam")
    made.keep(home / "players" / "sam", made.drill())
    for command in ("rename sam Sam", "rename sam Samira", "rename host Kim", "hide samira"):
        assert run("players", *command.split()).code == 0
    assert run("players").out.split() == [
        "Kim",
        "0",
        "sessions",
        "Samira",
        "1",
        "session,",
        "hidden",
    ]
    assert "Kim" not in run("stats").out
    assert sessions(run, "--player", "Samira") == 1
    assert "a hidden player" in run("players", "add", "samira").err
    run("players", "hide", "samira", "--undo")
    assert "Kim" in run("stats").out
    assert "cannot be hidden" in run("players", "hide", "kim").err


def test_a_new_player_has_the_mild_deck_whatever_the_config_says(run, home, tmp_path):
    (home / "config.toml").write_text('[drill]\ndeck = "en-us"\n[simulate.slap]\ndeck = "fr"')
    (home / "practice.json").write_text('{"games": ["mindjob"], "minutes": 5}')
    run("players", "add", "Sam")
    (home / "players/Sam/practice.json").write_text('{"games": ["mindjob"], "minutes": 5}')
    for player, daily, simulated in (("Host", "en-us", "fr"), ("Sam", "clean", "clean")):
        parts = json.loads(run("--player", player, "today", "--json").out)["parts"]
        assert {deck for part in parts for deck in part["settings"]["decks"]} == {daily}
        run("--player", player, "simulate", "slap", "--games", 1, "--save", tmp_path / player)
        assert next(made.keep(tmp_path / player).sessions()).settings.decks == (simulated,)


def test_nothing_simulated_is_saved_into_any_players_history(run, home):
    run("players", "add", "Sam")
    assert run("simulate", "drill", "--save", home / "players" / "Sam").code == 2
    assert run("--player", "Sam", "simulate", "drill", "--save", home).code == 2
