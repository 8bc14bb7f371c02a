"""Stroop tests as rows to export."""

from trainer.mindjob.sheets import TRIAL_COLUMNS, trial_rows
from trainer.progress.sheets import Sheet

STROOP_SHEETS = {"stroop": Sheet((*TRIAL_COLUMNS, "condition"), trial_rows)}
