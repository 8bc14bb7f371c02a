"""Files that earlier releases wrote. Every later release has to open them whole."""

import json
import shutil
from datetime import UTC, date, datetime
from pathlib import Path

import msgspec
import pytest

from tests.rigs.made import voice_folder
from trainer.activities import ACTIVITIES
from trainer.mindjob.decks.choices import CardChoices
from trainer.session_types import SESSION_TYPES
from trainer.storage.preferences import PlanNotes, Preferences
from trainer.storage.store import Store
from trainer.storage.voice import Choices

FIXTURES = Path(__file__).parent.parent / "fixtures" / "format-1"
FROZEN_HOME = FIXTURES.with_name("format-1-home")
FROZEN_PLAYERS = FIXTURES.with_name("format-1-players")
FROZEN_SESSIONS = sorted(FIXTURES.parent.rglob("2*.json"))


@pytest.mark.parametrize("path", FROZEN_SESSIONS, ids=lambda path: path.stem)
def test_a_frozen_session_of_format_1_opens_whole(home, path):
    def holds(now, then):
        if isinstance(then, dict):
            return all(key in now and holds(now[key], value) for key, value in then.items())
        if isinstance(then, list):
            return len(now) == len(then) and all(map(holds, now, then))
        return now == then

    (home / "sessions").mkdir()
    shutil.copy(path, home / "sessions")
    session = Store(home / "sessions", SESSION_TYPES).find(path.stem)
    assert holds(json.loads(msgspec.json.encode(session)), json.loads(path.read_text()))


def test_there_is_a_frozen_session_of_each_kind():
    assert {each.kind for each in Store(FIXTURES, SESSION_TYPES).sessions()} == set(ACTIVITIES)


def test_a_frozen_enrollment_and_frozen_preferences_open(monkeypatch):
    monkeypatch.setenv("TRAINER_HOME", str(FROZEN_HOME))
    assert list(voice_folder().words()) == ["red"]
    assert voice_folder().choices() == Choices(
        model="/models/moonshine/encoder_model.onnx", microphone="USB Microphone"
    )
    assert Preferences.read(FROZEN_HOME) == Preferences(("mind",), 10)


def test_a_frozen_mark_keeps_its_session_forgotten():
    drills = Store(FROZEN_HOME / "sessions", SESSION_TYPES).sessions("drill")
    assert [session.id for session in drills] == ["20261229-052952-drill-3bacb3"]


@pytest.fixture
def three_players(home, clock):
    """A copy of a data folder of 1.2.0. The figures below are the ones that 1.2.0 printed."""
    clock.time = datetime(2027, 1, 2, tzinfo=UTC)
    shutil.copytree(FROZEN_PLAYERS, home, dirs_exist_ok=True)
    return home


def test_frozen_players_keep_their_names_and_their_sessions(three_players, run):
    code, out, err = run("players")
    assert (code, err) == (0, "")
    for row in ("Owner  13 sessions", "AC/DC  4 sessions", "Guest  0 sessions, hidden"):
        assert row in out
    assert len(json.loads(run("--player", "AC/DC", "history", "--json").out)) == 4


def test_stages_that_frozen_games_cleared_stay_cleared(three_players, run):
    code, out, err = run("stats", "--json")
    paths = json.loads(out)["paths"]
    assert (code, err) == (0, "")
    assert (paths["mind"]["cleared"], paths["mindjob"]["cleared"]) == (2, 1)


def test_frozen_cards_preferences_and_notes_of_the_plan_open():
    assert CardChoices.read(FROZEN_PLAYERS) == CardChoices(
        decks=("de",), palette="colorblind", keys="home-row"
    )
    assert Preferences.read(FROZEN_PLAYERS) == Preferences(
        ("mind", "mindjob"), 5, {"mind": 3, "mindjob": 5}
    )
    notes = PlanNotes.read(FROZEN_PLAYERS)
    assert (notes.day, notes.game) == (date(2026, 12, 30), "mindjob")
    assert notes.skipped == ("mindjob remedy 2",)
    assert notes.practiced["Slap drill"].session == "20261228-065222-slap-b83cac"


@pytest.mark.parametrize("command", ["stats --details", "today --json", "history", "export drill"])
def test_commands_read_a_frozen_folder_without_changing_its_files(three_players, run, command):
    code, _, err = run(*command.split())
    assert (code, err) == (0, "")
    for path in FROZEN_PLAYERS.rglob("*.json"):
        assert (three_players / path.relative_to(FROZEN_PLAYERS)).read_bytes() == path.read_bytes()
