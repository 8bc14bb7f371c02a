"""Sprint and Survival: the two presets of the drill, in which the player chases a score.

Sprint lasts for a minute, and its result is the drill's score. In Survival each card has less time
than the one before, and the third miss ends the run. Its result is the number of right answers.
"""

from collections.abc import Iterable

from msgspec.structs import replace

from trainer.mindjob.rules.optional import LastWord, SuddenDeath
from trainer.mindjob.rules.settings import (
    DEFAULT_DEADLINE_MS,
    QUICK_GAP_MS,
    DrillSettings,
    Preset,
)
from trainer.mindjob.rules.trials import EARLY_MS, Trial

TITLES: dict[Preset, str] = {"sprint": "Sprint", "survival": "Survival"}
SPRINT_SECONDS = 60
LIVES = 3
FIRST_LIMIT_MS = 4000
LIMIT_STEP_MS = 160
"""At first, each card of Survival has this much less time than the card before it.

With a larger step, a slow player would survive as many cards by ignoring the word as by reading it.
"""
TIGHT_LIMIT_MS = 1120
"""The nineteenth card has this limit, which even a quick player has to mind."""
SHRINK_FACTOR = 0.98
"""After the tight limit, each card has this share of the time that the card before it had."""
LEAST_SPRINT_ACCURACY = 0.75
"""A Sprint with a smaller share of right answers is not ranked.

Guesses lose points on average, but without this the luckiest of many guessed runs would beat the
honest runs of a slow player.
"""
RULES_LEFT_OUT: dict[Preset, tuple[str, ...]] = {
    "sprint": (SuddenDeath.id,),
    "survival": (SuddenDeath.id, LastWord.id),
}
"""The optional rules that a preset cannot be played with.

Sudden death would end the run early, and in Survival no card is known to be the last.
"""


def as_preset(settings: DrillSettings, preset: Preset) -> DrillSettings:
    """Return the settings of this preset, with the cards, keys and rules of `settings`."""
    rules = tuple(rule for rule in settings.rules if rule not in RULES_LEFT_OUT[preset])
    settings = replace(
        settings,
        preset=preset,
        rules=rules,
        cards=None,
        adaptive=False,
        focus=(),
        replay=(),
        gap_ms=QUICK_GAP_MS,
    )
    if preset == "sprint":
        return replace(settings, seconds=SPRINT_SECONDS, deadline_ms=DEFAULT_DEADLINE_MS)
    return replace(settings, seconds=None, deadline_ms=FIRST_LIMIT_MS)


def next_limit_ms(limit_ms: float) -> float:
    """Return the limit of the Survival card that follows one with this limit.

    The limit falls quickly at first, so that nobody waits long for the tension. It then falls
    slowly, until no answer can be both seen and in time, so that every run ends.
    """
    if limit_ms > TIGHT_LIMIT_MS:
        return limit_ms - LIMIT_STEP_MS
    return max(limit_ms * SHRINK_FACTOR, EARLY_MS)


def lives_left(trials: Iterable[Trial]) -> int:
    return max(LIVES - sum(trial.missed for trial in trials), 0)


def cards_survived(trials: Iterable[Trial]) -> int:
    """Return the result of a Survival run, which is the number of right answers."""
    return sum(trial.outcome == "correct" for trial in trials)
