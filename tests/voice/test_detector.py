"""Finding speech, and timing it."""

from queue import SimpleQueue

import numpy as np
import pytest

from tests.rigs.sounds import burst, in_a_room, silence, word
from trainer.voice import listener
from trainer.voice.detector import Detector, speech_in
from trainer.voice.enrollment import fault_of


def streamed(sound, block=160):
    detector = Detector()
    return [x for at in range(0, len(sound), block) for x in detector.feed(sound[at : at + block])]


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


class Notes(listener.Listener):
    def __init__(self, sound, late_ms=lambda: 0):
        super().__init__(None, float)
        self.onsets_ms, self.notes, self.too_soon, self._until_ms = [], [], False, 0
        blocks = SimpleQueue()
        for end in range(160, len(sound), 160):
            blocks.put((sound[end - 160 : end], 7000 + end / 16 + late_ms()))
        self.listen_to(blocks)

    def spoke(self, speech, onset_ms):
        self.onsets_ms.append(onset_ms)
        self.too_soon |= onset_ms < self._until_ms

    def troubled(self, note):
        self.notes += [note] if note and note not in self.notes else []

    def settled(self, until_ms):
        self._until_ms = until_ms


def test_blocks_that_arrive_late_do_not_shift_the_time():
    rng = np.random.default_rng(0)
    heard = Notes(in_a_room(word("red")), lambda: rng.exponential(20))
    assert (heard.onsets_ms, heard.too_soon) == (pytest.approx([7500], abs=8), False)


@pytest.mark.parametrize(
    ("parts", "notes"),
    [
        ([in_a_room(silence(5000))], []),
        ([silence(5000)], [listener.SILENT]),
        ([in_a_room(silence(3000)), silence(1500)], [listener.SILENT]),
        ([silence(2000), word("red"), silence(9000)], []),
        ([in_a_room(down_db=-5)], [listener.NOISY]),
    ],
    ids=["well", "refused", "muted later", "gated", "noisy"],
)
def test_trouble_is_named(parts, notes):
    assert Notes(np.concatenate(parts)).notes == [*notes, listener.GONE]
