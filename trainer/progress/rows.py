"""Sessions as tidy rows, with what is needed to work out the figures on screen again."""

from collections.abc import Iterator

from msgspec.structs import asdict

from trainer.activities.mind.game.sheets import card_rows, wait_rows
from trainer.activities.mind.tempo.sheets import round_rows
from trainer.games.mindjob.trials import Trial
from trainer.progress.breakdown import blunder, classified
from trainer.progress.sheets import Sheet
from trainer.storage.export import Row
from trainer.storage.sessions import DrillSession, TableSession

TRIAL_COLUMNS = ("number", *Trial.__struct_fields__, "switch", "after_error", "miss")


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


SHEETS = {
    "drill": Sheet("drill", TRIAL_COLUMNS, _trials),
    "mindjob": Sheet("mindjob", TRIAL_COLUMNS, _trials),
    "slaps": Sheet("mindjob", ("t_ms", "outcome", "rt_ms"), _slaps),
    "tempo": Sheet(
        "tempo",
        ("number", "top", "card", "gap", "ideal_ms", "wait_ms", "error", "outcome"),
        round_rows,
    ),
    "mind": Sheet(
        "mind",
        (
            *("level", "level_over", "level_cleared", "seat", "card", "pile"),
            *("fate", "t_ms", "lives_lost", "cause", "cause_seat"),
        ),
        card_rows,
    ),
    "waits": Sheet("mind", ("level", "gap", "wait_ms", "censored"), wait_rows),
}
