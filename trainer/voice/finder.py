"""A finder picks out utterances from a stream of sound, or from a recording."""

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

TAIL = 500 // FRAME_MS
"""A quieter sound that begins within this many frames of a word's end is part of that word."""
TAIL_DB = 7
"""Such a tail is more than this much quieter than its word."""


class Timed(Protocol):
    """Anything that begins at a known place in a stream of sound."""

    @property
    def onset(self) -> int:
        """The sample at which the sound begins, counted from the start of the stream."""


Found = TypeVar("Found", bound=Timed)


class Finder(ABC, Generic[Found]):
    """A finder takes a stream of samples and yields the utterances in it.

    A subclass examines each `Stretch` and decides what to yield.
    """

    def __init__(self, player_db: float | None = None) -> None:
        self._player_db = player_db
        self.restart()

    def restart(self, background: Floats | None = None) -> None:
        """Begin a new stream. `background` is the room's band powers, if they are known."""
        self.detector = Detector(self._player_db, background)
        self._own: deque[Span] = deque(maxlen=8)
        """These spans, in frames of the stream, hold the player's latest words."""
        self._last_peak_db = -inf

    def _claim(self, stretch: Stretch, run: list[Syllable]) -> None:
        """Note that these syllables were the player's word, so that they do not count as noise."""
        self._own.append(Span(stretch.first + run[0].first, stretch.first + run[-1].last))
        self._last_peak_db = stretch.peak_db

    def _is_a_tail(self, stretch: Stretch) -> bool:
        """Return whether the latest sound is the soft end or the echo of the player's last word."""
        quieter = stretch.peak_db < self._last_peak_db - TAIL_DB
        return quieter and stretch.first + stretch.began < self._own[-1].last + TAIL

    @abstractmethod
    def _look_at(self, stretch: Stretch) -> Iterator[Found]: ...

    def feed(self, samples: Floats) -> Iterator[Found]:
        """Add samples to the stream, and yield each utterance that they complete."""
        for stretch in self.detector.feed(samples):
            yield from self._look_at(stretch)

    def in_recording(self, samples: Floats) -> Iterator[Found]:
        """Yield each utterance in a complete recording, which is treated as a new stream."""
        self.restart(background_of(samples))
        # The detector reports a sound only after a pause, so silence is added at the end.
        after = np.full((PAUSE + SMOOTHING) * HOP, samples[-HOP:].sum() / HOP, np.float32)
        for second in np.split(samples, range(RATE, len(samples), RATE)):
            yield from self.feed(second)
        yield from self.feed(after)


class Taking(Finder[Speech]):
    """The finder that is used for enrolling. It yields each voiced sound whole, as a take."""

    def _look_at(self, stretch: Stretch) -> Iterator[Speech]:
        if not stretch.over or self._is_a_tail(stretch):
            return
        cut = Syllables(stretch, self._own)
        run = [part for part in cut.all if part.last >= stretch.began]
        while run and not cut.crop(Span(run[0].first, run[0].last)).voiced:
            if len(run) > 1 and run[1].first - run[0].last < SMOOTHING:
                break  # An unvoiced part directly before the next is the hiss that begins a word.
            del run[0]
        if not run:
            return
        speech = cut.crop(cut.whole(run))
        if speech.voiced:
            self._claim(stretch, run)
            yield speech
