"""Drills as rows to export."""

from trainer.activities.mindjob.sheets import CARDS

SHEETS = {"drill": CARDS}
