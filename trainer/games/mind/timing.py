"""How long a person waits before playing: motor delay + pace × gap^exponent × noise."""

from typing import Annotated

from msgspec import Meta, Struct

DEFAULT_PACE_S = 0.35
MOTOR_MS = 400.0
REFERENCE_GAP = 10
"""Pace is quoted at this gap, so that it means the same whatever the exponent."""

Pace = Annotated[float, Meta(ge=0.01, le=20)]
Exponent = Annotated[float, Meta(ge=0.1, le=3)]


class Timing(Struct, frozen=True):
    """One player's sense of time. `noise` is the standard deviation of the log of a wait."""

    pace_s: Pace
    noise: Annotated[float, Meta(ge=0, le=5)]
    exponent: Exponent = 1.0
    motor_ms: Annotated[float, Meta(ge=0, le=5000)] = MOTOR_MS


def counted_ms(gap: float, pace_s: float, exponent: float = 1.0) -> float:
    """The part of a wait that is spent feeling the gap go by."""
    scale: float = (gap / REFERENCE_GAP) ** exponent
    return 1000 * pace_s * REFERENCE_GAP * scale
