"""What `trainer simulate` needs of an activity: someone to play it, and running totals."""

from abc import ABC, abstractmethod
from collections import Counter
from datetime import datetime
from math import sqrt
from typing import Generic

from rich.text import Text

from trainer.play.flags import Flags
from trainer.progress.runs import Data
from trainer.storage.sessions import SessionT
from trainer.storage.store import Store
from trainer.ui.layout import grid
from trainer.ui.page import heading
from trainer.ui.text import BOLD, Lines, Part, faint, line
from trainer.ui.words import count_of


def wilson_interval(successes: int, trials: int) -> tuple[float, float]:
    """The 95% interval of a share."""
    z = 1.96
    middle = (successes + z * z / 2) / (trials + z * z)
    reach = z * sqrt(successes * (trials - successes) / trials + z * z / 4) / (trials + z * z)
    return max(middle - reach, 0), min(middle + reach, 1)


def median_of(counts: Counter[int]) -> int | None:
    below, total = 0, counts.total()
    for value in sorted(counts):
        below += counts[value]
        if 2 * below >= total:
            return value
    return None


ReportRow = tuple[str, Part]


class Tally(ABC, Generic[SessionT]):
    """Totals over simulated games. It does not keep the games, so memory stays flat."""

    def __init__(self) -> None:
        self.games = self._tries = self._cleared = 0
        self._seconds: Counter[int] = Counter()

    def add(self, session: SessionT) -> None:
        self.games += 1
        self._seconds[round(session.duration_ms / 1000)] += 1

    def add_try(self, *, met_goal: bool) -> None:
        """The game that was just added was a stage."""
        self._tries += 1
        self._cleared += met_goal

    def as_json(self) -> Data:
        stage = {"cleared_rate": self._cleared / self._tries} if self._tries else {}
        return {"games": self.games, "median_seconds": median_of(self._seconds), **stage}

    @abstractmethod
    def rows(self, totals: Data) -> list[ReportRow]:
        """Its own totals, each with a name."""

    def report(self, title: str) -> Lines:
        totals = self.as_json()
        length = "{} min {} s".format(*divmod(totals["median_seconds"], 60))
        met = [("met the goal", f"{totals['cleared_rate']:.1%}")] if self._tries else []
        rows = grid([*met, *self.rows(totals), ("median length", length)], "<<")
        return [*heading(title.upper(), count_of(self.games, "simulated game")), *rows]


class StandIn(ABC, Generic[SessionT]):
    """A simulated player in the player's seat, as the flags of `simulate` describe it."""

    tally: Tally[SessionT]

    @abstractmethod
    def __init__(self, flags: Flags, store: Store) -> None: ...

    @abstractmethod
    def play(self, seed: int, when: datetime) -> SessionT: ...


def win_totals(wins: int, games: int) -> Data:
    return {"win_rate": wins / games, "win_rate_interval": wilson_interval(wins, games)}


def win_rate(totals: Data) -> Text:
    low, high = totals["win_rate_interval"]
    return line(
        (f"{totals['win_rate']:.1%}", BOLD), faint(f"  95% interval {low:.1%} to {high:.1%}")
    )
