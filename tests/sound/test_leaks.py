"""The trainer's own sounds never reach the recognizer."""

import numpy as np
import pytest

from tests.rigs import sounds
from trainer.voice.finder import Taking
from trainer.voice.listener import Listener
from trainer.voice.microphone import Blocks

BLOCK = sounds.RATE // 100


class Noting(Listener):
    def __init__(self, leaking_ms):
        super().__init__(Taking(), None, lambda: 0)
        self._leaking_ms, self.onsets_ms = leaking_ms, []

    def leaks_at(self, t_ms):
        return int(t_ms) in self._leaking_ms

    def spoke(self, found, onset_ms, *, timed):
        self.onsets_ms.append(onset_ms)

    def troubled(self, note):
        pass

    def _next(self, blocks, patience_s):
        return [blocks.get()] if blocks.qsize() else []


@pytest.mark.parametrize(
    ("leaking_ms", "found_ms"), [((), [1000, 5000]), (range(990, 4700), [5000])]
)
def test_a_leaked_call_is_replaced_by_the_sound_of_the_room(leaking_ms, found_ms):
    times = np.arange(sounds.RATE * 3 // 10) / sounds.RATE
    word = sum(np.sin(2 * np.pi * 130 * overtone * times) for overtone in range(1, 9)) / 20
    stream = np.random.default_rng(0).normal(0, 0.002, 7 * sounds.RATE)
    for second, gain in ((1, 0.3), (5, 1)):
        stream[second * sounds.RATE :][: len(word)] += gain * word
    blocks = Blocks()
    for number, block in enumerate(stream.astype(np.float32).reshape(-1, BLOCK), 1):
        blocks.put((block, 10 * number))
    listener = Noting(leaking_ms)
    listener.listen_to(blocks)
    assert listener.onsets_ms == pytest.approx(found_ms, abs=25)
