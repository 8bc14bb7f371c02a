"""The detector follows a stream of sound, and reports when the stream holds something loud.

The detector does not decide what is speech. It keeps the last few seconds of sound and an estimate
of the room's background noise, and yields both shortly after each loud part has ended. A frame is 5
ms of sound, and frames are counted from the start of the stream.
"""

from collections import deque
from collections.abc import Iterator
from math import inf

import numpy as np
from msgspec import Struct
from numpy.lib.stride_tricks import sliding_window_view

from trainer.voice.sound import PER_MS, RATE, Floats, decibels

FRAME_MS = 5
HOP, WINDOW = FRAME_MS * PER_MS, 2 * FRAME_MS * PER_MS
"""A frame starts every `HOP` samples, and its spectrum is taken over `WINDOW` samples."""
BANDS_HZ = (100, 700, 1800, 3800, 7600)
"""These are the edges of the frequency bands that are measured separately.

A word can begin with a hum or a hiss that shows in one band but hardly changes the total power.
"""
QUIETEST = 1e-10
"""This is the lowest background power of a band. The floor prevents a division by zero."""
OVER_THE_ROOM_DB = 7
"""Sound counts as loud only if it is this far above the background."""
DROP_DB = 15
"""Sound that is this far below its own peak does not count as loud."""
HEADROOM_DB = 8
"""A word's peak is about this far above the word's mean level.

The peak that the detector tracks is capped at this much above the player's level, so that a very
loud noise does not hide a word.
"""
NEAR_DB = 7
"""A sound counts as faint if its peak is more than this far under the player's mean level."""
SMOOTHING = 45 // FRAME_MS
"""The level is smoothed by a running median of this many frames.

A median removes clicks, but does not blur the start and the end of a word.
"""
PAUSE = 200 // FRAME_MS
"""A stretch is yielded this many frames after a loud part has ended."""
KEPT = 2600 // FRAME_MS
"""The detector keeps this many frames of the latest sound."""
LOOK_BACK = 220 // FRAME_MS
"""A word's soft beginning can come up to this many frames before its first loud frame."""
LONGEST_WORD = 900 // FRAME_MS
SLICE, SLICES, FEWEST_SLICES = 50 // FRAME_MS, 60, 4
"""The background is estimated from the latest `SLICES` slices, each `SLICE` frames long.

The estimate is a low percentile of the slices, so that speech does not raise it.
"""

_TAPER = np.hanning(WINDOW)
_EDGES = np.searchsorted(np.fft.rfftfreq(WINDOW, 1 / RATE), BANDS_HZ)


class Stretch(Struct, frozen=True):
    """A stretch is the last few seconds of the stream, ending `PAUSE` frames after a loud part."""

    first: int
    """The stretch starts at this frame of the stream. `began` is counted from this frame."""
    samples: Floats
    powers: Floats
    """This is the result of `band_powers` for the samples."""
    background: Floats
    began: int
    """The latest sound began at this frame of the stretch."""
    peak_db: float
    over: bool
    """True if nothing loud has followed the loud part, so that the sound is complete."""
    faint: bool
    """True if the latest sound is too quiet to be the player's usual voice. See `NEAR_DB`."""


def band_powers(samples: Floats) -> Floats:
    """Return the power of the samples, with a row for each frame and a column for each band."""
    if len(samples) < WINDOW:
        return np.zeros((0, len(BANDS_HZ) - 1), np.float32)
    frames = sliding_window_view(samples, WINDOW)[::HOP]
    spectra = np.abs(np.fft.rfft((frames - frames.mean(axis=1, keepdims=True)) * _TAPER)) ** 2
    powers = np.add.reduceat(spectra, _EDGES, axis=1)[:, :-1] * 2 / WINDOW / (_TAPER**2).sum()
    return np.asarray(powers, np.float32)


def background_of(recording: Floats) -> Floats:
    """Estimate the background noise of a recording, as the power in each frequency band.

    The estimate is the mean of the quietest parts, or of the whole recording if that is long and
    even. It is all zeros if the recording has no quiet part to measure.
    """
    powers = band_powers(recording)
    width = 2 * SLICE
    if len(powers) >= width:
        stretches = sliding_window_view(powers, width, axis=0).mean(axis=2)
        totals = stretches.sum(axis=1)
        calm = stretches[totals <= 1.6 * totals.min()]
        if len(calm) >= width and totals.max() > 5 * totals.min():
            return np.asarray(calm.mean(axis=0))
        if len(powers) > LONGEST_WORD and totals.max() < 2 * totals.min():
            return np.asarray(powers.mean(axis=0))
    return np.zeros(powers.shape[1], np.float32)


