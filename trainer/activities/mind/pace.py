"""Starting a team at the player's own pace, and a mirror with their timing."""

from collections.abc import Iterable, Iterator
from itertools import islice
from math import sqrt
from typing import TypeVar

from msgspec.structs import replace

from trainer.activities.mind.fit import FEWEST_PLAYS, GAMES, PUZZLE_RUNS, Fit, fit_sessions, fits
from trainer.errors import Refusal
from trainer.games.mind.puzzles.puzzle import PuzzleSettings
from trainer.games.mind.settings import Settings
from trainer.games.mind.temperaments import MIRROR
from trainer.games.mind.tempo import TempoSettings
from trainer.games.mind.timing import DEFAULT_PACE_S
from trainer.play.options import Choice, Value
from trainer.storage.formats import MindSession, PuzzleSession
from trainer.storage.store import LOOK_BACK, Store

PACES_S = (0.15, 1.2)
"""A team never starts outside these, whatever the player's pace: beyond them a level is no fun."""
Paced = TypeVar("Paced", Settings, TempoSettings)
AnyPaced = TypeVar("AnyPaced", Settings, TempoSettings, PuzzleSettings)


def _recent_fit(store: Store, games: int, puzzles: Iterable[PuzzleSession] = ()) -> Fit | None:
    recent = islice(store.sessions("mind", newest_first=True), LOOK_BACK)
    minds = (session for session in recent if isinstance(session, MindSession))
    fitted = (game for game in minds if fits(game.settings.mode, game.practice))
    return fit_sessions(islice(fitted, games), puzzles)


def recent_puzzles(store: Store) -> Iterator[PuzzleSession]:
    recent = islice(store.sessions("puzzles", newest_first=True), PUZZLE_RUNS)
    return (session for session in recent if isinstance(session, PuzzleSession))


def with_pace(store: Store, settings: Paced) -> Paced:
    """Unless its pace is fixed, a team starts near the player's own."""
    fit = None if settings.pace_fixed else _recent_fit(store, 8)
    if isinstance(settings, Settings):
        settings = replace(settings, pace_known=fit is not None)
    if fit is None:
        return settings if settings.pace_fixed else replace(settings, pace_s=DEFAULT_PACE_S)
    # About half of a player's waits follow a teammate's card.
    pace_s = fit.pace_s.value * sqrt(fit.hurry.value)
    return replace(settings, pace_s=round(max(PACES_S[0], min(pace_s, PACES_S[1])), 3))


def with_mirror(store: Store, settings: Settings) -> Settings:
    if MIRROR not in settings.team:
        return settings
    fit = _recent_fit(store, GAMES, recent_puzzles(store))
    if fit is None:
        raise Refusal(
            f"A mirror is fitted to at least {FEWEST_PLAYS} of your plays. "
            "Play a game or two of 'trainer mind' first."
        )
    return replace(settings, mirror=fit.timing)


def pace_choice(
    now: AnyPaced,
    usual: str = "near your own",
    about: str = "Drawn anew each game, around your pace.",
) -> Choice[AnyPaced]:
    drawn = now if not now.pace_fixed else replace(now, pace_fixed=False, pace_s=DEFAULT_PACE_S)
    values: list[Value[AnyPaced]] = [Value(usual, drawn, about)]
    for pace_s in (0.2, 0.35, 0.5, 0.8, 1.2):
        values.append(Value(f"{pace_s} s a number", replace(now, pace_fixed=True, pace_s=pace_s)))
    return Choice("Pace", now, values, f"{now.pace_s:g} s a number")
