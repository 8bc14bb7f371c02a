"""Playing a table many times, to find how far it gets and which changes clearly help.

Every change is screened on a few deals. The best are then measured on fresh ones, so that the luck
which chose them is no part of their gain.
"""

from collections.abc import Iterator
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from trainer.chance import stream
from trainer.mind.friends.forecast_table import Change, ForecastTable
from trainer.progress.runs import Data

GAMES = 1400
"""The budget of a forecast: it deals as many cards as this many games of the unchanged table."""
SCREENING = 0.4
"""The share of the budget that goes to screening."""
FINALISTS = 3
"""How many of the single changes go on from screening to be measured."""
SURE, SMALLEST_GAIN = 2.2, 0.1
"""A gain is named only if it is over `SURE` standard errors, and over `SMALLEST_GAIN` levels."""


class Gain(NamedTuple):
    """A change that clearly helps, and how many levels further the table gets with it."""

    change: Change
    levels: float


class Forecast:
    """A simulation of how far a table gets and what helps. Exhaust `steps` to get the figures."""

    def __init__(self, table: ForecastTable, seed: int) -> None:
        self.table = table
        self.done = 0.0
        """The share of the work that is done."""
        self.gains: list[Gain] = []
        """The changes that clearly help, the largest gain first."""
        self.steps = self._work()
        self._seeds = stream(seed, "forecast")
        self._reached: list[int] = []
        self._wins = self._cards = self._unchanged_cards = 0

    @property
    def mean_level(self) -> float:
        return fmean(self._reached)

    @property
    def win_rate(self) -> float:
        return self._wins / len(self._reached)

    def as_json(self) -> Data:
        """Return the data that `trainer forecast --json` prints. The field names are public."""
        return {
            "mean_level": round(self.mean_level, 2),
            "win_rate": round(self.win_rate, 3),
            "games": len(self._reached),
            "seats": [
                {"name": name, "pace_s": timing.pace_s, "noise": timing.noise, "rough": rough}
                for name, timing, rough in self.table.chairs
            ],
            "changes": [
                {"change": change.words, "gain": round(levels, 2)} for change, levels in self.gains
            ],
        }

    def _work(self) -> Iterator[None]:
        """Screen the single changes, measure the best, and set `gains`. Yield after each game."""
        changes = list(self.table.changes())
        screened: dict[Change, list[int]] = {change: [] for change in changes if change.single}
        if len(screened) > FINALISTS:
            yield from self._compare(screened, until=SCREENING)
        best = sorted(screened, key=lambda change: sum(screened[change]), reverse=True)[:FINALISTS]
        measured: dict[Change, list[int]] = {c: [] for c in changes if c in best or not c.single}
        yield from self._compare(measured, until=1)
        clear = []
        for change, gains in measured.items():
            mean_gain = fmean(gains)
            if mean_gain > max(SURE * stdev(gains) / sqrt(len(gains)), SMALLEST_GAIN):
                clear.append(Gain(change, mean_gain))
        self.gains = sorted(clear, key=lambda gain: gain.levels, reverse=True)

    def _compare(self, gains: dict[Change, list[int]], until: float) -> Iterator[None]:
        """Play deals with and without each change, appending the levels gained to `gains`.

        Stop when the share `until` of the budget is spent.
        """
        while self.done < until:
            seed = self._seeds.getrandbits(31)
            usual = self._play(seed, Change())
            yield
            for change, gained in gains.items():
                gained.append(self._play(seed, change) - usual)
                yield
            # A table that gets further takes longer, so the work is counted in cards.
            budget = GAMES * self._unchanged_cards / len(self._reached)
            self.done = max(self.done, min(self._cards / budget, 1))

    def _play(self, seed: int, change: Change) -> int:
        game = self.table.play(seed, change)
        cards = sum(len(hand) for level in game.levels for hand in level.hands)
        self._cards += cards
        if change == Change():
            self._reached.append(game.number)
            if game.result == "won":
                self._wins += 1
            self._unchanged_cards += cards
        return game.number
