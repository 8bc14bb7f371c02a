"""The recognizer takes sound as one channel of floats at 16 kHz."""

from itertools import islice
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from trainer.errors import Refusal
from trainer.storage.files import read_limited

RATE = 16_000
PER_MS = RATE // 1000
LARGEST_FILE_MB, LONGEST_FILE_S = 20, 60

Floats = NDArray[np.float32]


def read_sound(path: Path) -> Floats:
    """Return the samples of a WAV, FLAC or MP3 file, or raise a `Refusal`."""
    import miniaudio

    try:
        data = read_limited(path, LARGEST_FILE_MB)
        stream = miniaudio.stream_memory(
            data, miniaudio.SampleFormat.FLOAT32, nchannels=1, sample_rate=RATE, frames_to_read=RATE
        )
        seconds = list(islice(stream, LONGEST_FILE_S + 1))
    except miniaudio.MiniaudioError:
        raise Refusal(
            f"{path} is not a recording that can be read: use WAV, FLAC or MP3."
        ) from None
    except Refusal as refusal:
        raise Refusal(f"{path}: {refusal}.") from None
    if len(seconds) > LONGEST_FILE_S:
        raise Refusal(f"{path} is longer than the limit of {LONGEST_FILE_S} s.")
    samples = np.concatenate([np.zeros(0), *seconds], dtype=np.float32)
    return np.nan_to_num(samples).clip(-1, 1)


def decibels(power: float) -> float:
    """Convert a power to decibels relative to full scale (dBFS)."""
    return float(10 * np.log10(max(power, 1e-12)))
