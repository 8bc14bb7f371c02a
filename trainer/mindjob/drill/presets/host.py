"""The robot who watches Sprint and Survival, and remarks on each run in its results."""

from collections.abc import Sequence
from itertools import groupby

from trainer.cast.characters import Mood, character
from trainer.cast.faces import FaceSize, faces_in_a_row
from trainer.mindjob.rules.trials import Trial
from trainer.seats import CAST
from trainer.ui.layout import center_line, widest, wrap
from trainer.ui.text import Lines

HOST = CAST[0]
STREAK_TO_PRAISE = 5


def host_with_a_remark(trials: Sequence[Trial], size: FaceSize, *, is_new_best: bool) -> Lines:
    """Draw the host's face above a remark on the run. The remark wraps at the face's width."""
    streak = _longest_streak(trials)
    if is_new_best:
        mood, occasion = Mood.HAPPY, "run_best"
    elif streak >= STREAK_TO_PRAISE:
        mood, occasion = Mood.CALM, "run_streak"
    else:
        mood, occasion = Mood.WORRIED, "run_rough"
    picture = faces_in_a_row([HOST], mood, size)
    width = widest(picture)
    words = character(HOST).say(occasion, len(trials), streak=streak)
    return [*picture, *(center_line(row, width=width) for row in wrap(f"“{words}”", width=width))]


def _longest_streak(trials: Sequence[Trial]) -> int:
    longest = 0
    for missed, in_a_row in groupby(trials, key=lambda trial: trial.missed):
        if not missed:
            longest = max(longest, len(list(in_a_row)))
    return longest
