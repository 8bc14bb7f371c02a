"""This name has moved to `trainer.progress.verdict`."""

from trainer.progress.verdict import GameVerdict

__all__ = ["GameVerdict"]
