"""Finding speech, and timing it."""

import numpy as np
import pytest

from tests.rigs.sounds import burst, in_a_room, silence, word
from trainer.voice.enrollment import fault_of
from trainer.voice.finder import Taking


def streamed(sound, block=160):
    taking = Taking()
    return [x for at in range(0, len(sound), block) for x in taking.feed(sound[at : at + block])]


def speech_in(recording):
    return list(Taking().in_recording(recording))


def onsets_ms(found):
    return [each.onset / 16 for each in found]


@pytest.mark.parametrize("find", [streamed, lambda sound: streamed(sound, 1237), speech_in])
class TestInAStreamAndInAFile:
    @pytest.mark.parametrize("down_db", [20, 30, 200])
    @pytest.mark.parametrize(("gain", "offset"), [(1, 0), (0.1, 0), (1, 0.2)])
    def test_each_word_is_timed_from_its_start(self, find, down_db, gain, offset):
        first = word("red")
        sound = in_a_room(first, silence(400), word("blue"), down_db=down_db) * gain + offset
        assert onsets_ms(find(sound)) == pytest.approx([500, 900 + len(first) / 16], abs=8)

    @pytest.mark.parametrize("ms", [8, 30, 120, 350])
    def test_a_click_or_a_cough_is_not_speech(self, find, ms):
        assert [x for seed in range(10) for x in find(in_a_room(burst(ms, seed)))] == []

    def test_a_click_just_before_a_word_is_not_its_start(self, find):
        sound = in_a_room(burst(15), silence(105), word("red"))
        assert onsets_ms(find(sound)) == pytest.approx([620], abs=8)


def test_a_recording_that_is_cut_to_the_word_is_all_speech():
    assert onsets_ms(speech_in(word("red"))) == pytest.approx([0], abs=8)


def test_it_hears_again_after_the_room_has_grown_louder():
    louder = in_a_room(silence(3500), word("red"), down_db=18)
    assert onsets_ms(streamed(np.concatenate([in_a_room(down_db=45), louder]))) == pytest.approx(
        [5000], abs=8
    )


@pytest.mark.parametrize(
    ("gain", "down_db", "fault"),
    [(1, 30, None), (30, 30, "too loud"), (0.02, 30, "too quiet"), (1, 10, "the noise")],
)
def test_a_bad_take_is_known(gain, down_db, fault):
    [speech] = streamed(np.clip(gain * in_a_room(word("red"), down_db=down_db), -1, 1))
    assert fault in fault_of(speech) if fault else fault_of(speech) is None
