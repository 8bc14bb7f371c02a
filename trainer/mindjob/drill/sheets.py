"""Drills as rows to export."""

from trainer.mindjob.sheets import CARDS

DRILL_SHEETS = {"drill": CARDS}
