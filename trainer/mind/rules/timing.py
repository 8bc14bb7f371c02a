"""How long a person waits before playing: motor delay + pace × gap^exponent × hurry × noise."""

from math import exp, sqrt
from random import Random
from typing import Annotated, Protocol

from msgspec import Meta, Struct

DEFAULT_PACE_S = 0.35
PACES_S = (0.15, 1.2)
"""The lowest and highest usual pace, in seconds per number.

Unless a team's pace is fixed, it is drawn around a pace in this range. A game with a fixed pace
outside the range sets no record.
"""
MOTOR_MS = 400.0
"""The motor delay: the usual time to see a card and press a key, whatever the gap."""
REFERENCE_GAP = 10
"""Pace is quoted at this gap, so that it means the same whatever the exponent."""
T_SPREAD = 1.197
"""68% of a Student's t distribution (3 degrees of freedom) lies within ±1.197.

Dividing by this makes `noise` comparable with the standard deviation of a normal distribution.
"""
LONGEST_LAPSE = 3.0
"""A lapse changes the log of a wait by at most this much."""

Pace = Annotated[float, Meta(ge=0.01, le=20)]
Exponent = Annotated[float, Meta(ge=0.1, le=3)]


class Timing(Struct, frozen=True):
    """The parameters of one player's timing, in the formula at the top of this module.

    `pace_s` is in seconds per number. Two in three log waits are within `noise` of the usual value.
    """

    pace_s: Pace
    noise: Annotated[float, Meta(ge=0, le=5)]
    exponent: Exponent = 1.0
    motor_ms: Annotated[float, Meta(ge=0, le=5000)] = MOTOR_MS
    hurry: Annotated[float, Meta(ge=0.05, le=20)] = 1.0
    """The counted part of a wait is multiplied by this when another seat played the top card."""
    lapses: bool = False
    """Whether the noise has heavy tails and also applies to the motor delay, as in people."""


class _Paced(Protocol):
    """The settings of any activity that has a table's pace."""

    @property
    def pace_s(self) -> float: ...
    @property
    def pace_fixed(self) -> bool: ...


def at_a_usual_pace(settings: _Paced) -> bool:
    return not settings.pace_fixed or PACES_S[0] <= settings.pace_s <= PACES_S[1]


def counted_ms(gap: float, pace_s: float, exponent: float = 1.0) -> float:
    """Return the part of a wait that depends on the gap, which excludes the motor delay."""
    scale: float = (gap / REFERENCE_GAP) ** exponent
    return 1000 * pace_s * REFERENCE_GAP * scale


def varied_ms(count_ms: float, motor_ms: float, noise: float, lapses: bool, rng: Random) -> float:
    """Draw one random wait, in ms, for a player whose usual wait is `motor_ms + count_ms`."""
    miss = rng.gauss(0, noise)
    if not lapses:
        return motor_ms + count_ms * exp(miss)
    miss /= T_SPREAD * sqrt(rng.gammavariate(1.5, 2 / 3))
    return (motor_ms + count_ms) * exp(max(-LONGEST_LAPSE, min(miss, LONGEST_LAPSE)))


TYPICAL_NEWCOMER = Timing(0.26, 0.5 * T_SPREAD, 1.33, hurry=0.57, lapses=True)
"""The typical timing of 21 real newcomers in public logs (veghcsanad/The-Mind)."""


def newcomer(rng: Random) -> Timing:
    """Draw the timing of a random player who is new to the game.

    The spread of the pace is that of the real newcomers. The other spreads are our assumption.
    """

    def around(middle: float, spread: float) -> float:
        return round(middle * exp(spread * max(-2, min(rng.gauss(), 2))), 3)

    return Timing(
        pace_s=around(TYPICAL_NEWCOMER.pace_s, 0.4),
        noise=around(TYPICAL_NEWCOMER.noise, 0.2),
        exponent=around(TYPICAL_NEWCOMER.exponent, 0.1),
        hurry=around(TYPICAL_NEWCOMER.hurry, 0.2),
        lapses=True,
    )
