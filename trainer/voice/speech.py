"""This module holds a piece of sound that may be a word, and tests whether a voice made it."""

import numpy as np
from msgspec import Struct
from numpy.lib.stride_tricks import sliding_window_view

from trainer.voice.sound import PER_MS, RATE, Floats

VOICED_MS = 40
PERIODIC = 0.55
"""A frame has a pitch if its normalized autocorrelation peaks above this."""
LOW_HZ, LOW_SHARE = 1000, 0.7
"""In a vowel, more than `LOW_SHARE` of the power lies below `LOW_HZ`."""
FRAME, STEP = 40 * PER_MS, 10 * PER_MS
"""Spectra are taken over frames of `FRAME` samples, which start `STEP` samples apart."""
RUMBLE_HZ = 70
"""Sound below this frequency is not part of a voice."""
SHORTEST_HUM_MS = 200
"""A hum lasts at least this long.

The broken-off start of a word such as "two" is as low and steady as a hum, but shorter.
"""
HUM_HZ, HUM_SHARE = 500, 0.8
"""Throughout a hum, at least `HUM_SHARE` of the power lies below `HUM_HZ`."""
HUM_DRIFT = 1.12
"""The center of a hum's spectrum moves by less than this factor. A word's center moves more."""
HUM_HELD = 0.7
"""A hum stays within 3 dB of its peak for this share of its length. A word swells and fades."""


class Speech(Struct, frozen=True):
    """A piece of sound cropped from the stream, which may be a word."""

    onset: int
    """The speech begins at this sample, counted from the start of the stream."""
    samples: Floats
    """These samples hold the sound, with a margin on either side."""
    level_db: float
    background_db: float
    lead_ms: float
    """This is the time from the onset to the first loud frame."""

    @property
    def clipped(self) -> bool:
        return int(np.count_nonzero(np.abs(self.samples) > 0.985)) > 2 * PER_MS

    @property
    def voiced(self) -> bool:
        """Whether the sound has a pitch, or the low spectrum of a vowel, for at least `VOICED_MS`.

        The pitch is found by autocorrelation. The test of the spectrum accepts a creaky voice,
        which has no steady pitch.
        """
        frames = sliding_window_view(self.samples, FRAME)[::STEP]
        spectra = np.abs(np.fft.rfft(frames - frames.mean(axis=1, keepdims=True), 2 * FRAME)) ** 2
        hertz = np.fft.rfftfreq(2 * FRAME, 1 / RATE)
        spectra *= hertz > RUMBLE_HZ
        autocorr = np.fft.irfft(spectra * (hertz < 2500))
        lags = np.arange(RATE // 450, RATE // 65)
        peaks = (autocorr[:, lags] / (1 - lags / FRAME)).max(axis=1) / (autocorr[:, 0] + 1e-12)
        low = spectra[:, hertz < LOW_HZ].sum(axis=1) > LOW_SHARE * spectra.sum(axis=1)
        strong = autocorr[:, 0] > autocorr[:, 0].max() / 100
        like_a_vowel = ((peaks > PERIODIC) | low) & strong
        return bool(sliding_window_view(like_a_vowel, VOICED_MS * PER_MS // STEP).all(axis=1).any())

    @property
    def hummed(self) -> bool:
        """Whether the sound is a hum: low in frequency, and steady in both level and spectrum."""
        frames = sliding_window_view(self.samples, FRAME)[::STEP]
        hertz = np.fft.rfftfreq(FRAME, 1 / RATE)
        spectra = np.abs(np.fft.rfft(frames * np.hanning(FRAME))) ** 2 * (hertz > RUMBLE_HZ)
        powers = spectra.sum(axis=1)
        loud = powers > powers.max() / 10
        spectra, powers = spectra[loud], powers[loud]
        if len(powers) * STEP < SHORTEST_HUM_MS * PER_MS:
            return False
        low_shares = spectra[:, hertz < HUM_HZ].sum(axis=1) / powers
        if np.percentile(low_shares, 10) < HUM_SHARE:
            return False
        vowel_range = spectra * (hertz < LOW_HZ)
        centers_hz = vowel_range @ hertz / vowel_range.sum(axis=1)
        lowest_hz, highest_hz = np.percentile(centers_hz, [10, 90])
        held = np.mean(powers > powers.max() / 2)
        return bool(highest_hz < HUM_DRIFT * lowest_hz and held >= HUM_HELD)
