"""Sessions as tidy rows, with what is needed to work out the figures on screen again."""

from collections.abc import Callable, Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from trainer.games.mind.events import Mistake, Played, Revealed, StarThrown
from trainer.games.mind.record import LevelRecord
from trainer.games.mindjob.trials import Trial
from trainer.progress.blame import blames
from trainer.progress.breakdown import blunder, classified
from trainer.progress.fit import fits, waits_of
from trainer.progress.runs import run_of
from trainer.storage.export import Row
from trainer.storage.sessions import DrillSession, MindSession, TableSession, TempoSession
from trainer.storage.store import Store

SESSION_COLUMNS = (
    *("session", "started_at", "day", "group", "length", "result"),
    *("completed", "plausible", "practice", "counts", "simulated", "terminal"),
)
TRIAL_COLUMNS = ("number", *Trial.__struct_fields__, "switch", "after_error", "miss")


class Sheet(Struct, frozen=True):
    kind: str
    columns: tuple[str, ...]
    rows: Callable[[Any], Iterator[Row]]


def _trials(session: DrillSession | TableSession) -> Iterator[Row]:
    kinds_of = {id(trial): kinds for trial, kinds in classified(session.trials)}
    for number, trial in enumerate(session.trials, 1):
        kinds = kinds_of.get(id(trial), set())
        yield asdict(trial) | {
            "number": number,
            "switch": "switch" in kinds if kinds & {"switch", "repeat"} else None,
            "after_error": "after-error" in kinds,
            "miss": blunder(trial),
        }


def _slaps(session: TableSession) -> Iterator[Row]:
    return map(asdict, session.slaps)


def _rounds(session: TempoSession) -> Iterator[Row]:
    for number, each in enumerate(session.rounds, 1):
        yield asdict(each) | {"number": number, "gap": each.card - each.top, "error": each.error}


def _waits(session: MindSession) -> Iterator[Row]:
    for level in session.levels if fits(session.settings.mode, session.practice) else ():
        for wait in waits_of(level):
            yield asdict(wait) | {"level": level.level, "censored": not wait.played}


def _cards(session: MindSession) -> Iterator[Row]:
    for level in session.levels:
        fates = _fates(level, session)
        about = {"level": level.level, "level_over": level.over, "level_cleared": level.cleared}
        held = {"fate": "held", "t_ms": None, "lives_lost": 0, "cause": None, "cause_seat": None}
        holders = {card: seat for seat, hand in enumerate(level.hands) for card in hand}
        for card in fates | holders:
            pile = "red" if card < 0 else "white"
            dealt = {"seat": holders.get(card), "card": abs(card), "pile": pile}
            yield about | dealt | held | fates.get(card, {})


def _fates(level: LevelRecord, session: MindSession) -> dict[int, dict[str, object]]:
    """What became of each card that left a hand, in the order in which they left."""
    causes = (each for each in blames(level, session.settings) if each.cause != "face-down")
    fates: dict[int, dict[str, object]] = {}
    for event in level.events:
        match event:
            case Played(t_ms, _, card):
                fates[card] = {"fate": "played", "t_ms": t_ms}
            case Mistake(t_ms, _, card, discards):
                blame = next(causes)
                fates.setdefault(card, {}).update(
                    lives_lost=1, cause=blame.cause, cause_seat=blame.seat
                )
                fates |= {each.card: {"fate": "skipped", "t_ms": t_ms} for each in discards}
            case StarThrown(t_ms, discards):
                fates |= {each.card: {"fate": "star", "t_ms": t_ms} for each in discards}
            case Revealed(_, [*_, last], lives_lost) if lives_lost:
                fates.setdefault(last, {}).update(lives_lost=lives_lost, cause="face-down")
    return fates


SHEETS = {
    "drill": Sheet("drill", TRIAL_COLUMNS, _trials),
    "mindjob": Sheet("mindjob", TRIAL_COLUMNS, _trials),
    "slaps": Sheet("mindjob", ("t_ms", "outcome", "rt_ms"), _slaps),
    "tempo": Sheet(
        "tempo",
        ("number", "top", "card", "gap", "ideal_ms", "wait_ms", "error", "outcome"),
        _rounds,
    ),
    "mind": Sheet(
        "mind",
        (
            *("level", "level_over", "level_cleared", "seat", "card", "pile"),
            *("fate", "t_ms", "lives_lost", "cause", "cause_seat"),
        ),
        _cards,
    ),
    "waits": Sheet("mind", ("level", "gap", "wait_ms", "censored"), _waits),
}


def rows(store: Store, sheet: Sheet) -> Iterator[Row]:
    for session in store.sessions(sheet.kind):
        run = run_of(session)
        settings = ((name, "+".join(v) if isinstance(v, tuple) else v) for name, v in run.like)
        about = asdict(run) | {
            "session": run.id,
            "started_at": run.started_at.isoformat(),
            "day": run.day.isoformat(),
            "group": " ".join(f"{name}={value}" for name, value in settings),
            "result": getattr(session, "result", None),
            "counts": run.counts,
        }
        for row in sheet.rows(session):
            yield about | dict(row)
