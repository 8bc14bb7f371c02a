"""Drills as rows to export."""

from trainer.mindjob.sheets import CARDS

SHEETS = {"drill": CARDS}
