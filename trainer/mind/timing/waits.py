"""The player's waits in a saved game, run of puzzles or tempo drill.

Every figure about the player's timing starts here: the timing error, the habits, the fit and the
verdict.
"""

from collections.abc import Iterable
from math import inf

from msgspec.structs import astuple

from trainer.mind.rules.events import Started
from trainer.mind.rules.puzzles.puzzle import Result, Theme
from trainer.mind.rules.record import LevelRecord
from trainer.mind.rules.waits import Wait, WaitReader
from trainer.mind.sessions import MindSession, TempoSession
from trainer.seats import PLAYER

SHORTEST_GAP = 3
"""A wait across a smaller gap is mostly the time that it takes to press a key."""
LONGEST_SHORT_GAP = 6
SHORTEST_LONG_GAP = 12


class GradedWait(Wait, frozen=True, kw_only=True):
    """A wait of the player's, beside the right wait."""

    due_ms: float
    theme: Theme | None = None
    """The theme of the puzzles that practice such a wait, if one clearly does."""

    @property
    def error(self) -> float:
        """The share by which the wait was too long. If it was cut short, this is a lower bound."""
        return self.wait_ms / self.due_ms - 1


def can_be_fitted(mode: str, practice: str | None) -> bool:
    """Whether a game's waits can be fitted: it is a base game, and not a deal seen before."""
    return mode == "base" and practice != "mistakes"


def waits_of(level: LevelRecord, seat: int = PLAYER) -> list[Wait]:
    """Return one seat's waits in a level."""
    reader = WaitReader([len(hand) for hand in level.hands], top=level.top, only_seat=seat)
    if not any(isinstance(event, Started) for event in level.events):
        reader.read(Started(0))  # Without a start, times count from the deal.
    waits = []
    for event in level.events:
        waits += reader.read(event)
    return waits


def in_game(game: MindSession) -> list[GradedWait]:
    """Return a base game's waits. A card is due when the teammates would have played it."""
    if not can_be_fitted(game.settings.mode, game.practice):
        return []
    graded = []
    for level in game.levels:
        first_pace = level.pace_at(-inf, game.settings.pace_s)
        first_change_ms = level.paces[0].t_ms if level.paces else inf
        for wait in waits_of(level):
            if wait.gap >= SHORTEST_GAP:
                pace = first_pace
                if wait.since_ms >= first_change_ms:
                    pace = level.pace_at(wait.since_ms, game.settings.pace_s)
                due_ms = pace.due_ms(wait.gap)
                graded.append(GradedWait(*astuple(wait), due_ms=due_ms, theme=_theme_of(wait)))
    return graded


def _theme_of(wait: Wait) -> Theme | None:
    if wait.gap >= SHORTEST_LONG_GAP:
        # A long wait after a teammate's card could be off for either of two reasons.
        return None if wait.after_teammate else "long"
    if wait.after_teammate:
        return "after"
    if wait.top == 0:
        return "opening"
    return "short" if wait.gap <= LONGEST_SHORT_GAP else None


def in_puzzles(results: Iterable[Result]) -> list[GradedWait]:
    """Return the wait that each puzzle tested. A late one was cut short by the partner's card."""
    graded = []
    for result in results:
        if result.graded:
            wait = Wait(PLAYER, result.gap, result.wait_ms, played=result.outcome != "late")
            graded.append(GradedWait(*astuple(wait), due_ms=result.due_ms, theme=result.theme))
    return graded


def in_tempo(drill: TempoSession) -> list[GradedWait]:
    """Return the wait of each round that was not paused."""
    return [
        GradedWait(
            PLAYER,
            round_.card - round_.top,
            round_.wait_ms,
            played=round_.outcome == "played",
            due_ms=round_.ideal_ms,
        )
        for round_ in drill.counted
    ]
