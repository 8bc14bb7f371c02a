"""Sessions as tidy rows, with what is needed to work out the figures on screen again."""

from trainer.activities.mind.game.sheets import card_rows, wait_rows
from trainer.activities.mind.tempo.sheets import round_rows
from trainer.activities.mindjob.sheets import TRIAL_COLUMNS, trial_rows
from trainer.activities.mindjob.table.sheets import slap_rows
from trainer.progress.sheets import Sheet

SHEETS = {
    "drill": Sheet("drill", TRIAL_COLUMNS, trial_rows),
    "mindjob": Sheet("mindjob", TRIAL_COLUMNS, trial_rows),
    "slaps": Sheet("mindjob", ("t_ms", "outcome", "rt_ms"), slap_rows),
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
