"""This module decodes a clip into samples, and trims the silence around its word."""

from array import array

import miniaudio

from trainer.sound.library import RATE

AUDIBLE = 650
"""A sample above this is audible. It is 2% of full scale, and 15 dB under a word's mean level."""


def decoded(clip: bytes) -> "array[int]":
    """Return the samples of an MP3 file, from the first audible sample to the last.

    An MP3 encoder pads a clip with silence, and decoders differ in how much of it they remove.
    """
    samples: array[int] = miniaudio.decode(clip, nchannels=1, sample_rate=RATE).samples
    first = next(at for at, sample in enumerate(samples) if abs(sample) > AUDIBLE)
    last = next(at for at in reversed(range(len(samples))) if abs(samples[at]) > AUDIBLE // 4)
    return samples[first : last + 1]
