"""A player stays the same person under any name, and is listed once."""

import shutil
import unicodedata

import pytest

from tests.home.test_daily import at_home
from tests.rigs import made, virtual
from tests.rigs.eyes import next_card
from tests.rigs.window import saved
from trainer.session_types import SESSION_TYPES
from trainer.storage import players
from trainer.storage.following import store_of
from trainer.storage.preferences import Preferences
from trainer.storage.voice import FRAME_BYTES, Takes, VoiceFolder


def of_release_3(home, folder, *sessions):
    """A player's folder as it was before players had ids."""
    (home / "players" / folder / "sessions").mkdir(parents=True)
    made.keep(home / "players" / folder, *sessions)


def names():
    return [player.name for player in players.everyone()]


@pytest.fixture(params=["added now", "added by release 3"])
def sam(request, home):
    if request.param == "added now":
        return players.add("Sam", {})
    of_release_3(home, "Sam")
    return players.find("Sam")


@pytest.fixture
def elsewhere(run):
    """Run a `players` command as another window would, which leaves this one's player in use."""

    def elsewhere(*words):
        assert run("players", *words).code == 0

    return elsewhere


def test_an_open_game_is_saved_for_the_renamed_player_and_not_for_a_new_one(home, sam, launch, run):
    window = launch("--player", "Sam", "drill", "--cards", 2, "--deadline", 60_000)
    window.press("enter")
    window.press(next_card(window, 1).key)
    card = next_card(window, 2)
    assert run("players", "rename", "Sam", "Samuel").code == run("players", "add", "Sam").code == 0
    window.choose(card.key, "RESULTS")
    [drill] = saved(home / "players" / "Samuel")
    assert (drill["completed"], saved(home / "players" / "Sam")) == (True, [])


@pytest.mark.parametrize("name_is_taken", [False, True])
def test_an_open_home_follows_the_rename_with_its_settings_and_voice(
    home, sam, elsewhere, name_is_taken
):
    def script(terminal):
        yield from (1, "p", "down", "enter", 1, "m", 1)
        yield from virtual.point_at(terminal, "› Settings")
        yield "enter"
        elsewhere("rename", "Sam", "Samuel")
        if name_is_taken:
            elsewhere("add", "Sam")
        assert (
            VoiceFolder(terminal.loop.history.store).path == home / "players" / "Samuel" / "voice"
        )
        yield from ("down", "right", "escape", 1)

    assert " Samuel" in at_home(home, script).text.splitlines()[1]
    assert Preferences.read(home / "players" / "Samuel").minutes == 10
    assert not Preferences.exists(home / "players" / "Sam")
    assert ("Sam" in names()) == name_is_taken


def test_an_enrollment_that_began_before_the_rename_stays_its_players(home, sam, elsewhere):
    voice = VoiceFolder(store_of(sam, SESSION_TYPES))
    elsewhere("rename", "Sam", "Samuel")
    elsewhere("add", "Sam")
    voice.keep(Takes.of("red", [bytes(FRAME_BYTES)]))
    voice.choose(microphone="USB")
    assert len(list((home / "players" / "Samuel" / "voice").iterdir())) == 2
    assert not (home / "players" / "Sam" / "voice").exists()


def test_two_players_who_swap_names_keep_their_own_sessions(home, sam, elsewhere):
    store = store_of(sam, SESSION_TYPES)
    store.save(made.drill(1, 1))
    elsewhere("add", "Kim")
    for old, new in (("Sam", "x"), ("Kim", "Sam"), ("x", "Kim")):
        elsewhere("rename", old, new)
    store.save(made.drill())
    assert [len(saved(home / "players" / name)) for name in ("Kim", "Sam")] == [2, 0]


def test_a_menu_that_still_has_the_old_name_acts_on_the_same_person(home, sam, elsewhere):
    elsewhere("rename", "Sam", "Samuel")
    elsewhere("add", "Sam")
    players.set_hidden(sam, hidden=True)
    assert [player.name for player in players.everyone() if player.hidden] == ["Samuel"]
    loop = virtual.in_a_loop(home, lambda _: iter([]), lambda loop: loop.hand_over(sam)).loop
    assert loop.history.store.folder == home / "players" / "Samuel" / "sessions"


