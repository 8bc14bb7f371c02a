"""The adaptive deadline. A staircase settles where accuracy = step up ÷ (step up + step down)."""

from math import exp

TARGET = 0.85
STEP_DOWN = 0.02
STEP_UP = STEP_DOWN * TARGET / (1 - TARGET)
START_MS = 1500
LIMITS_MS = (300, 10_000)


def next_deadline_ms(deadline_ms: float, correct: bool) -> float:
    stepped = deadline_ms * exp(-STEP_DOWN if correct else STEP_UP)
    return max(LIMITS_MS[0], min(stepped, LIMITS_MS[1]))
