"""How far a player has come along a game's path of stages. It is a fold over their games."""

from collections.abc import Iterable
from datetime import date
from itertools import groupby

from trainer.progress.days import day_of
from trainer.progress.runs import Run

OF_THE_LAST = 3
"""A stage is judged on this many of the latest games at it."""


def games_needed(stage: int) -> int:
    """How many of the last three games at a stage have to meet its goal."""
    return 1 if stage == 1 else 2


class Place:
    """A player's place on a path. Clearing a stage clears those before it, at any table size."""

    def __init__(self, stages: int, runs: Iterable[Run]) -> None:
        self.stages = stages
        self.cleared = 0
        """The highest stage that is cleared, or 0."""
        self.cleared_on: dict[int, date] = {}
        """The day on which each stage was cleared. One that was skipped has none."""
        self.tries = sorted((run for run in runs if run.stage and run.counts), key=_when_it_ended)
        """The runs that were played as a stage and that count, in the order in which they ended."""
        self._at: dict[int, list[Run]] = {}
        for run in self.tries:
            stage = run.stage or 0
            self._at.setdefault(stage, []).append(run)
            met = sum(game.met_goal for game in self._at[stage][-OF_THE_LAST:])
            if stage > self.cleared and met >= games_needed(stage):
                self.cleared, self.cleared_on[stage] = stage, day_of(run.sittings[-1].at)

    @property
    def next(self) -> int:
        """The stage to clear next. Once all are cleared, it stays the last."""
        return min(self.cleared + 1, self.stages)

    @property
    def finished(self) -> bool:
        return self.cleared == self.stages

    def tries_at(self, stage: int) -> list[Run]:
        """The tries at one stage, oldest first."""
        return self._at.get(stage, [])

    def one_more_clears(self, stage: int) -> bool:
        """Whether meeting the goal in the next game would clear this stage."""
        kept = self.tries_at(stage)[1 - OF_THE_LAST :]
        return sum(run.met_goal for run in kept) + 1 >= games_needed(stage)

    def in_a_row(self) -> tuple[int, int]:
        """How many games running have met the last stage's goal: now, and at best."""
        spells = groupby(run.met_goal for run in self.tries_at(self.stages))
        lengths = [met * len(list(games)) for met, games in spells] or [0]
        return lengths[-1], max(lengths)


def _when_it_ended(run: Run) -> tuple[bool, float]:
    return not run.misdated, run.sittings[-1].at.timestamp()
