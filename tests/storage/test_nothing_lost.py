"""Nothing played is lost: not to a save that failed, a second window, a lock or a wrong clock."""

import errno
import json
import os
import shutil
from datetime import datetime
from pathlib import Path

import pytest
from msgspec.structs import replace

from tests.rigs import made, virtual
from tests.rigs.made import history_of
from tests.rigs.window import saved
from trainer.mind.game.saved import interrupted_game
from trainer.storage import sessions


def full_disk(_):
    raise OSError(errno.ENOSPC, "No space left on device")


@pytest.mark.parametrize("way_out", [["q"], []], ids=["q", "Ctrl-C"])
@pytest.mark.parametrize("stop", [["escape"], ["r"] * 12], ids=["paused", "results"])
def test_a_save_that_failed_is_tried_again_on_leaving(home, monkeypatch, stop, way_out):
    def script(terminal):
        with monkeypatch.context() as disk:
            disk.setattr(os, "fsync", full_disk)
            yield from ("enter", 1500, *stop, 1000)
            assert ("Not saved" in terminal.text, saved(home)) == (True, [])
        yield from way_out

    assert virtual.play(home, script, "drill --cards 2").loop.unsaved == []
    assert saved(home)[0]["trials"]


def test_a_locked_file_is_saved_beside_and_the_copy_goes_once_it_is_free(home, monkeypatch):
    whole, rename = made.drill(), Path.replace
    store = made.keep(home, replace(whole, completed=False, trials=whole.trials[:5]))

    def locked(draft, path):
        if path.stem == whole.id:
            raise PermissionError(errno.EACCES, "in use")
        return rename(draft, path)

    with monkeypatch.context() as lock:
        lock.setattr(Path, "replace", locked)
        store.save(whole)
    assert (list(store.sessions()), len(saved(home))) == ([whole], 2)
    store.save(whole)
    assert len(saved(home)) == 1


def interrupted(started_at=None):
    game = made.mind(1, team=("counter",))
    at = datetime.fromisoformat(started_at) if started_at else game.started_at
    name = sessions.new_id("mind", at)
    return replace(
        game, id=name, started_at=at, completed=False, result="unfinished", levels=game.levels[:3]
    )


def test_two_windows_that_resume_one_game_both_keep_their_levels(home):
    made.keep(home, interrupted())

    def finishes(terminal):
        yield "enter"
        yield from virtual.mash(terminal)

    def leaves_later(terminal):
        yield from ("enter", 1)
        virtual.play(home, finishes, "mind --resume")
        yield from ("enter", "escape", "q")

    virtual.play(home, leaves_later, "mind --resume")
    files = sorted((game["completed"], len(game["levels"]) >= 3) for game in saved(home))
    assert files == [(False, True), (True, True)]


def test_after_travel_the_last_game_is_that_of_the_later_instant(home, run):
    earlier, later = map(interrupted, ("2026-03-01T23:00+09:00", "2026-03-01T08:00-08:00"))
    store = made.keep(home, interrupted("2026-02-01T12:00Z"), earlier, later)
    assert (
        interrupted_game(history_of(store)).id
        == json.loads(run("review", "--json").out)["id"]
        == later.id
    )


def test_a_session_from_the_future_is_pointed_out_and_is_not_the_last(home, run):
    today, future = made.drill(), made.drill(days_ago=-26_000)
    store = made.keep(home, today, future)
    _, out, err = run("review", "--json")
    assert (json.loads(out)["id"], f"{future.id} is dated in the future" in err) == (today.id, True)
    assert json.loads(run("history", "--json").out)[0]["id"] == today.id
    assert len(made.figures(store, "drill").main_group.by_day) == 1


def test_a_drill_is_played_and_saved_while_the_clock_says_1969(home, monkeypatch):
    monkeypatch.setattr(sessions, "now", lambda: datetime.fromisoformat("1969-12-31T16:01-08:00"))
    assert "RESULTS" in virtual.play(home, lambda _: iter(["enter", 9000]), "drill --cards 1").text
    assert [each.completed for each in made.keep(home).sessions()] == [True]


def test_a_game_that_contradicts_its_first_level_is_skipped(home, run):
    game = made.mind()
    path = made.keep(home, game).folder / f"{game.id}.json"
    data = json.loads(path.read_text())
    path.write_text(json.dumps(data | {"levels": [data["levels"][0] | {"level": 12}]}))
    _, out, err = run("history", "--json")
    assert (json.loads(out), "`first_level`" in err) == ([], True)


@pytest.mark.parametrize(
    "command", ["review", "review 2026", "mind --resume", "forget 2026", "mind --team mirror"]
)
def test_a_folder_that_cannot_be_read_is_named_as_the_cause(home, run, command):
    (home / "sessions").write_text("a file in its way")
    code, _, err = run(*command.split())
    assert (code, err.count("\n"), "cannot be read" in err) == (2, 1, True)


def test_a_forgotten_session_and_its_copies_count_nowhere_until_that_is_undone(home, run):
    mine, friends = made.drill(1, days_ago=1), made.drill(2, skill=made.SKILLS["expert"])
    folder = made.keep(home, mine, friends).folder
    for name in (f"{friends.id} (conflicted copy).json", "copy.json"):
        shutil.copy(folder / f"{friends.id}.json", folder / name)
    files = {path: path.read_bytes() for path in folder.iterdir()}

    def best():
        return json.loads(run("stats", "drill", "--json").out)["groups"][0]["bests"][0]["id"]

    assert run("forget", friends.id[-6:]).code == 0
    assert best() == json.loads(run("review", "--json").out)["id"] == mine.id
    assert friends.id not in run("history").out + run("export", "drill").out
    assert f"{friends.id} is forgotten" in run("doctor").out
    assert run("forget", friends.id, "--undo").code == 0
    assert (best(), {path: path.read_bytes() for path in folder.iterdir()}) == (friends.id, files)
