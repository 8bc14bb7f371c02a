"""What a game takes from history, as plain settings. Each reads only the last few sessions."""

from itertools import islice
from typing import TypeGuard, TypeVar

from msgspec.structs import replace

from trainer.errors import Refusal
from trainer.games.mind.settings import Settings, playable
from trainer.games.mind.temperaments import MIRROR
from trainer.games.mind.tempo import TempoSettings
from trainer.games.mind.timing import DEFAULT_PACE_S
from trainer.games.mindjob.rules_in_play import RulesInPlay
from trainer.games.mindjob.settings import HARD_BY_DESIGN, CardKind, DrillSettings
from trainer.games.mindjob.staircase import left_off_ms
from trainer.progress.breakdown import Breakdown, Weakness
from trainer.progress.fit import FEWEST_PLAYS, GAMES, Fit, fit_sessions, fits
from trainer.progress.history import RECENT
from trainer.progress.runs import run_of
from trainer.storage.sessions import DrillSession, MindSession, Session
from trainer.storage.store import Store

PACES_S = (0.15, 1.2)
"""A team never starts outside these, whatever the player's pace: beyond them a level is no fun."""
LOOK_BACK = 200

Paced = TypeVar("Paced", Settings, TempoSettings)


def _recent_fit(store: Store, games: int) -> Fit | None:
    recent = islice(store.sessions("mind", newest_first=True), LOOK_BACK)
    minds = (session for session in recent if isinstance(session, MindSession))
    fitted = (game for game in minds if fits(game.settings.mode, game.practice))
    return fit_sessions(islice(fitted, games))


def with_pace(store: Store, settings: Paced) -> Paced:
    """Unless its pace is fixed, a team starts near the player's own."""
    if settings.pace_fixed:
        return settings
    fit = _recent_fit(store, 8)
    pace_s = max(PACES_S[0], min(fit.pace_s.value, PACES_S[1])) if fit else DEFAULT_PACE_S
    return replace(settings, pace_s=round(pace_s, 3))


def with_mirror(store: Store, settings: Settings) -> Settings:
    if MIRROR not in settings.team:
        return settings
    fit = _recent_fit(store, GAMES)
    if fit is None:
        raise Refusal(
            f"A mirror is fitted to at least {FEWEST_PLAYS} of your plays. "
            "Play a game or two of 'trainer mind' first."
        )
    return replace(settings, mirror=fit.timing)


def _drills_like(store: Store, settings: DrillSettings) -> list[DrillSession]:
    """Newest first: recent drills with the same cards and way of answering."""

    def manner(each: DrillSettings) -> object:
        rules = RulesInPlay(each.rules).changing_answers
        return sorted(each.decks), each.palette, rules, each.answer, each.keys

    recent = islice(store.sessions("drill", newest_first=True), LOOK_BACK)
    drills = (session for session in recent if isinstance(session, DrillSession))
    alike = [drill for drill in drills if manner(drill.settings) == manner(settings)]
    return [drill for drill in alike if run_of(drill).plausible and drill.practice != "mistakes"]


def last_deadline_ms(store: Store, settings: DrillSettings) -> int:
    """Where the player's last adaptive drill left off."""
    adaptive = [drill for drill in _drills_like(store, settings) if drill.settings.adaptive]
    return left_off_ms([trial for drill in reversed(adaptive) for trial in drill.trials])


def weaknesses(store: Store, settings: DrillSettings) -> list[Weakness]:
    drills = [drill for drill in _drills_like(store, settings) if drill.practice != "focus"]
    return Breakdown([drill.trials for drill in drills[:RECENT]]).weaknesses


def focus_on(weak: list[Weakness]) -> tuple[CardKind, ...]:
    return tuple(weakness.kind for weakness in weak[:2]) or HARD_BY_DESIGN


def resumable(session: Session | None) -> TypeGuard[MindSession]:
    if not isinstance(session, MindSession) or session.completed or not session.levels:
        return False
    seats = len(session.levels[-1].hands)
    return playable(session.settings) and seats == session.settings.players


def interrupted_game(store: Store) -> MindSession:
    for session in store.sessions("mind", newest_first=True):
        if resumable(session):
            return session
    raise Refusal("There is no interrupted game to resume. 'trainer mind' starts a new one.")
