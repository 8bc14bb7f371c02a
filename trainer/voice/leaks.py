"""Keeping the trainer's own sounds from the recognizer."""

from collections import deque

import numpy as np

from trainer.voice.sound import Floats

REMEMBERED_BLOCKS = 300


class RoomTone:
    """The sound of the quiet room, which stands in for blocks that hold the trainer's own sounds.

    Silence would not do: the detector would learn it as the background, and then take the room's
    own noise for speech.
    """

    def __init__(self) -> None:
        self._blocks: deque[tuple[float, Floats]] = deque(maxlen=REMEMBERED_BLOCKS)
        """The latest blocks that held none of the trainer's sounds, each after its power."""
        self._rng = np.random.default_rng(0)

    def learn(self, block: Floats) -> None:
        self._blocks.append((float(np.mean(block**2)), block))

    def in_place_of(self, block: Floats) -> Floats:
        """As many samples as the block has, from the quieter half of what was learned."""
        if not self._blocks:
            return np.zeros_like(block)
        by_power = sorted(self._blocks, key=lambda each: each[0])
        _, quiet = by_power[self._rng.integers(len(by_power) // 2 + 1)]
        return np.resize(quiet, len(block))
