"""Finding speech in a stream of sound: where it starts, and when it is over.

Four bands are each compared with their own background, since a word can begin with a hum or a
hiss that hardly changes the total. Times are in samples from the start of the stream.
"""

from collections import deque
from collections.abc import Iterator

import numpy as np
from msgspec import Struct
from numpy.lib.stride_tricks import sliding_window_view

from trainer.voice.sound import PER_MS, RATE, Floats, decibels

FRAME_MS = 5
HOP, WINDOW = FRAME_MS * PER_MS, 2 * FRAME_MS * PER_MS
BANDS_HZ = (100, 700, 1800, 3800, 7600)
LOUD = np.array([10.0, 8.0, 6.0, 5.0])
STIRRING = np.array([3.4, 2.7, 2.2, 1.8])
"""Times the background. A narrow band varies more by chance."""
QUIETEST = 1e-9
RANGE = 10 ** (-45 / 10)
"""What lies this far under a word's peak is not part of it, however silent the room."""
LOOK_BACK, SILENCE, LONGEST, MARGIN = (ms // FRAME_MS for ms in (100, 200, 2200, 100))
CLICK, AFTER_CLICK = 40 // FRAME_MS, 50 // FRAME_MS
LEARNING, BACKGROUND = 200 // FRAME_MS, 1000 // FRAME_MS
VOICED_MS, PERIODIC = 40, 0.55

_TAPER = np.hanning(WINDOW)
_EDGES = np.searchsorted(np.fft.rfftfreq(WINDOW, 1 / RATE), BANDS_HZ)


class Speech(Struct, frozen=True):
    onset: int
    samples: Floats
    """With a margin to either side."""
    level_db: float
    background_db: float

    @property
    def clipped(self) -> bool:
        return int(np.count_nonzero(np.abs(self.samples) > 0.985)) > 2 * PER_MS


def band_powers(samples: Floats) -> Floats:
    """A row for each frame."""
    if len(samples) < WINDOW:
        return np.zeros((0, len(LOUD)), np.float32)
    frames = sliding_window_view(samples, WINDOW)[::HOP]
    spectra = np.abs(np.fft.rfft((frames - frames.mean(axis=1, keepdims=True)) * _TAPER)) ** 2
    powers = np.add.reduceat(spectra, _EDGES, axis=1)[:, :-1] * 2 / WINDOW / (_TAPER**2).sum()
    return np.asarray(powers, np.float32)


def is_voiced(samples: Floats) -> bool:
    """Whether it has a pitch for long enough. A cough, a breath or a click has none."""
    size, step = 40 * PER_MS, 10 * PER_MS
    frames = sliding_window_view(samples, size)[::step]
    frames = frames - frames.mean(axis=1, keepdims=True)
    spectra = np.abs(np.fft.rfft(frames, 2 * size)) ** 2
    hertz = np.fft.rfftfreq(2 * size, 1 / RATE)
    alike = np.fft.irfft(spectra * ((hertz > 70) & (hertz < 2500)))
    lags = np.arange(RATE // 450, RATE // 65)
    peaks = (alike[:, lags] / (1 - lags / size)).max(axis=1) / (alike[:, 0] + 1e-12)
    strong = alike[:, 0] > alike[:, 0].max() / 100
    runs = sliding_window_view((peaks > PERIODIC) & strong, VOICED_MS * PER_MS // step)
    return bool(runs.all(axis=1).any())


class Detector:
    def __init__(self, background: Floats | None = None) -> None:
        """Without a `background` to keep to, it follows that of the stream."""
        self._fixed = background is not None
        self._background = background
        self._calm: deque[Floats] = deque(maxlen=BACKGROUND)
        self._samples = np.zeros(0, np.float32)
        self._powers: list[Floats] = []
        self._first = 0
        """The frame at which the two above begin."""
        self._began: int | None = None
        self._last_loud = 0
        self.level_db = decibels(0)

    @property
    def background_db(self) -> float:
        return decibels(0 if self._background is None else float(self._background.sum()))

    @property
    def settled(self) -> int:
        """No speech that is still to be found begins before this."""
        frame = len(self._powers) if self._began is None else self._began
        return (self._first + frame - LOOK_BACK) * HOP

    def feed(self, samples: Floats) -> Iterator[Speech]:
        self._samples = np.concatenate([self._samples, samples])
        for power in band_powers(self._samples[len(self._powers) * HOP :]):
            self._powers.append(power)
            self.level_db = decibels(float(power.sum()))
            if speech := self._step(len(self._powers) - 1, power):
                yield speech
        if self._began is None and (old := len(self._powers) - LOOK_BACK - MARGIN) > 0:
            self._samples, self._powers = self._samples[old * HOP :], self._powers[old:]
            self._first += old

    def _step(self, frame: int, power: Floats) -> Speech | None:
        if self._background is not None and (power > LOUD * self._floor).any():
            self._began, self._last_loud = frame if self._began is None else self._began, frame
        if self._began is None:
            self._learn(power)
            return None
        began = self._began
        if frame - began >= LONGEST:  # no word: the room has become louder
            self._calm.extend(self._powers[-BACKGROUND:])
            self._began = None
            self._learn(power, at_once=True)
            return self._speech(began, frame)
        if frame - self._last_loud < SILENCE:
            return None
        self._began = None
        return self._speech(began, self._last_loud)

    @property
    def _floor(self) -> Floats:
        assert self._background is not None, "nothing is loud before the background is known"
        return np.maximum(self._background, QUIETEST)

    def _learn(self, power: Floats, *, at_once: bool = False) -> None:
        self._calm.append(power)
        due = at_once or (self._first + len(self._powers)) % 10 == 0
        if not self._fixed and len(self._calm) >= LEARNING and due:
            self._background = 1.1 * np.median(self._calm, axis=0)

    def _speech(self, began: int, last: int) -> Speech | None:
        powers = np.array(self._powers[: last + 1])
        floor = np.maximum(self._floor, RANGE * powers[began:].sum(axis=1).max() / LOUD)
        loud = began + np.flatnonzero((powers[began:] > LOUD * floor).any(axis=1))
        bursts = np.split(loud, np.flatnonzero(np.diff(loud) > AFTER_CLICK) + 1)
        while bursts and len(bursts[0]) <= CLICK:
            del bursts[0]
        if not bursts:
            return None
        first, last = int(bursts[0][0]), int(bursts[-1][-1])
        stirring = (powers > STIRRING * floor).any(axis=1)
        soonest = max(first - LOOK_BACK, 0)
        while first > soonest and stirring[max(first - 2, 0) : first].any():
            first -= 1
        start, end = (first - MARGIN) * HOP, (last + 2 + MARGIN) * HOP
        samples = np.pad(self._samples[max(start, 0) : end], (max(-start, 0), 0))
        if not is_voiced(samples):
            return None
        level_db = decibels(float(powers[first : last + 1].sum(axis=1).mean()))
        onset = (self._first + first) * HOP + WINDOW // 2
        return Speech(onset, samples, level_db, self.background_db)


def speech_in(samples: Floats) -> list[Speech]:
    """Of a recording. Its background is its quietest stretch, or none if it is cut to the word."""
    if len(powers := band_powers(samples)) < MARGIN:
        return []
    stretches = sliding_window_view(powers, MARGIN, axis=0).mean(axis=2)
    totals = stretches.sum(axis=1)
    calm = stretches[totals <= 1.6 * totals.min()]
    has_room = len(calm) >= MARGIN and totals.max() > LOUD.min() * totals.min()
    background = calm.mean(axis=0) if has_room else np.zeros_like(calm[0])
    after = np.full((SILENCE + 2) * HOP, samples.mean(), np.float32)
    return list(Detector(background).feed(np.concatenate([samples, after])))
