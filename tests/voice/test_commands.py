"""Enrolling from files, and hearing them."""

import json
import os
import re
import shutil
import subprocess

import pytest

from tests.rigs.made import voice_folder
from tests.rigs.sounds import burst, in_a_room, silence, wav, word
from tests.rigs.window import TRAINER, environment
from trainer.storage.voice import FRAME_BYTES, Takes
from trainer.voice import encoder

WORDS = ("red", "green", "blue", "GRÜN", "あか")


@pytest.fixture
def hear(run, tmp_path):
    def hear(*files):
        paths = [tmp_path / f"{at}.wav" for at in range(len(files))]
        for path, data in zip(paths, files, strict=True):
            path.write_bytes(data if isinstance(data, bytes) else wav(data))
        code, out, err = run("voice", "hear", *paths, "--json")
        if code:
            return err
        assert [each["file"] for each in json.loads(out)] == list(map(str, paths))
        return [(each["word"], each["onset_ms"]) for each in json.loads(out)]

    return hear


def test_new_takes_of_words_in_any_language_are_known_and_no_sound_is_kept(enroll, hear, home):
    assert enroll(*WORDS)[::2] == (0, "")
    said = [each.lower() for each in WORDS]
    onset = pytest.approx(500, abs=8)
    assert hear(*(in_a_room(word(each, 7)) for each in said)) == [(each, onset) for each in said]
    assert {path.suffix for path in (home / "voice").iterdir()} == {".takes"}


def test_what_is_no_enrolled_word_is_null(enroll, hear):
    enroll(*WORDS)
    heard = hear(
        in_a_room(word("purple")), in_a_room(burst(300)), in_a_room(), silence(1), silence(900)
    )
    assert heard == [(None, pytest.approx(500, abs=8)), *[(None, None)] * 4]


@pytest.mark.parametrize("gap_ms", [0, 100, 300])
def test_a_corrected_false_start_is_never_the_second_word(enroll, hear, gap_ms):
    enroll(*WORDS)
    [(heard, _)] = hear(in_a_room(word("red", 5)[:3200], silence(gap_ms), word("green", 5)))
    assert heard in (None, "red")


def test_any_rate_channels_and_trimming_give_the_same_word(enroll, hear):
    enroll(*WORDS)
    sound = in_a_room(word("blue", 9))
    heard = hear(wav(sound, 44_100, 2), wav(sound, 8000), wav(sound / 10), word("blue", 9))
    assert [each for each, _ in heard] == ["blue"] * 4


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"", "not a recording"), (b"RIFF" + bytes(99), "not a recording"), (silence(62_000), "60 s")],
    ids=["empty", "broken", "long"],
)
def test_a_bad_file_is_refused_in_a_line(enroll, hear, data, cause):
    enroll("red")
    err = hear(data)
    assert (cause in err, err.count("\n")) == (True, 1)


@pytest.mark.parametrize("flags", [(), ("--json",)])
def test_a_bad_file_among_others_costs_only_itself(enroll, run, tmp_path, flags):
    enroll("red", "blue")
    files = [tmp_path / "takes" / name for name in ("red_0.wav", "none.wav", "blue_0.wav")]
    code, out, err = run("voice", "hear", *files, *flags)
    assert (code, err.count("\n"), "none.wav" in err) == (2, 1, True)
    if flags:
        rows = [(row["word"], bool(row["error"])) for row in json.loads(out)]
        assert rows == [("red", False), (None, True), ("blue", False)]
    else:
        assert re.findall(r":\s(\w+),\sfrom", out) == ["red", "blue"]


def test_damaged_choices_are_named_and_their_good_value_is_kept(enroll, run, home, tmp_path):
    enroll("red")
    (home / "voice" / "choices.json").write_text('{"microphone": "USB", "model": "/mod')
    heard = run("voice", "hear", tmp_path / "takes" / "red_0.wav")
    assert (heard.code, "choices.json" in heard.err, "enrollment" in heard.err) == (0, True, False)
    assert "choices.json" in "".join(run("doctor").out.split())
    assert voice_folder().choices().microphone == "USB"


