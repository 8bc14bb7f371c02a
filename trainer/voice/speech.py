"""A piece of sound that may be a word, and whether a voice made it."""

import numpy as np
from msgspec import Struct
from numpy.lib.stride_tricks import sliding_window_view

from trainer.voice.sound import PER_MS, RATE, Floats

VOICED_MS, PERIODIC = 40, 0.55
LOW_HZ, LOW_SHARE = 1000, 0.7


class Speech(Struct, frozen=True):
    """A piece of sound cropped from the stream, which may be a word."""

    onset: int
    """In samples from the start of the stream."""
    samples: Floats
    """The sound, with a margin to either side."""
    level_db: float
    background_db: float
    lead_ms: float
    """The time from its onset to its first loud frame."""

    @property
    def clipped(self) -> bool:
        return int(np.count_nonzero(np.abs(self.samples) > 0.985)) > 2 * PER_MS

    @property
    def voiced(self) -> bool:
        """Whether it has a pitch (by autocorrelation) or a vowel's low spectrum for long enough.

        The second test admits a creaky voice, which has no steady pitch.
        """
        size, step = 40 * PER_MS, 10 * PER_MS
        frames = sliding_window_view(self.samples, size)[::step]
        spectra = np.abs(np.fft.rfft(frames - frames.mean(axis=1, keepdims=True), 2 * size)) ** 2
        hertz = np.fft.rfftfreq(2 * size, 1 / RATE)
        spectra *= hertz > 70
        autocorr = np.fft.irfft(spectra * (hertz < 2500))
        lags = np.arange(RATE // 450, RATE // 65)
        peaks = (autocorr[:, lags] / (1 - lags / size)).max(axis=1) / (autocorr[:, 0] + 1e-12)
        low = spectra[:, hertz < LOW_HZ].sum(axis=1) > LOW_SHARE * spectra.sum(axis=1)
        strong = autocorr[:, 0] > autocorr[:, 0].max() / 100
        like_a_vowel = ((peaks > PERIODIC) | low) & strong
        return bool(sliding_window_view(like_a_vowel, VOICED_MS * PER_MS // step).all(axis=1).any())
