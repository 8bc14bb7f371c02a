"""Par: the lives an expert loses in the player's seat, on the same deals with the same team."""

from collections.abc import Iterator, Sequence
from copy import copy
from math import log

from msgspec.structs import replace

from trainer.app.clocks import play_out
from trainer.mind.rules.belief import Belief
from trainer.mind.rules.record import LevelRecord
from trainer.mind.rules.settings import Settings, playable
from trainer.mind.rules.table import Table

REPLAYS = 40


class Par:
    """The lives that a simulated expert loses on these levels, as a mean over replays.

    It is worked out one replay at a time, so that a screen can do it between key presses.
    """

    def __init__(self, settings: Settings, levels: Sequence[LevelRecord]) -> None:
        self._settings = settings
        known = settings.mode == "base" and playable(settings)
        self.levels = [level for level in levels if known and level.over and level.lives]
        self._replays = 0
        self._lost = 0

    @property
    def done(self) -> bool:
        return self._replays == REPLAYS * len(self.levels)

    @property
    def lives(self) -> float | None:
        """Return the expert's mean number of lost lives, or None if it is not available yet."""
        return self._lost / REPLAYS if self.levels and self.done else None

    def steps(self) -> Iterator[None]:
        """Run one replay per iteration, continuing from where an earlier call stopped."""
        while not self.done:
            self._replay(self.levels[self._replays // REPLAYS])
            yield

    def _replay(self, level: LevelRecord) -> None:
        settings = replace(self._settings, players=len(level.hands))
        team = level.beliefs[1:] or [Belief(log(settings.pace_s))] * (settings.players - 1)
        # The expert knows as much about the table's pace as the first teammate did.
        start = replace(level, events=[], paces=[], beliefs=[copy(team[0]), *team])
        start.hands = [tuple(sorted(hand)) for hand in level.hands]
        play_out(Table(settings, start, seed=self._replays, stand_in="expert"))
        self._lost += start.lives_lost
        self._replays += 1
