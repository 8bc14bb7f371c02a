"""Starting a team at the player's own pace, and a mirror with their timing."""

from math import sqrt
from typing import TypeVar

from msgspec.structs import replace

from trainer.errors import Refusal
from trainer.mind.friends.double import double_in
from trainer.mind.rules.settings import Settings
from trainer.mind.rules.temperaments import MIRROR
from trainer.mind.rules.tempo import TempoSettings
from trainer.mind.rules.timing import DEFAULT_PACE_S, PACES_S
from trainer.mind.timing.fit import FEWEST_PLAYS, fit_sessions
from trainer.mind.timing.recent import recent_games
from trainer.progress.history import History

ODD_PACE = f"The pace is outside {PACES_S[0]} to {PACES_S[1]} s a number."
Paced = TypeVar("Paced", Settings, TempoSettings)


def with_pace(history: History, settings: Paced) -> Paced:
    """Return the settings with a starting pace near the player's own, unless the pace is fixed."""
    fit = None if settings.pace_fixed else fit_sessions(recent_games(history, most=8))
    if isinstance(settings, Settings):
        settings = replace(settings, pace_known=fit is not None)
    if fit is None:
        return settings if settings.pace_fixed else replace(settings, pace_s=DEFAULT_PACE_S)
    # About half of a player's waits follow a teammate's card.
    pace_s = fit.pace_s.value * sqrt(fit.hurry.value)
    return replace(settings, pace_s=round(max(PACES_S[0], min(pace_s, PACES_S[1])), 3))


def with_mirror(history: History, settings: Settings) -> Settings:
    """Return the settings with the player's fitted timing for a mirror, if the team has one."""
    if MIRROR not in settings.team:
        return settings
    double = double_in(history)
    if double.plays < FEWEST_PLAYS:
        raise Refusal(
            f"A mirror is fitted to at least {FEWEST_PLAYS} of your plays. "
            "Play a game or two of 'trainer mind' first."
        )
    return replace(settings, mirror=double.timing)
