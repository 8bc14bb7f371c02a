"""Simulated play of puzzles, from the pile, one hand and how many cards the partner has."""

from collections.abc import Mapping
from math import inf
from random import Random
from typing import Literal

from msgspec import Struct

from trainer.mind.rules.puzzles.puzzle import Theme, result_of
from trainer.mind.rules.puzzles.run import Phase, PuzzleDrill
from trainer.mind.rules.stars import crowding
from trainer.mind.rules.timing import Timing, counted_ms, varied_ms

BRISK_MS = 350
THINKING_MS = 1000
READING_MS = 2400
STAR_AT = 1.6
"""The solver asks for a star when its noisy estimate of `crowding` is above this."""


class Solver(Struct, frozen=True):
    """A simulated player of puzzles."""

    timing: Timing
    """The solver's timing. Its `pace_s` is unused, since the solver follows the table's pace."""
    biases: Mapping[Theme, float] = {}
    """For each theme, a factor that multiplies the solver's counted wait."""
    trick: Literal["at once", "never", "star"] | None = None
    """A way to play without timing: every card at once, no card ever, or always a star."""

    def play_out(self, run: PuzzleDrill, rng: Random) -> float:
        """Play a run to its end, and return the time at which it ended."""
        t_ms = 0.0
        while not run.over:
            at_ms, star = self._intent(run, rng)
            if run.phase is Phase.GUESSING:
                t_ms += THINKING_MS
                felt = result_of(run.puzzles[-1]).miss + rng.gauss(0, self.timing.noise)
                run.guess(t_ms, "late" if felt > 0 else "early")
            elif run.phase is Phase.VERDICT:
                t_ms = min(t_ms + READING_MS, run.due_ms)
                run.skip(t_ms)
            elif at_ms < run.due_ms:
                t_ms = at_ms
                if star:
                    run.ask_for_star(t_ms)
                else:
                    run.play(t_ms)
            else:
                t_ms = run.due_ms
                run.wake(t_ms)
        return t_ms

    def _intent(self, run: PuzzleDrill, rng: Random) -> tuple[float, bool]:
        """Return when the solver will act, and whether it will ask for a star or play its card."""
        if run.phase is not Phase.PLAYING or self.trick == "never":
            return inf, False
        attempt, timing, since_ms = run.attempt, self.timing, run.since_ms
        card = attempt.hand[0]
        gap = card - attempt.top
        if self.trick:
            return since_ms + BRISK_MS, self.trick == "star"
        crowd = crowding(attempt.partner_holds, gap, 100 - card)
        if crowd * rng.lognormvariate(0, timing.noise) > STAR_AT:
            return since_ms + THINKING_MS, True
        if gap == 1:
            return since_ms + BRISK_MS, False
        bias = self.biases.get(attempt.puzzle.theme, 1)
        count_ms = counted_ms(gap, run.pace_s, timing.exponent) * bias
        if attempt.under_partner:
            count_ms *= timing.hurry
        wait_ms = varied_ms(count_ms, timing.motor_ms, timing.noise, timing.lapses, rng)
        return since_ms + wait_ms, False
