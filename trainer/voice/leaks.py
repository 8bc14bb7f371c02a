"""This module keeps the trainer's own sounds from reaching the recognizer."""

from collections import deque

import numpy as np

from trainer.voice.sound import Floats

REMEMBERED_BLOCKS = 300


class RoomTone:
    """Recorded sound of the quiet room, which replaces blocks that hold the trainer's own sounds.

    Silence would not work as a replacement. The detector would learn silence as the background, and
    would then mistake the room's own noise for speech.
    """

    def __init__(self) -> None:
        self._blocks: deque[tuple[float, Floats]] = deque(maxlen=REMEMBERED_BLOCKS)
        """These are the latest blocks without the trainer's sounds, as (power, samples) pairs."""
        self._rng = np.random.default_rng(0)

    def learn(self, block: Floats) -> None:
        self._blocks.append((float(np.mean(block**2)), block))

    def in_place_of(self, block: Floats) -> Floats:
        """Return a replacement of the block's length, from the quieter of the learned blocks."""
        if not self._blocks:
            return np.zeros_like(block)
        by_power = sorted(self._blocks, key=lambda each: each[0])
        _, quiet = by_power[self._rng.integers(len(by_power) // 2 + 1)]
        return np.resize(quiet, len(block))
