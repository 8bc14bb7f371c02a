"""The sound effects are synthesized from noise and sine waves."""

from array import array
from collections.abc import Sequence
from functools import cache
from math import exp, sin, tau
from random import Random

from trainer.sound.library import RATE
from trainer.sound.sounds import Effect

FULL_SCALE = 32_767
ATTACK_S = 0.003
"""A sound swells for this long, since one that starts at full strength clicks."""


@cache
def samples_of(effect: Effect) -> "array[int]":
    match effect:
        case Effect.CARD:
            wave, peak = _noise(0.06, smoothing=0.3), 0.12
        case Effect.SLAP:
            crack, thud = _noise(0.14, smoothing=0.6), _note(110, 0.14)
            wave, peak = [a + 0.4 * b for a, b in zip(crack, thud, strict=True)], 0.55
        case Effect.LOST_LIFE:
            wave, peak = _tune((311, 233, 156), step_s=0.12, last_s=0.35), 0.3
        case Effect.CLEARED:
            wave, peak = _tune((523, 659, 784), step_s=0.09, last_s=0.3), 0.25
        case Effect.WIN:
            wave, peak = _tune((523, 659, 784, 1047, 784, 1047), step_s=0.11, last_s=0.5), 0.28
    gain = FULL_SCALE * peak / max(map(abs, wave))
    return array("h", (round(gain * sample) for sample in wave))


def _envelope(length_s: float) -> list[float]:
    """Return the amplitude at each sample of a sound that rises quickly and then dies away."""
    times = (at / RATE for at in range(round(length_s * RATE)))
    return [min(t / ATTACK_S, 1) * exp(-5 * t / length_s) for t in times]


def _noise(length_s: float, *, smoothing: float) -> list[float]:
    """Return a burst of noise. A higher `smoothing`, from 0 to 1, makes the noise duller."""
    rng = Random(0)
    level = 0.0
    wave = []
    for strength in _envelope(length_s):
        level = smoothing * level + (1 - smoothing) * rng.uniform(-1, 1)
        wave.append(strength * level)
    return wave


def _note(pitch_hz: float, length_s: float) -> list[float]:
    step = tau * pitch_hz / RATE
    return [
        strength * (sin(step * at) + 0.25 * sin(3 * step * at))
        for at, strength in enumerate(_envelope(length_s))
    ]


def _tune(pitches_hz: Sequence[float], *, step_s: float, last_s: float) -> list[float]:
    """Return the notes in sequence. Each lasts `step_s`, except the last, which lasts `last_s`."""
    wave = []
    for pitch_hz in pitches_hz[:-1]:
        wave += _note(pitch_hz, step_s)
    return wave + _note(pitches_hz[-1], last_s)