class Detector:
    """A detector of activity by loudness, which yields a `Stretch` after each loud part."""

    def __init__(self, player_db: float | None = None, background: Floats | None = None) -> None:
        """Start a stream, with whatever is known about the player and the room.

        `player_db` is the mean level of the player's words, and `background` has the room's band
        powers. Each is None if it is not known.
        """
        self._player_db = player_db
        self._background = background
        self._slices = deque([] if background is None else [background] * SLICES, maxlen=SLICES)
        self._samples = np.zeros(0, np.float32)
        self._powers: list[Floats] = []
        self._first = 0
        """`_samples` and `_powers` begin at this frame of the stream."""
        self._recent_db = deque([decibels(0)] * SMOOTHING, maxlen=SMOOTHING)
        self._began: int | None = None
        self._peak_db = -inf
        self._last_loud = 0
        self._ends: deque[int] = deque()
        """This queue holds the last frame of each loud part that has not been yielded yet."""
        self.level_db = self.background_db = decibels(0)
        if background is not None:
            self.background_db = decibels(float(background.sum()))

    @property
    def settled(self) -> int:
        """The earliest sample of the stream at which a word that is not yet yielded could begin."""
        now = self._first + len(self._powers)
        if self._began is not None and not (self._faint and now - self._began > LONGEST_WORD):
            now = max(self._began, now - KEPT)
        return (now - LOOK_BACK) * HOP

    @property
    def _faint(self) -> bool:
        return self._player_db is not None and self._peak_db < self._player_db - NEAR_DB

    def feed(self, samples: Floats) -> Iterator[Stretch]:
        """Add samples to the stream, and yield a stretch for each loud part that is now due."""
        self._samples = np.concatenate([self._samples, samples])
        for power in band_powers(self._samples[len(self._powers) * HOP :]):
            self._powers.append(power)
            stretch = self._step(self._first + len(self._powers) - 1, power)
            if stretch:
                yield stretch
        surplus = len(self._powers) - KEPT
        if surplus > 0:
            self._samples, self._powers = self._samples[surplus * HOP :], self._powers[surplus:]
            self._first += surplus

    def _step(self, frame: int, power: Floats) -> Stretch | None:
        """Process one frame of the stream, and return a stretch if one is due at this frame."""
        self._recent_db.append(decibels(float(power.sum())))
        self.level_db = sorted(self._recent_db)[SMOOTHING // 2]
        if frame % SLICE == SLICE - 1:
            self._learn()
        if self._background is None:
            return None
        middle = frame - SMOOTHING // 2
        if self.level_db > max(self.background_db + OVER_THE_ROOM_DB, self._peak_db - DROP_DB):
            self._rise(middle)
        elif self._began is not None and self._last_loud == middle - 1:
            self._ends.append(self._last_loud)
        if not self._ends or frame < self._ends[0] + PAUSE:
            return None
        stretch = self._stretch(over=self._ends.popleft() == self._last_loud)
        if stretch.over:
            self._began, self._peak_db = None, -inf
        return stretch

    def _rise(self, frame: int) -> None:
        """Record a loud frame, which either begins a sound or continues the current sound."""
        was_faint = self._faint
        ceiling_db = inf if self._player_db is None else self._player_db + HEADROOM_DB
        self._peak_db = min(max(self._peak_db, self.level_db), ceiling_db)
        self._last_loud = frame
        if self._began is None or (was_faint and not self._faint):
            self._began = frame
            self._ends.clear()

    def _learn(self) -> None:
        """Update the estimate of the background noise with the latest slice."""
        self._slices.append(np.mean(self._powers[-SLICE:], axis=0))
        if len(self._slices) >= FEWEST_SLICES:
            self._background = 1.15 * np.sort(self._slices, axis=0)[len(self._slices) // 5]
            self.background_db = decibels(float(self._background.sum()))

    def _stretch(self, *, over: bool) -> Stretch:
        assert self._background is not None, "nothing is loud before the background is known"
        assert self._began is not None, "only a sound that has begun can end"
        skipped = max(len(self._powers) - KEPT, 0)
        first = self._first + skipped
        return Stretch(
            first,
            self._samples[skipped * HOP : (len(self._powers) + 1) * HOP],
            np.array(self._powers[skipped:]),
            np.maximum(self._background, QUIETEST),
            max(self._began - first, 0),
            self._peak_db,
            over,
            self._faint,
        )
