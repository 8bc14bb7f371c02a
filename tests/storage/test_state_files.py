"""The small state files: damage is named and survived, and no change is lost silently."""

import errno
import json
from datetime import date

import pytest

from tests.rigs import made, virtual
from tests.rigs.made import history_of
from trainer.activities import ACTIVITIES
from trainer.app.launch import showing_faults
from trainer.home.daily import practice
from trainer.home.day import Day
from trainer.home.reading import HistoryReader
from trainer.home.settings import change_settings
from trainer.mindjob.decks.choices import CardChoices
from trainer.progress.overview import Overview
from trainer.storage import players
from trainer.storage.file_faults import fault_log
from trainer.storage.preferences import PlanNotes, Practiced, Preferences

WHOLE = '{"games": ["mind"], "minutes": 15, "players": {"mind": 3}}'
CHOSEN = Preferences(("mind",), 15, {"mind": 3})


def read(kind, folder):
    with fault_log() as log:
        return kind.read(folder), [fault.message for fault in log.faults]


def on_screen(home, script, flow=change_settings):
    def with_notices(loop):
        with showing_faults(loop):
            flow(loop)

    return virtual.in_a_loop(home, script, with_notices).text


def fill_the_disk(patch):
    def fsync(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    patch.setattr("os.fsync", fsync)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_byte_order_mark_is_accepted(home, encoding):
    (home / "practice.json").write_text(WHOLE, encoding)
    assert read(Preferences, home) == (CHOSEN, [])


@pytest.mark.parametrize("minutes", ['"15"', "15.0"])
def test_a_number_may_be_written_as_people_do(home, minutes):
    (home / "practice.json").write_text(WHOLE.replace("15", minutes))
    assert read(Preferences, home) == (CHOSEN, [])


def test_a_missing_file_is_no_fault(home):
    assert read(Preferences, home / "nobody") == (Preferences(), [])


@pytest.mark.parametrize(
    ("text", "kept", "why"),
    [
        (WHOLE.replace("15", '"lots"'), Preferences(("mind",), None, {"mind": 3}), "'minutes'"),
        (WHOLE.replace("15", "NaN"), Preferences(("mind",), None, {"mind": 3}), "'minutes'"),
        (WHOLE.replace("15", "lots"), Preferences(("mind",), None, {"mind": 3}), "column 32"),
        (WHOLE.replace("3}", '3, "mindjob": 99}'), CHOSEN, "'players'"),
        (WHOLE.replace('["mind"]', '["go", "mind"]'), CHOSEN, "'games'"),
        (WHOLE.replace("}}", "},}"), CHOSEN, "not valid JSON"),
        ("", Preferences(), "it is empty"),
        ("[1]", Preferences(), "not a JSON object"),
        pytest.param("[" * 100_000, Preferences(), "not valid JSON", id="deep"),
    ],
)
def test_the_good_values_of_a_damaged_file_are_kept(home, text, kept, why):
    (home / "practice.json").write_text(text)
    found, [message] = read(Preferences, home)
    assert found == kept
    assert str(home / "practice.json") in message
    assert why in message


def test_a_file_that_is_cut_anywhere_is_named_and_gives_no_wrong_value(home):
    for length in range(len(WHOLE)):
        (home / "practice.json").write_text(WHOLE[:length])
        found, messages = read(Preferences, home)
        assert len(messages) == 1
        assert found.games == (("mind",) if "]" in WHOLE[:length] else ())
        assert found.minutes == (15 if "15," in WHOLE[:length] else None)


def test_text_that_is_not_utf_8_spoils_only_its_own_value(home):
    (home / "cards.json").write_bytes('{"decks": ["café", "de"], "keys": "home-row"}'.encode("l1"))
    found, [message] = read(CardChoices, home)
    assert found == CardChoices(decks=("de",), keys="home-row")
    assert "'decks'" in message


def test_no_damaged_file_is_destroyed_by_a_write(home):
    for text in (WHOLE[:-9], WHOLE[:-12]):
        (home / "practice.json").write_text(text)
        Preferences.change(home, minutes=5)
    assert (home / "practice.json.damaged").read_text() == WHOLE[:-9]
    assert (home / "practice.json.2.damaged").read_text() == WHOLE[:-12]
    assert read(Preferences, home) == (Preferences(("mind",), 5), [])


def test_a_file_that_cannot_be_read_is_not_replaced(home):
    (home / "practice.json").write_text(text := WHOLE + " " * 1_000_000)
    with fault_log() as log:
        Preferences.change(home, minutes=5)
    assert "not saved" in log.faults[0].message
    assert (home / "practice.json").read_text() == text


def test_the_latest_change_that_was_lost_comes_first(home, monkeypatch):
    fill_the_disk(monkeypatch)
    with fault_log() as log:
        for kind in (Preferences, CardChoices, Preferences, PlanNotes):
            kind.change(home)
            assert log.faults[0].path.name == kind.FILE


@pytest.mark.parametrize("name", ["practice.json", "voice/choices.json"])
def test_doctor_names_a_damaged_file_of_another_player(home, run, name):
    (home / "players" / "Sam" / "voice").mkdir(parents=True)
    (home / "players" / "Sam" / name).write_text("{")
    assert str(home / "players" / "Sam" / name) in "".join(run("doctor").out.split())


def test_a_field_of_a_later_version_outlives_a_change(home):
    (home / "practice.json").write_text('{"minutes": 15, "music": true}')
    Preferences.change(home, minutes=5)
    assert json.loads((home / "practice.json").read_text()) == {"minutes": 5, "music": True}


@pytest.mark.posix
def test_a_private_file_and_the_copy_of_its_damage_are_for_their_owner_alone(home, monkeypatch):
    monkeypatch.setattr(Preferences, "PRIVATE", True)
    (home / "practice.json").write_text(WHOLE[:-9])
    Preferences.change(home, minutes=5)
    assert [path.stat().st_mode & 0o777 for path in home.iterdir()] == [0o600, 0o600]


@pytest.mark.posix
def test_a_linked_file_stays_linked(home, tmp_path):
    (tmp_path / "practice.json").write_text(WHOLE)
    (home / "practice.json").symlink_to(tmp_path / "practice.json")
    Preferences.change(home, minutes=5)
    assert Preferences.read(tmp_path).minutes == 5


@pytest.mark.parametrize("name", ["practice.json", "cards.json", "plan.json", "player.json"])
def test_a_damaged_file_is_named_once_on_stderr_and_in_doctor(home, run, name):
    Preferences.change(home, games=("mindjob",))
    (home / name).write_text('{"ga')
    ran = run("today", "--json")
    assert (ran.code, ran.err.count(str(home / name))) == (0, 1)
    assert json.loads(ran.out)["parts"]
    doctor = run("doctor")
    assert f"{name}:itiscutshort" in "".join(doctor.out.split())
    assert doctor.err == ""


@pytest.mark.parametrize("text", ['{"name": "Kim", "hidden": 7}', '{"name": "Kim", "hid'])
def test_kim_does_not_become_host(home, run, text):
    (home / "player.json").write_text(text)
    ran = run("players")
    assert ran.out.startswith("Kim")
    assert "player.json" in ran.err


def test_the_screen_names_a_damaged_file_and_asks_only_for_what_was_lost(home):
    def script(terminal):
        yield 1
        assert "! practice.json is damaged" in terminal.text
        assert "How long" in terminal.text
        yield from ("enter", 1)

    made.keep(home, made.drill())
    (home / "practice.json").write_text(WHOLE.replace("15", "0"))
    text = on_screen(home, script, lambda loop: practice(loop, HistoryReader(loop.history)))
    assert "damaged" not in text
    assert Preferences.read(home) == Preferences(("mind",), 5, {"mind": 3})


@pytest.mark.parametrize(
    ("row", "name", "old"),
    [("Practice a day", "practice.json", "‹ 5 minutes ›"), ("Keys", "cards.json", "‹ initials ›")],
)
def test_a_setting_that_cannot_be_saved_is_told_until_it_can(home, monkeypatch, row, name, old):
    def script(terminal):
        yield from virtual.point_at(terminal, f"› {row}")
        with monkeypatch.context() as patch:
            fill_the_disk(patch)
            yield from ("right", 1)
        assert f"! Not saved: {name}" in terminal.text
        assert old in terminal.text
        yield from ("right", 1)

    text = on_screen(home, script)
    assert "Not saved" not in text
    assert old not in text


def test_settings_in_two_windows_keep_both_changes(home):
    def other_window(terminal):
        yield from virtual.point_at(terminal, "› Players, MINDJOB")
        yield "right"
        yield from virtual.point_at(terminal, "› Practice a day")
        yield from ("right", 1)

    def script(terminal):
        yield from virtual.point_at(terminal, "› Players, The Mind")
        on_screen(home, other_window)
        yield from ("right", 1)

    assert "‹ 10 minutes ›" in on_screen(home, script)
    both = Preferences(minutes=10, players={"mind": 3, "mindjob": 5})
    assert Preferences.read(home) == both


def test_plans_in_two_windows_keep_both_changes(home):
    Preferences.change(home, games=("mind",), minutes=5)
    one, other = (Day(Overview(history_of(made.keep(home)), ACTIVITIES)) for _ in range(2))
    measure, *_, stage = one.plan.slots
    one.replan(one.plan.skipping(measure))
    other.replan(other.plan.skipping(stage))
    assert set(other.plan.notes.skipped) == {measure.id, stage.id}
    one.replan(one.plan.skipping(measure))
    assert PlanNotes.read(home).skipped == (stage.id,)


def test_a_remedy_that_ends_after_its_day_leaves_the_next_days_notes():
    monday, tuesday = date(2026, 1, 5), date(2026, 1, 6)
    played = {"Tempo": Practiced(monday, "mind remedy 1", "id")}
    kept = PlanNotes(tuesday, skipped=("mind stage",))
    changed = kept.with_change(PlanNotes(monday), PlanNotes(monday, played))
    assert changed == PlanNotes(tuesday, played, ("mind stage",))


def test_a_notice_says_whose_file_is_damaged(home):
    sam = players.add("Sam", {})
    for folder, whose in ((sam.folder, "Sam's"), (home, "The first player's")):
        (folder / "practice.json").write_text('{"minutes": "ten"}')
        with fault_log() as log:
            Preferences.read(folder)
        assert log.faults[0].notice.startswith(f"{whose} practice.json is damaged")