def test_enrolling_mends_any_damaged_word_and_keeps_what_was_in_it(enroll, run, home):
    name = "of a word of another deck.takes"
    enroll("red")
    (home / "voice" / name).write_text("{")
    assert "enroll' mends it" in " ".join(run("doctor").out.split())
    enroll("blue")
    assert "damaged" not in run("doctor").out
    assert (home / "voice" / f"{name}.damaged").read_text() == "{"


@pytest.mark.parametrize("copy", ["{} (conflicted copy).takes", "{}_copy.takes"])
def test_a_sync_tools_copy_gives_way_to_new_takes_and_is_forgotten_too(enroll, run, home, copy):
    enroll("red")
    [path] = (home / "voice").iterdir()
    shutil.copy(path, path.with_name(copy.format(path.stem)))
    voice_folder().keep(newer := Takes.of("red", [bytes(FRAME_BYTES)]))
    assert voice_folder().words() == {"red": newer}
    assert run("voice", "forget", "red").out == "Deleted your takes of 1 word.\n"
    assert list(path.parent.iterdir()) == []


def test_bad_takes_and_twins_are_named(enroll, tmp_path):
    (folder := tmp_path / "takes").mkdir()
    extra = {"red_loud": 40 * word("red"), "red_none": silence(9), "blue_odd": word("purple")}
    extra |= {f"twin_{take}": word("green", take) for take in (4, 5, 6)}
    for name, sound in extra.items():
        (folder / f"{name}.wav").write_bytes(wav(in_a_room(sound)))
    code, _, err = enroll(*WORDS)
    assert (code, err.count("\n")) == (0, 4)
    for note in (
        "red_loud.wav is too loud",
        "without speech",
        "blue_odd.wav is unlike",
        "GREEN from TWIN",
    ):
        assert note in err


def test_a_damaged_word_costs_only_itself_and_forgetting_deletes_all(enroll, hear, run, home):
    enroll(*WORDS)
    path = min((home / "voice").iterdir())
    path.write_bytes(path.read_bytes()[:-900] + bytes(900))
    heard = hear(*(in_a_room(word(each.lower(), 7)) for each in WORDS))
    assert sum(each is None for each, _ in heard) == 1
    assert "damaged" in run("doctor").out
    assert run("voice", "forget").out == "Deleted your takes of 5 words.\n"
    assert "No word is enrolled" in hear(word("red"))


def test_the_model_can_come_from_a_folder_and_must_be_the_right_one(
    enroll, hear, model, tmp_path, monkeypatch
):
    monkeypatch.setattr(encoder, "fetched", lambda: None)
    monkeypatch.setattr(encoder, "fetch", None)
    assert "does not hold" in enroll("red", flags=("--model", tmp_path)).err
    (tmp_path / model.name).write_bytes(b"something else")
    assert "is not the speech model" in enroll("red", flags=("--model", tmp_path)).err
    shutil.copy(model, tmp_path)
    assert enroll(*WORDS, flags=("--model", tmp_path)).code == 0
    assert hear(in_a_room(word("red", 7)))[0][0] == "red"


@pytest.mark.parametrize("offline", [False, True])
def test_the_model_is_fetched_once_with_its_size_or_a_line_says_why_not(
    enroll, home, tmp_path, offline
):
    enroll("red")
    env = environment(home, HF_HUB_CACHE=str(tmp_path / "hub"), HF_HUB_OFFLINE=str(int(offline)))
    command = [TRAINER, "voice", "enroll", "--from", os.fspath(tmp_path / "takes")]
    first, then = (subprocess.run(command, env=env, capture_output=True, text=True) for _ in "12")
    assert "31 MB" in first.stderr
    assert (then.returncode, "--model" in then.stderr, bool(then.stderr)) == (
        2 * offline,
        offline,
        offline,
    )
