"""A session boiled down to the few figures that history, bests and trends need."""

from array import array
from collections.abc import Iterable
from datetime import date, datetime
from functools import cache
from statistics import geometric_mean, median
from typing import Any

from msgspec import Struct, field

from trainer.games.mindjob.settings import DrillSettings, TableSettings
from trainer.games.mindjob.trials import score
from trainer.progress.days import day_of
from trainer.storage.sessions import (
    DrillSession,
    MindSession,
    Session,
    TableSession,
    TempoSession,
)

SETTLED_AFTER = 24

Like = tuple[tuple[str, Any], ...]
"""The settings that two runs must share to be compared, as (name, value) pairs."""


class Run(Struct):
    id: str
    kind: str
    started_at: datetime
    day: date
    completed: bool
    practice: str | None
    simulated: bool
    daily: bool
    terminal: str
    duration_ms: float
    like: Like = ()
    length: str = ""
    """Bests are kept for each length of drill."""
    plausible: bool = True
    won: bool = False
    score: int = 0
    """Points in a drill, the last level cleared in The Mind, 100 less the error in tempo."""
    tries: int = 0
    misses: int = 0
    """Cards and missed cards; in The Mind, cards dealt and lives lost."""
    values: "array[float]" = field(default_factory=lambda: array("d"))
    """Reaction times of the right answers; in tempo, the size of each error."""
    settled_ms: float | None = None
    """Where an adaptive deadline settled."""

    @property
    def counts(self) -> bool:
        """Whether it can set a record or move a trend."""
        return self.completed and self.plausible and self.practice is None

    @property
    def can_be_a_best(self) -> bool:
        """It takes some success, and for a deadline enough cards to have settled."""
        if self.settled_ms:
            return self.counts and self.tries >= SETTLED_AFTER
        return self.counts and bool(self.values if self.kind == "mindjob" else self.score)

    @property
    def accuracy(self) -> float | None:
        return 1 - self.misses / self.tries if self.tries else None

    @property
    def median(self) -> float | None:
        return median(self.values) if self.values else None

    @property
    def status(self) -> str:
        if not self.completed:
            return "unfinished"
        return "implausible" if not self.plausible else "practice" if self.practice else ""


def runs_of(sessions: Iterable[Session]) -> list[Run]:
    return sorted(map(run_of, sessions), key=lambda run: run.started_at)


def run_of(session: Session) -> Run:
    run = Run(
        session.id,
        session.kind,
        session.started_at,
        day_of(session.started_at),
        session.completed,
        session.practice,
        session.simulated,
        session.daily,
        session.terminal,
        session.duration_ms,
    )
    match session:
        case MindSession():
            _read_mind(run, session)
        case TempoSession():
            _read_tempo(run, session)
        case _:
            _read_cards(run, session)
    return run


@cache
def _like(practice: str | None, **settings: Any) -> Like:
    """Cached so that ten thousand runs share a handful of these."""
    return tuple((settings | ({"practice": practice} if practice else {})).items())


def _read_mind(run: Run, session: MindSession) -> None:
    settings, levels = session.settings, session.levels
    players = len(levels[0].hands) if levels else settings.players
    team = settings.team[:1] if len(set(settings.team)) == 1 else tuple(sorted(settings.team))
    part = f"{settings.first_level}-{settings.last_level}" if settings.last_level else "all"
    run.like = _like(session.practice, players=players, team=team, mode=settings.mode, levels=part)
    run.won = session.result == "won" and not settings.last_level
    for at, level in enumerate(levels, 1):
        if level.over or at < len(levels) or session.completed:
            run.tries += sum(map(len, level.hands))
            run.misses += level.lives_lost
        if level.cleared or at < len(levels) or session.result == "won":
            run.score = level.level
    # Leaving in the middle of a bad level and resuming gives the lost lives back.
    run.plausible = not any(level.lives_lost for level in session.abandoned)


def _read_tempo(run: Run, session: TempoSession) -> None:
    rounds = session.counted
    run.like, run.length = _like(session.practice), f"{session.settings.rounds} rounds"
    run.values.extend(abs(each.error) for each in rounds)
    run.tries, run.misses = len(rounds), sum(each.missed for each in rounds)
    if rounds:
        run.score = max(round(100 * (1 - median(run.values))), 0)
        run.plausible = median(each.error for each in rounds) > -0.75


def _read_cards(run: Run, session: DrillSession | TableSession) -> None:
    trials = session.counted
    run.values.extend([trial.rt_ms or 0 for trial in trials if trial.outcome == "correct"])
    run.tries, run.misses = len(trials), len(trials) - len(run.values)
    early = [trial.outcome for trial in trials].count("early")
    mashed = early > max(1, run.tries / 10) or (run.tries >= 10 and 2 * run.misses > run.tries)
    run.plausible = not mashed and (run.median or 250) >= 250
    run.like = _cards_like(session.settings, session.practice)
    if isinstance(session, TableSession):
        run.won = session.result == "won"
        return
    settings = session.settings
    run.score = score(trials)
    run.length = f"{settings.seconds} seconds" if settings.seconds else f"{settings.cards} cards"
    if settings.adaptive and trials:
        later_half = trials[len(trials) // 2 :]
        run.settled_ms = geometric_mean(t.deadline_ms or settings.deadline_ms for t in later_half)


def _cards_like(settings: DrillSettings | TableSettings, practice: str | None) -> Like:
    own: dict[str, Any]
    if isinstance(settings, DrillSettings):
        deadline = "adaptive" if settings.adaptive else settings.deadline_ms
        own = {"deadline": deadline, "answer": settings.answer}
    else:
        own = {"players": settings.players, "skill": settings.skill}
    return _like(
        practice,
        decks=tuple(sorted(settings.decks)),
        palette=settings.palette,
        rules=tuple(sorted(settings.rules)),
        keys=settings.keys,
        **own,
    )
