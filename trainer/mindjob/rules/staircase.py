"""The adaptive deadline, a weighted up-down staircase.

It settles where accuracy = step up ÷ (step up + step down).
"""

from collections.abc import Sequence
from math import exp

from trainer.mindjob.rules.trials import Trial

TARGET = 0.85
STEP_DOWN = 0.02
STEP_UP = STEP_DOWN * TARGET / (1 - TARGET)
START_MS = 1500
LIMITS_MS = (300, 10_000)


def next_deadline_ms(deadline_ms: float, correct: bool) -> float:
    stepped = deadline_ms * exp(-STEP_DOWN if correct else STEP_UP)
    return max(LIMITS_MS[0], min(stepped, LIMITS_MS[1]))


def left_off_ms(trials: Sequence[Trial]) -> int:
    """The deadline that the card after these would have had."""
    for trial in reversed(trials):
        if trial.outcome != "void" and trial.deadline_ms:
            return round(next_deadline_ms(trial.deadline_ms, not trial.missed))
    return START_MS
