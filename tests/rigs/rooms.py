"""What else a microphone hears beside the word. All of it is made up, from a seed."""

import numpy as np

from tests.rigs.sounds import LEVEL, RATE, burst, silence


def at_level(sound, down_db=0):
    sound = sound - sound.mean()
    return (sound / sound.std() * LEVEL * 10 ** (-down_db / 20)).astype(np.float32)


def _resonating(source, formants_hz, width_hz):
    hertz = np.fft.rfftfreq(len(source), 1 / RATE)
    gain = sum(1 / np.hypot(1, (hertz - hz) / width_hz) / n for n, hz in enumerate(formants_hz, 1))
    return np.fft.irfft(np.fft.rfft(source) * gain, len(source))


def _noise(ms, rng):
    return rng.normal(size=len(silence(ms)))


def breath(seed=0):
    """A breath in, 20 dB under the player."""
    rng = np.random.default_rng(seed)
    air = _resonating(
        _noise(rng.uniform(200, 400), rng), rng.uniform(0.8, 1.2) * np.array([1600, 2700, 500]), 400
    )
    return at_level(air * np.sin(np.linspace(0, np.pi, len(air))) ** 0.5, 20)


def cough(seed=0):
    """A burst of air through the throat, as loud as the player or louder."""
    rng = np.random.default_rng(seed)
    air = _resonating(
        _noise(rng.uniform(150, 400), rng), rng.uniform(0.7, 1.3, 3) * (600, 1500, 2600), 300
    )
    return at_level(air * np.exp(-np.linspace(0, 3.5, len(air))), rng.uniform(-6, 0))


def um(seed=0, pitch_hz=115):
    """A neutral vowel on a level pitch, which closes to a hum."""
    rng = np.random.default_rng(seed)
    at = np.linspace(0, 1, len(silence(rng.uniform(250, 500))))
    pitch = pitch_hz * rng.uniform(0.9, 1.1) * (1.03 - 0.06 * at)
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    voice = sum(np.sin(n * phase) / n**0.7 for n in range(1, 30))
    vowel = at_level(_resonating(voice, rng.uniform(0.9, 1.1, 3) * (600, 1200, 2450), 70))
    hum = at_level(_resonating(voice, (230,), 40), 5)
    closed = np.clip((at - rng.uniform(0.45, 0.7)) * 12, 0, 1)
    swell = np.minimum(1, np.minimum(at * 12, (1 - at) * 8))
    return at_level((vowel * (1 - closed) + hum * closed) * swell, 2)


def hum(seed=0, ms=300, down_db=6):
    """An "mmm" with the lips closed. The seed chooses its pitch, its glide and its resonance."""
    rng = np.random.default_rng(seed)
    at = np.linspace(0, 1, len(silence(ms)))
    glide = 1 + rng.uniform(-0.1, 0.1) * at
    waver = 1 + 0.01 * np.interp(at, np.linspace(0, 1, 12), rng.normal(size=12))
    phase = 2 * np.pi * np.cumsum(rng.uniform(95, 160) * glide * waver) / RATE
    voice = sum(np.sin(n * phase) / n**0.7 for n in range(1, 30))
    through_the_nose = _resonating(voice, (rng.uniform(200, 300),), rng.uniform(30, 80))
    swell = np.minimum(1, np.minimum(at, 1 - at) * ms / 25)
    return at_level(through_the_nose * swell, down_db)


def click(seed=0):
    return burst(15, seed)


def music(ms, seed=0):
    """Plucked chords, four to the second."""
    rng, at_s = np.random.default_rng(seed), np.arange(RATE // 4) / RATE
    chords = [
        np.exp(-5 * at_s)
        * sum(np.sin(2 * np.pi * n * hz * at_s) / n for hz in notes for n in range(1, 6))
        for notes in 130 * 2 ** (rng.integers(0, 24, (int(ms // 250) + 1, 3)) / 12)
    ]
    return at_level(np.concatenate(chords)[: len(silence(ms))])


def echoing(sound, seed=0):
    """In a room whose echo takes half a second to fall by 60 dB, and is 6 dB under the voice."""
    tail = _noise(500, np.random.default_rng(seed)) * np.logspace(0, -3, RATE // 2)
    response = np.concatenate([[1], silence(5), tail / np.linalg.norm(tail) / 2])
    size = len(sound) + len(response)
    return np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(response, size), size).astype("f4")


def over(sound, other, down_db=20):
    """With another sound going on throughout."""
    return sound + np.resize(at_level(other, down_db), len(sound))
