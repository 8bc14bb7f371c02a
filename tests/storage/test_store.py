import errno
import json
import os
import shutil
from pathlib import Path

import msgspec
import pytest

from tests.rigs import made
from tests.rigs.window import saved
from trainer.session_types import SESSION_TYPES
from trainer.storage.store import Store

FIXTURES = Path(__file__).parent.parent / "fixtures" / "format-1"


def edited(change):
    def make(text):
        data = json.loads(text)
        change(data)
        return json.dumps(data)

    return make


DAMAGE = {
    "truncated": (lambda text: text[:300], "not a session"),
    "empty": (lambda text: "", "empty"),
    "foreign": (lambda text: '{"name": "a package"}', "not a session"),
    "a list": (lambda text: "[1, 2]", "not a session"),
    "wrong type": (edited(lambda data: data.update(trials="many")), "trials"),
    "negative time": (edited(lambda data: data["trials"][0].update(rt_ms=-5)), "rt_ms"),
    "not a number": (
        edited(lambda data: data["trials"][0].update(rt_ms=float("nan"))),
        "not a session",
    ),
    "a path for an id": (edited(lambda data: data.update(id="../../x")), "id"),
    "year 9999": (edited(lambda data: data.update(started_at="9999-12-31T23:00:00-12:00")), "year"),
    "too deep": (lambda text: '{"x":' + "[" * 200_000 + "]" * 200_000 + "}", "nested too deeply"),
    "too large": (lambda text: text + " " * 16_000_000, "limit of 16 MB"),
    "newer": (edited(lambda data: data.update(format=2)), "needs a newer trainer"),
}


def test_a_session_of_each_kind_comes_back_as_it_was_saved(home):
    sessions = sorted(made.one_of_each(), key=lambda session: session.id)
    assert list(made.keep(home, *sessions).sessions()) == sessions


@pytest.mark.parametrize(("damage", "cause"), DAMAGE.values(), ids=DAMAGE)
def test_a_bad_file_is_named_once_skipped_and_left_untouched(home, run, damage, cause):
    good, bad = made.drill(0), made.drill(1)
    path = made.keep(home, good, bad).folder / f"{bad.id}.json"
    path.write_text(text := damage(path.read_text()))
    code, out, err = run("stats", "drill", "--json")
    assert (code, json.loads(out)["sessions"]) == (0, 1)
    assert (err.count("\n"), err.count(path.name)) == (1, 1)
    assert cause in err
    assert path.read_text() == text


@pytest.mark.posix
def test_what_is_not_a_regular_file_is_skipped_without_waiting(home):
    store = made.keep(home, made.drill())
    os.mkfifo(store.folder / "pipe.json")
    (store.folder / "folder.json").mkdir()
    assert (len(list(store.sessions())), len(store.skipped)) == (1, 2)


@pytest.mark.parametrize(
    "name", ["{} (conflicted copy).json", "{}.sync-conflict-1.json", "copy.json"]
)
def test_a_conflict_copy_counts_once_and_the_further_one_wins(home, name):
    whole = made.drill()
    store = made.keep(home, whole)
    shutil.copy(store.folder / f"{whole.id}.json", store.folder / name.format(whole.id))
    store.save(msgspec.structs.replace(whole, completed=False, trials=whole.trials[:5]))
    assert list(store.sessions()) == [whole]


def test_a_full_disk_leaves_the_earlier_file_whole_and_no_litter(home, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    session = made.drill()
    store = made.keep(home, session)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        store.save(msgspec.structs.replace(session, trials=[]))
    assert list(store.sessions()) == [session]
    assert len(list(store.folder.iterdir())) == 1


def test_a_session_with_only_the_core_fields_is_read(home, run):
    common = {
        "format": 1,
        "started_at": "2026-12-25T10:15:00+01:00",
        "seed": 7,
        "completed": True,
        "settings": {},
    }
    trial = {"word": "ORANGE", "ink": "black", "background": "green", "rule": "background"}
    trial |= {
        "expected": "green",
        "answer": "green",
        "outcome": "correct",
        "rt_ms": 612.4,
        "link_ms": 0.3,
    }
    level = {"level": 1, "lives": 2, "stars": 1, "hands": [[34], [18]]}
    level["events"] = [{"type": "play", "t_ms": 9120.0, "seat": 1, "card": 18}]
    (home / "sessions").mkdir()
    for kind, own in (
        ("drill", {"trials": [trial]}),
        ("mind", {"result": "won", "levels": [level]}),
    ):
        name = f"20261225-101500-{kind}-4f2a"
        (home / "sessions" / f"{name}.json").write_text(
            json.dumps(common | own | {"id": name, "kind": kind})
        )
        assert run("review", name)[::2] == (0, "")
    report = json.loads(run("stats", "--json").out)
    assert (report["sessions"], report["drill"]["groups"][0]["median_rt_ms"]) == (2, 612.4)


def test_a_new_session_names_the_version_that_wrote_it_and_an_old_one_names_none(home, run):
    made.keep(home, *made.one_of_each())
    assert {each["version"] for each in saved(home)} == {run("--version").out.split()[1]}
    assert {each.version for each in Store(FIXTURES, SESSION_TYPES).sessions("drill")} == {None}
