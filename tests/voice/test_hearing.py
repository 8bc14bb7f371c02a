"""Finding the word, and its start, among whatever else is in the room."""

import numpy as np
import pytest

from tests.rigs import rooms
from tests.rigs.sounds import in_a_room, silence, word
from trainer.voice.encoder import Encoder
from trainer.voice.finder import Taking
from trainer.voice.hearing import Hearing, Voice, first_answer

WORDS = ("red", "green", "blue", "yellow", "black")
RED, GREEN = word("red", 7), word("green", 7)
TALK = np.concatenate([part for n in range(12) for part in (word(f"talk {n}", n), silence(40))])
AT_1500 = pytest.approx(1500, abs=15)


@pytest.fixture(scope="module")
def hearing(model):
    encoder = Encoder(model)

    def hearing(say=word, *, um=False, level_db=-26, asides=("um",)):
        sounds = {text: [say(text, take) for take in range(3)] for text in WORDS}
        sounds |= {"um": [rooms.um(take) for take in range(3)]} if um else {}
        takes = {
            text: [encoder.frames(next(Taking().in_recording(in_a_room(take)))) for take in own]
            for text, own in sounds.items()
        }
        return Hearing(Voice(takes, asides, level_db, dict.fromkeys(takes, 5)), encoder)

    return hearing


@pytest.fixture(scope="module")
def usual(hearing):
    return hearing(um=True)


def after(*before, said=RED):
    """The word starts at 1.5 s."""
    return in_a_room(np.concatenate([silence(1000), *before])[-16_000:], said)


def live(hearing, sound):
    hearing.restart()
    return [
        said for block in np.array_split(sound, len(sound) // 160) for said in hearing.feed(block)
    ]


def answer(heard):
    said = first_answer(heard)
    return said and (said.word or said.kind, said.onset / 16)


ROOMS = {
    "a breath": after(rooms.breath(), silence(100)),
    "a cough": after(rooms.cough(), silence(150)),
    "a click that echoes": rooms.echoing(after(rooms.click(), silence(120))),
    "talk": rooms.over(after(), TALK),
    "music": rooms.over(after(), rooms.music(3000)),
    "an um": after(rooms.um(5), silence(100)),
    "a correction": after(said=np.concatenate([RED, silence(100), GREEN])),
    "a correction at once": after(said=np.concatenate([RED, GREEN])),
    "20 dB softer": after() / 10,
    "12 dB louder": after() * 4,
}


@pytest.mark.parametrize("room", ROOMS)
def test_the_first_word_is_timed_from_its_own_start_live_and_in_a_file(usual, room):
    assert answer(live(usual, ROOMS[room])) == ("red", AT_1500)
    assert answer(usual.in_recording(ROOMS[room])) == ("red", AT_1500)


@pytest.mark.parametrize("room", ["a breath", "a click that echoes", "an um"])
def test_takes_that_were_kept_without_a_level_serve_as_well(hearing, room):
    assert answer(live(hearing(um=True, level_db=None), ROOMS[room])) == ("red", AT_1500)


@pytest.mark.parametrize("seed", range(4))
def test_a_hum_before_a_word_is_neither_a_word_nor_a_false_start(hearing, seed):
    """The enrolled BLUE is a murmur that glides, which is as near to a hum as a person's "two"."""

    def say(text, take):
        if text != "blue":
            return word(text, take)
        return np.concatenate([rooms.hum(seed, 200 + 10 * take, 0), word("blue", take)[:1600]])

    sound = after(rooms.hum(seed), silence(150))
    assert answer(live(hearing(say), sound)) == ("red", AT_1500)


def test_only_a_long_low_and_steady_sound_is_a_hum():
    def hummed(sound):
        return next(Taking().in_recording(in_a_room(sound))).hummed

    assert all(hummed(rooms.hum(seed, ms)) for seed in range(5) for ms in (300, 600))
    others = [rooms.hum(ms=150), rooms.um(), *(word(text) for text in WORDS)]
    assert not any(map(hummed, others))


def test_the_verdict_does_not_wait_for_what_is_said_next(usual):
    up_to_250_ms_later = ROOMS["a correction"][: 16 * (1500 + 250) + len(RED)]
    assert answer(live(usual, up_to_250_ms_later)) == ("red", AT_1500)


@pytest.mark.parametrize(
    "sound",
    [
        rooms.cough(),
        rooms.breath(),
        rooms.click(),
        rooms.at_level(TALK, 20),
        rooms.music(3000) / 10,
    ],
    ids=["a cough", "a breath", "a click", "talk", "music"],
)
def test_what_the_player_did_not_say_is_nothing(hearing, sound):
    assert live(hearing(), in_a_room(sound)) == []


def test_a_faint_word_is_someone_elses_once_the_player_has_been_heard(usual):
    heard = live(usual, in_a_room(RED, silence(1000), GREEN / 10))
    assert [said.word for said in heard if said.ends_a_card] == ["red"]


def test_a_word_of_the_game_in_faint_talk_is_no_answer_even_before_the_player_speaks(usual):
    talk = np.concatenate([word("talk", 1), silence(60), GREEN]) / 10
    assert [said for said in live(usual, in_a_room(talk)) if said.ends_a_card] == []


def test_a_hesitation_that_is_enrolled_is_an_aside_and_any_other_is_stray(hearing, usual):
    sound = in_a_room(rooms.um(5), silence(500), RED)
    assert [said.kind for said in live(usual, sound)] == ["aside", "word"]
    assert live(hearing(), sound)[0].kind == "stray"


def test_a_word_that_runs_on_from_a_hesitation_is_not_lost(hearing):
    sound = in_a_room(word("black", 6), word("blue", 6))
    heard = live(hearing(asides=["black"]), sound)
    assert [(said.kind, said.word) for said in heard] == [("aside", "black"), ("word", "blue")]


def test_a_low_and_creaky_voice_is_known_and_never_taken_for_silence(hearing):
    def creak(text, take):
        return word(text, take, pitch_hz=60, jitter=0.5)

    creaky = hearing(creak)
    assert answer(live(creaky, after(said=creak("red", 7)))) == ("red", AT_1500)
    assert [said.kind for said in live(creaky, after(said=creak("orange", 7)))] == ["stray"]


def test_the_soft_end_of_a_word_is_not_heard_as_other_speech(usual):
    said = np.concatenate([RED, silence(230), 0.2 * word("ter")])
    assert [heard.word for heard in live(usual, in_a_room(said, down_db=50))] == ["red"]
