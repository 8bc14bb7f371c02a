"""Finding things in a stream of sound, or in a recording as if it were one."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterator
from math import inf
from typing import Generic, Protocol, TypeVar

import numpy as np

from trainer.voice.detector import FRAME_MS, HOP, PAUSE, SMOOTHING, Detector, Stretch, background_of
from trainer.voice.sound import RATE, Floats
from trainer.voice.speech import Speech
from trainer.voice.syllables import Span, Syllable, Syllables

TAIL, TAIL_DB = 500 // FRAME_MS, 7
"""A sound that begins within so many frames of a word, and is so much quieter, is part of it."""


class Timed(Protocol):
    """Anything that begins at a known place in a stream of sound."""

    @property
    def onset(self) -> int:
        """In samples from the start of the stream."""


Found = TypeVar("Found", bound=Timed)


class Finder(ABC, Generic[Found]):
    """Turns a stream of samples into things found in it. A subclass examines each `Stretch`."""

    def __init__(self, player_db: float | None = None) -> None:
        self._player_db = player_db
        self.restart()

    def restart(self, background: Floats | None = None) -> None:
        """Begin another stream."""
        self.detector = Detector(self._player_db, background)
        self._own: deque[Span] = deque(maxlen=8)
        """The player's latest words, in frames of the stream."""
        self._last_peak_db = -inf

    def _claim(self, stretch: Stretch, run: list[Syllable]) -> None:
        """Note that these syllables were the player's word, so that they do not count as noise."""
        self._own.append(Span(stretch.first + run[0].first, stretch.first + run[-1].last))
        self._last_peak_db = stretch.peak_db

    def _is_a_tail(self, stretch: Stretch) -> bool:
        """Whether the latest sound is the soft end of the player's last word, or its echo."""
        quieter = stretch.peak_db < self._last_peak_db - TAIL_DB
        return quieter and stretch.first + stretch.began < self._own[-1].last + TAIL

    @abstractmethod
    def _look_at(self, stretch: Stretch) -> Iterator[Found]: ...

    def feed(self, samples: Floats) -> Iterator[Found]:
        for stretch in self.detector.feed(samples):
            yield from self._look_at(stretch)

    def in_recording(self, samples: Floats) -> Iterator[Found]:
        self.restart(background_of(samples))
        after = np.full((PAUSE + SMOOTHING) * HOP, samples[-HOP:].sum() / HOP, np.float32)
        for second in np.split(samples, range(RATE, len(samples), RATE)):
            yield from self.feed(second)
        yield from self.feed(after)


class Taking(Finder[Speech]):
    """The finder for enrolling: it yields each voiced sound whole, as a take."""

    def _look_at(self, stretch: Stretch) -> Iterator[Speech]:
        if not stretch.over or self._is_a_tail(stretch):
            return
        cut = Syllables(stretch, self._own)
        run = [part for part in cut.all if part.last >= stretch.began]
        while run and not cut.crop(Span(run[0].first, run[0].last)).voiced:
            if run[1:] and run[1].first - run[0].last < SMOOTHING:  # the hiss that begins a word
                break
            del run[0]
        if run and (speech := cut.crop(cut.whole(run))).voiced:
            self._claim(stretch, run)
            yield speech
