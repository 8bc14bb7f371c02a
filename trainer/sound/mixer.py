"""The mixer adds sounds into one stream, and works out when each sound will be heard."""

from array import array
from collections import deque
from collections.abc import Callable
from math import inf
from threading import Lock
from typing import NamedTuple

from trainer.sound.library import RATE

BLOCK_MS = 30
"""The device takes this much sound at a time, which is enough to last while Python draws a page."""
QUEUED_MS = 15
"""The device has this much left to play when it asks for a block, as measured with PulseAudio."""
STALLED_MS = 400
"""A device that has asked for no samples for this long is taken to be gone."""
LOWEST, HIGHEST = -32_768, 32_767


class Span(NamedTuple):
    """The times at which a sound starts and stops coming out of the speaker."""

    start_ms: float
    end_ms: float


class Mixer:
    """The sounds that are playing. The device calls `next_block` from its own thread."""

    def __init__(self, now_ms: Callable[[], float]) -> None:
        self._now_ms = now_ms
        self._lock = Lock()
        self._playing: list[array[int]] = []
        """This list holds the samples of each sound that have not been played yet."""
        self._spans: deque[Span] = deque(maxlen=32)
        self._asked_ms = now_ms()

    @property
    def flowing(self) -> bool:
        """Whether the device is taking samples."""
        return self._now_ms() - self._asked_ms < STALLED_MS

    def restart(self) -> None:
        """Reset the stall timer, because a new device may not have asked for samples yet."""
        self._asked_ms = self._now_ms()

    def play(self, samples: "array[int]") -> float:
        """Start a sound, and return the time at which its first sample will be heard."""
        with self._lock:
            start_ms = self._next_heard_ms()
            self._playing.append(samples)
            self._spans.append(Span(start_ms, start_ms + 1000 * len(samples) / RATE))
        return start_ms

    def hush(self) -> float:
        """Cut off whatever is playing, and return the time at which the last sound ends."""
        with self._lock:
            self._playing.clear()
            cut_ms = self._next_heard_ms()
            for at, span in enumerate(list(self._spans)):
                self._spans[at] = Span(span.start_ms, min(span.end_ms, cut_ms))
            return max((span.end_ms for span in self._spans), default=-inf)

    def sounded(self, since_ms: float, until_ms: float) -> bool:
        """Return whether the speaker played any sound between these two times."""
        with self._lock:
            return any(s.start_ms <= until_ms and since_ms <= s.end_ms for s in self._spans)

    def next_block(self, size: int) -> "array[int]":
        """Return the next `size` samples of all playing sounds, added together."""
        with self._lock:
            self._asked_ms = self._now_ms()
            parts = [samples[:size] for samples in self._playing]
            self._playing = [samples[size:] for samples in self._playing if len(samples) > size]
        block = array("h", bytes(2 * size))
        for part in parts:
            for at, sample in enumerate(part):
                block[at] = max(LOWEST, min(block[at] + sample, HIGHEST))
        return block

    def _next_heard_ms(self) -> float:
        """Return the time at which a sound that is started now will be heard.

        A new sound waits for the next block, and then for the samples that the device has queued.
        """
        return max(self._asked_ms + BLOCK_MS, self._now_ms()) + QUEUED_MS
