"""The measure that tempo and the puzzles share: how far off a wait typically is."""

from collections.abc import Iterable
from statistics import median
from typing import Any

from trainer.progress.then_and_now import Gauge
from trainer.ui.words import percent


def typical_error(runs: Iterable[Any]) -> float | None:
    """The median of the runs' `errors`, each of which is a share of the right wait."""
    errors: list[float] = [error for run in runs for error in run.errors]
    return median(errors) if errors else None


OFF_BY = Gauge("Timing error", typical_error, percent)
