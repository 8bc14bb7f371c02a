"""Histories that were copied by hand, or whose folder has moved."""

import errno
import json
import os

import platformdirs
import pytest
from msgspec.structs import replace

from tests.rigs import made
from trainer.session_types import SESSION_TYPES
from trainer.storage import macos_migration, paths
from trainer.storage.preferences import Preferences
from trainer.storage.store import Store


def nested(home, *sessions, under="sessions/sessions"):
    store = Store(home / under, SESSION_TYPES)
    for session in sessions:
        store.save(session)
    return store


def test_sessions_are_read_at_any_depth_and_each_once(home, run):
    sessions = [made.drill(day, day) for day in range(4)]
    store = made.keep(home, *sessions[:2])
    nested(home, *sessions[1:3])
    old = nested(home, sessions[3], under="sessions/mind-trainer/sessions")
    (old.folder.parent / "practice.json").write_text('{"games": ["mind"], "minutes": 5}')
    assert list(store.sessions(newest_first=True)) == sessions
    assert store.find(sessions[3].id) == sessions[3]
    code, out, err = run("stats", "drill", "--json")
    assert (code, json.loads(out)["sessions"], err) == (0, 4, "")


def test_a_folders_name_says_nothing_of_its_sessions_and_a_hidden_one_is_not_read(home):
    first, second, deleted = (made.drill(day, day) for day in range(3))
    nested(home, first, second, under="sessions/20260101-000000-tempo-abc")
    nested(home, deleted, under="sessions/.stversions")
    store = made.keep(home)
    assert list(store.sessions()) == [second, first]
    assert (store.counts()["drill"] >= 2, store.counts()["tempo"]) == (True, 0)


def test_a_nested_mark_forgets_and_undo_removes_every_mark(home, run):
    session = made.drill()
    nested(home, session).forget(session)
    assert list(made.keep(home).sessions()) == []
    assert run("forget", session.id).code == run("forget", session.id, "--undo").code == 0
    assert list(made.keep(home).sessions()) == [session]


def test_a_nested_game_is_played_on_under_its_id_and_its_file_is_left_alone(home):
    whole = made.drill()
    begun = replace(whole, completed=False, trials=whole.trials[:5])
    old, store = nested(home, begun), made.keep(home)
    store.take_up(store.find(begun.id))
    store.save(replace(whole))
    assert (list(store.sessions()), list(old.sessions())) == ([whole], [begun])


def test_a_bad_nested_file_is_named_by_its_path_and_no_export_replaces_one(home, run):
    session = made.drill()
    path = nested(home, session).folder / f"{session.id}.json"
    assert run("export", "drill", "-o", path).code == 2
    path.write_text("{")
    assert str(path.relative_to(home / "sessions")) in run("stats").err


@pytest.mark.posix
def test_a_linked_folder_is_read_and_a_loop_of_links_ends(home, tmp_path):
    store = made.keep(home, first := made.drill(1, 1))
    (store.folder / "old").symlink_to(nested(tmp_path, second := made.drill(), under="old").folder)
    (store.folder / "loop").symlink_to(store.folder)
    (store.folder / "knot").symlink_to("knot")
    assert (list(store.sessions()), store.skipped) == ([first, second], {})


