"""`trainer simulate` needs two things from an activity: a stand-in to play it, and a tally."""

from abc import ABC, abstractmethod
from collections import Counter
from datetime import datetime
from math import sqrt
from typing import Generic

from rich.text import Text

from trainer.app.flags import Flags
from trainer.progress.history import History
from trainer.progress.runs import Data
from trainer.storage.sessions import SessionT
from trainer.ui.layout import grid
from trainer.ui.page import heading
from trainer.ui.text import BOLD, Lines, Part, faint, line
from trainer.ui.words import count_of


def wilson_interval(successes: int, trials: int) -> tuple[float, float]:
    """Return the 95% Wilson score interval of a binomial proportion."""
    z = 1.96
    center = (successes + z * z / 2) / (trials + z * z)
    half_width = z * sqrt(successes * (trials - successes) / trials + z * z / 4) / (trials + z * z)
    return max(center - half_width, 0), min(center + half_width, 1)


def median_of(counts: Counter[float]) -> float | None:
    """Return the median of the values in a counter, or None if the counter is empty.

    The result equals `statistics.median` of the values, which the stats use, but needs no list of
    them.
    """
    seen, total, lower = 0, counts.total(), None
    for value in sorted(counts):
        seen += counts[value]
        if lower is None and 2 * seen >= total:
            lower = value
        if lower is not None and 2 * seen > total:
            return (lower + value) / 2
    return None


ReportRow = tuple[str, Part]
"""A row of the printed report is a label and its value."""


class Tally(ABC, Generic[SessionT]):
    """Running totals over simulated games. The games are not kept, so memory use does not grow."""

    def __init__(self) -> None:
        self.games = self._tries = self._cleared = 0
        self._seconds: Counter[float] = Counter()

    def add(self, session: SessionT) -> None:
        """Count one game. A subclass extends this, and `as_json`, with totals of its own."""
        self.games += 1
        self._seconds[round(session.duration_ms / 1000)] += 1

    def add_try(self, *, met_goal: bool) -> None:
        """Record that the game which was just added was played at a stage, and whether it
        met the goal.
        """
        self._tries += 1
        self._cleared += met_goal

    def as_json(self) -> Data:
        """Return the totals as `simulate --json` prints them. The field names are public."""
        stage = {"cleared_rate": self._cleared / self._tries} if self._tries else {}
        seconds = round(median_of(self._seconds) or 0)
        return {"games": self.games, "median_seconds": seconds, **stage}

    @abstractmethod
    def rows(self, totals: Data) -> list[ReportRow]:
        """Return the activity's own rows of the report. `totals` is the result of `as_json`."""

    def report(self, title: str) -> Lines:
        """Return the totals as the lines that `simulate` prints without `--json`."""
        totals = self.as_json()
        length = "{} min {} s".format(*divmod(totals["median_seconds"], 60))
        met = [("met the goal", f"{totals['cleared_rate']:.1%}")] if self._tries else []
        rows = grid([*met, *self.rows(totals), ("median length", length)], "<<")
        return [*heading(title.upper(), count_of(self.games, "simulated game")), *rows]


class StandIn(ABC, Generic[SessionT]):
    """A simulated player in the player's seat, configured by the flags of `simulate`."""

    tally: Tally[SessionT]

    @abstractmethod
    def __init__(self, flags: Flags, history: History) -> None: ...

    @abstractmethod
    def play(self, seed: int, when: datetime) -> SessionT:
        """Play one whole game on a virtual clock, and return its session, dated `when`."""


def win_totals(wins: int, games: int) -> Data:
    return {"win_rate": wins / games, "win_rate_interval": wilson_interval(wins, games)}


def win_rate(totals: Data) -> Text:
    """Format the win rate and its interval, from `win_totals`, for a report."""
    low, high = totals["win_rate_interval"]
    return line(
        (f"{totals['win_rate']:.1%}", BOLD), faint(f"  95% interval {low:.1%} to {high:.1%}")
    )
