"""A piece of sound that may be a word, and whether a voice made it."""

import numpy as np
from msgspec import Struct
from numpy.lib.stride_tricks import sliding_window_view

from trainer.voice.sound import PER_MS, RATE, Floats

VOICED_MS, PERIODIC = 40, 0.55
LOW_HZ, LOW_SHARE = 1000, 0.7


class Speech(Struct, frozen=True):
    onset: int
    """In samples from the start of the stream."""
    samples: Floats
    """With a margin to either side."""
    level_db: float
    background_db: float
    lead_ms: float
    """From its onset to its first loud frame."""

    @property
    def clipped(self) -> bool:
        return int(np.count_nonzero(np.abs(self.samples) > 0.985)) > 2 * PER_MS

    @property
    def voiced(self) -> bool:
        """Whether for long enough it has a pitch or, as a creak has, a vowel's low spectrum."""
        size, step = 40 * PER_MS, 10 * PER_MS
        frames = sliding_window_view(self.samples, size)[::step]
        spectra = np.abs(np.fft.rfft(frames - frames.mean(axis=1, keepdims=True), 2 * size)) ** 2
        hertz = np.fft.rfftfreq(2 * size, 1 / RATE)
        spectra *= hertz > 70
        alike = np.fft.irfft(spectra * (hertz < 2500))
        lags = np.arange(RATE // 450, RATE // 65)
        peaks = (alike[:, lags] / (1 - lags / size)).max(axis=1) / (alike[:, 0] + 1e-12)
        low = spectra[:, hertz < LOW_HZ].sum(axis=1) > LOW_SHARE * spectra.sum(axis=1)
        strong = alike[:, 0] > alike[:, 0].max() / 100
        like_a_vowel = ((peaks > PERIODIC) | low) & strong
        return bool(sliding_window_view(like_a_vowel, VOICED_MS * PER_MS // step).all(axis=1).any())
