"""Sounds made from nothing: words of a made-up voice, coughs, clicks and a room."""

import wave
import zlib
from io import BytesIO

import numpy as np

RATE = 16_000
VOWELS = np.array(
    [(280, 2300, 3000), (750, 1150, 2500), (310, 750, 2300), (550, 1850, 2550), (470, 1350, 1650)]
)
LEVEL = 0.05


def silence(ms):
    return np.zeros(int(ms * RATE / 1000), np.float32)


def word(text, take=0, pitch_hz=120, jitter=0):
    """Three vowels that its letters choose. Each take has its own pitch and length.

    With `jitter` the pitch wanders from one period to the next, as in a creaky voice.
    """
    own, rng = np.random.default_rng(zlib.crc32(text.encode())), np.random.default_rng(take)
    targets = VOWELS[own.permutation(len(VOWELS))[:3]] * own.uniform(0.88, 1.12, (3, 3))
    at = np.linspace(0, 1, int(RATE * 0.36 * rng.uniform(0.95, 1.05)))
    pitch = pitch_hz * rng.uniform(0.97, 1.03) * (1.1 - 0.25 * at)
    pitch *= 1 + jitter * np.interp(at, np.linspace(0, 1, 30), rng.uniform(-1, 1, 30))
    phase, knots = 2 * np.pi * np.cumsum(pitch) / RATE, [0, 0.27, 0.38, 0.62, 0.73, 1]
    formants = [np.interp(at, knots, np.repeat(each, 2)) for each in targets.T]
    sound = sum(
        np.sin(n * phase) * sum(1 / (1 + ((n * pitch - hz) / 70) ** 2) for hz in formants) / n**0.5
        for n in range(1, 3840 // pitch_hz)
    )
    sound *= np.minimum(1, np.minimum(at * 40, (1 - at) * 10))
    return (LEVEL * sound / sound.std()).astype(np.float32)


def burst(ms, seed=0):
    """Noise that dies away: a cough or, if it is short, a key."""
    at = np.linspace(0, 1, len(silence(ms)))
    return (np.random.default_rng(seed).normal(0, 3 * LEVEL, len(at)) * np.exp(-4 * at)).astype(
        "f4"
    )


def in_a_room(*parts, down_db=30, seed=0):
    """After half a second of it, and with as much again to end."""
    sound = np.concatenate([silence(500), *parts, silence(500)])
    noise = np.random.default_rng(seed).normal(0, LEVEL * 10 ** (-down_db / 20), len(sound))
    return (sound + noise).astype(np.float32)


def pcm(sound):
    return (np.clip(sound, -1, 1) * 32767).astype("<i2").tobytes()


def wav(sound, rate=RATE, channels=1):
    resampled = np.interp(np.arange(0, len(sound), RATE / rate), np.arange(len(sound)), sound)
    with wave.open(file := BytesIO(), "wb") as out:
        out.setparams((channels, 2, rate, 0, "NONE", ""))
        out.writeframes(pcm(np.repeat(resampled, channels)))
    return file.getvalue()
