"""Adding sounds into one stream."""

from array import array

from tests.rigs.hearing import BUFFER_MS
from trainer.sound.library import RATE
from trainer.sound.mixer import Mixer


def test_sounds_are_added_without_wrapping_around():
    mixer = Mixer(lambda: 0)
    mixer.play(array("h", [1, 30_000, -30_000, 4]))
    mixer.play(array("h", [10, 30_000, -30_000]))
    assert list(mixer.next_block(3)) == [11, 32_767, -32_768]
    assert list(mixer.next_block(3)) == [4, 0, 0]


def test_a_sound_that_is_cut_off_ends_with_what_the_device_already_has():
    now_ms = 0
    mixer = Mixer(lambda: now_ms)
    assert mixer.play(array("h", [1] * RATE)) == BUFFER_MS
    now_ms = 200
    mixer.next_block(10)
    assert mixer.hush() == 200 + BUFFER_MS
    assert not any(mixer.next_block(10))
    assert mixer.sounded(100, 110)
    assert not mixer.sounded(300, 900)