@pytest.mark.posix
@pytest.mark.parametrize("heeds_xdg", [True, False], ids=["new platformdirs", "old platformdirs"])
class TestOnMacosWithXdgSet:
    @pytest.fixture
    def places(self, tmp_path, monkeypatch, heeds_xdg):
        """The data and config folders that platformdirs names, and those that it once did."""
        library = (tmp_path / "Library/Application Support/mind-trainer",) * 2
        xdg = (tmp_path / "data/mind-trainer", tmp_path / "config/mind-trainer")
        now, once = (xdg, library) if heeds_xdg else (library, xdg)
        monkeypatch.delenv("TRAINER_HOME")
        monkeypatch.setenv("HOME", str(tmp_path))
        monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
        monkeypatch.setattr(macos_migration, "ON_MACOS", True)
        monkeypatch.setattr(platformdirs, "user_data_path", lambda *_, **__: now[0])
        monkeypatch.setattr(platformdirs, "user_config_path", lambda *_, **__: now[1])
        return now, once

    def test_a_new_player_gets_the_usual_folders(self, places):
        assert (paths.data_folder(), paths.config_file().parent) == places[0]

    def test_the_history_and_settings_are_moved_once(self, places, run, tmp_path):
        (data, config), (old_data, old_config) = places
        made.keep(old_data, made.drill())
        made.keep(old_data / "players" / "Sam", made.drill(1, 1))
        (old_data / "voice").mkdir(mode=0o700)
        (old_data / "voice" / "choices.json").touch(mode=0o600)
        old_config.mkdir(parents=True, exist_ok=True)
        (tmp_path / "dotfile").write_text("[drill]")
        (old_config / "config.toml").symlink_to(os.path.relpath(tmp_path / "dotfile", old_config))
        ran = run("players")
        assert (ran.out.count("1 session"), ran.err) == (2, "")
        assert not (data / "sessions").is_symlink()
        assert (config / "config.toml").samefile(tmp_path / "dotfile")
        voice = (data / "voice", data / "voice" / "choices.json")
        assert [path.stat().st_mode & 0o777 for path in voice] == [0o700, 0o600]
        before = {path: path.lstat().st_mtime_ns for path in tmp_path.rglob("*")}
        assert run("players") == ran
        assert {path: path.lstat().st_mtime_ns for path in tmp_path.rglob("*")} == before

    def test_a_window_that_was_open_before_still_saves_into_the_history(self, places, run):
        store = made.keep(places[1][0], made.drill(1, 1))
        run("players")
        store.save(made.drill())
        assert len(made.keep(places[0][0]).ids()) == 2

    def test_two_histories_are_joined_and_no_file_is_lost(self, places, run):
        (data, _), (old_data, _) = places
        whole = made.drill(2, 2)
        made.keep(data, made.drill(), replace(whole, completed=False, trials=whole.trials[:5]))
        made.keep(old_data, made.drill(1, 1), whole)
        Preferences.change(data, minutes=5)
        Preferences.change(old_data, minutes=15)
        assert "practice (copy 1).json" in run("players").err
        assert [session.completed for session in made.keep(data).sessions()] == [True] * 3
        assert Preferences.read(data).minutes == 5
        assert json.loads((data / "practice (copy 1).json").read_text()) == {"minutes": 15}

    def test_the_choices_that_were_in_use_stay_in_use(self, places, run):
        (data, _), (old_data, _) = places
        made.keep(old_data, made.drill())
        Preferences.change(old_data, minutes=15)
        Preferences.change(data, minutes=5)
        run("players")
        assert Preferences.read(data).minutes == 15
        assert json.loads((data / "practice (copy 1).json").read_text()) == {"minutes": 5}

    def test_a_link_to_the_old_file_is_not_taken_for_a_second_copy(self, places, run):
        (data, _), (old_data, _) = places
        made.keep(old_data, session := made.drill())
        name = f"sessions/{session.id}.json"
        (data / "sessions").mkdir(parents=True)
        (data / name).symlink_to(old_data / name)
        run("players")
        assert list(made.keep(data).sessions()) == [session]

    def test_a_move_that_fails_is_told_and_is_finished_later(self, places, run, monkeypatch):
        def full_disk(descriptor):
            raise OSError(errno.ENOSPC, "No space left on device")

        old = made.keep(places[1][0], made.drill())
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", full_disk)
            assert f"{old.folder} is not read" in run("players").err
            assert "No space left" in " ".join(run("doctor").out.split())
        assert len(old.ids()) == 1
        assert "1 session" in run("players").out
