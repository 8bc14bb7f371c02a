"""The player's MINDJOB cards as rows to export."""

from collections.abc import Iterator

from msgspec.structs import asdict

from trainer.mindjob.breakdown import blunder, classified
from trainer.mindjob.sessions import CardSession
from trainer.progress.sheets import Sheet
from trainer.storage.export import Row

TRIAL_COLUMNS = (
    *("number", "word", "ink", "background", "role", "deck", "word_color", "rule", "expected"),
    *("answer", "outcome", "rt_ms", "first_key_ms", "link_ms", "clock", "deadline_ms"),
    *("switch", "after_error", "miss", "onset_ms", "misheard"),
)


def trial_rows(session: CardSession) -> Iterator[Row]:
    kinds_of = {id(trial): kinds for trial, kinds in classified(session.trials)}
    for number, trial in enumerate(session.trials, 1):
        kinds = kinds_of.get(id(trial), set())
        yield asdict(trial) | {
            "number": number,
            "switch": "switch" in kinds if kinds & {"switch", "repeat"} else None,
            "after_error": "after-error" in kinds,
            "miss": blunder(trial),
        }


CARDS = Sheet(TRIAL_COLUMNS, trial_rows)