def test_a_folder_that_is_renamed_by_hand_during_play_is_followed(home, sam):
    players.note_as_playing(sam)
    store = store_of(sam, SESSION_TYPES)
    sam.folder.rename(home / "players" / "Samuel")
    store.save(made.drill())
    assert (names(), len(saved(home / "players" / "Samuel"))) == (["Host", "Samuel"], 1)


def test_a_deleted_players_game_is_kept_out_of_the_history_of_a_new_one(home, sam, elsewhere):
    store = store_of(sam, SESSION_TYPES)
    shutil.rmtree(sam.folder)
    elsewhere("add", "Sam")
    store.save(made.drill())
    assert (saved(sam.folder), len(saved(players.find("Sam (recovered)").folder))) == ([], 1)


def test_the_folders_of_release_3_open_and_are_not_changed_by_it(home, run):
    for folder in ("AC%2FDC", "Sam", "Sam 2", "No conflict"):
        of_release_3(home, folder, made.drill())
    (home / "player.json").write_text('{"name":"Kim"}')
    (home / "players" / "Sam" / "player.json").write_text('{"hidden":true}')
    before = {path: path.stat().st_mtime_ns for path in home.rglob("*")}
    assert names() == ["Kim", "AC/DC", "No conflict", "Sam", "Sam 2"]
    assert "1 session, hidden" in run("players").out
    assert run("--player", "ac/dc", "review")[::2] == (0, "")
    assert {path: path.stat().st_mtime_ns for path in home.rglob("*")} == before


@pytest.mark.parametrize("folder", ["@eaDir/Sam", "#recycle", "__MACOSX/Sam", ".Trash/sessions"])
def test_a_folder_of_the_systems_is_no_player(home, sam, run, folder):
    (home / "players" / folder).mkdir(parents=True)
    assert (names(), run("players").err) == (["Host", "Sam"], "")


@pytest.mark.parametrize(
    "copy",
    [
        "Sam (Kim's conflicted copy 2026-01-05)",
        "Sam (conflicted copy 2026-01-05 101500)",
        "Sam (Case Conflict)",
        "Sam.sync-conflict-20260105-101500-ABCDEFG",
        "Sam_LAPTOP_Jan-05-101500-2026_Conflict",
    ],
)
def test_a_sync_tools_copy_is_no_player_even_after_a_rename(home, sam, run, copy):
    made.keep(sam.folder, made.drill())
    shutil.copytree(sam.folder, home / "players" / copy)
    assert players.everyone()[1:] == [sam]
    assert run("players", "rename", "Sam", "Samuel").err == ""
    assert names() == ["Host", "Samuel"]
    assert "second copy of Samuel's" in " ".join(run("doctor").out.split())


def test_the_first_player_of_another_computer_can_be_copied_in_as_a_player(home):
    players.rename(players.everyone()[0], "Kim", {})
    of_release_3(home, "Jo")
    shutil.copy(home / "player.json", home / "players" / "Jo")
    assert (
        store_of(players.find("Jo"), SESSION_TYPES).folder == home / "players" / "Jo" / "sessions"
    )


def test_a_copy_under_any_name_is_known_by_its_id(home):
    sam = players.add("Sam", {})
    shutil.copytree(sam.folder, home / "players" / "Copy of Sam")
    assert players.everyone()[1:] == [sam]


@pytest.mark.posix
def test_the_sessions_of_a_second_copy_are_pointed_out_until_they_are_joined(home, run):
    decomposed = home / "players" / unicodedata.normalize("NFD", "Zoë")
    of_release_3(home, "Zoë", made.drill(1, 1))
    if decomposed.exists():
        pytest.skip("this file system has one name for both")
    of_release_3(home, decomposed.name, made.drill())
    ran = run("players")
    assert (names(), "is a second copy" in ran.err) == (["Host", "Zoë"], True)
    shutil.move(decomposed, home / "players" / "Zoë" / "sessions")
    ran = run("players")
    assert ("2 sessions" in ran.out, ran.err) == (True, "")


def test_a_history_under_a_blank_name_is_pointed_out(home, run):
    of_release_3(home, "\N{HANGUL FILLER}", made.drill())
    assert (names(), "Rename the folder" in run("players").err) == (["Host"], True)
