"""A run of puzzles: the partner shows the pace, and then one puzzle follows another."""

from collections.abc import Sequence
from copy import deepcopy
from enum import Enum, auto
from itertools import accumulate
from math import exp, inf

from msgspec.structs import replace

from trainer.chance import stream
from trainer.mind.rules.game import PACE_SPREAD
from trainer.mind.rules.puzzles.attempt import Attempt
from trainer.mind.rules.puzzles.dealing import deal
from trainer.mind.rules.puzzles.plan import plan
from trainer.mind.rules.puzzles.puzzle import (
    Guess,
    Puzzle,
    PuzzleSettings,
    Situation,
    Theme,
    result_of,
)
from trainer.mind.rules.puzzles.rating import Rater
from trainer.mind.rules.timing import MOTOR_MS, counted_ms
from trainer.onset import LONGEST_WAIT_MS
from trainer.pauses import FREE_PAUSES

LOOK_MS = 1000
"""The player can look at a puzzle for this long before Go."""
SOLVED_MS = 1200
"""The verdict on a plain success stays on screen for this long."""
TO_READ_MS = 7000
"""Any other verdict stays on screen for this long, unless the player goes on sooner."""
SHOWN_GAPS = (4, 10)
"""The gaps with which the partner shows its pace at the start of a run."""
REMINDER_GAPS = (3, 6)
"""The gaps with which the partner shows its pace again after a pause."""
CHANGE = 1.45
"""The factor by which the partner speeds up or slows down in a change of pace."""
GUESS_EVERY = 6
"""After about one puzzle in this many, the player guesses whether they were early or late."""
SPREAD = 40
"""Puzzles lie up to this many points to either side of the difficulty that suits."""


class Phase(Enum):
    """Where a run stands.

    The partner is SHOWING its pace. Then, for each puzzle, the player is LOOKING at it before Go,
    PLAYING it, now and then GUESSING whether they were early or late, and reading the VERDICT.
    """

    SHOWING = auto()
    LOOKING = auto()
    PLAYING = auto()
    GUESSING = auto()
    VERDICT = auto()
    PAUSED = auto()
    OVER = auto()


class PuzzleDrill:
    """The state machine of a run of puzzles. It deals each to suit the rating so far."""

    phase: Phase
    attempt: Attempt

    def __init__(
        self,
        settings: PuzzleSettings,
        seed: int,
        rater: Rater,
        due: Sequence[Situation] = (),
        weak: Theme | None = None,
    ) -> None:
        """`rater` holds the player's earlier results. The drill updates a copy of it."""
        self.settings, self.seed = settings, seed
        self.puzzles: list[Puzzle] = []
        self.rating_before = self.rating = rater.rating
        self._rater_before = rater
        self._rater = deepcopy(rater)
        self.slots = plan(settings, due, weak, stream(seed, "plan"), self.rating.puzzles)
        if not settings.at_a_rated_pace:
            self.leave_unrated()
        spread = 0 if settings.pace_fixed else PACE_SPREAD
        self._usual_s = settings.pace_s * exp(stream(seed, "pace").uniform(-spread, spread))
        self.pace_s = self._pace_before_s = self._usual_s
        self._shown_ms = self._asked_ms = self._idle_ms = 0.0
        self._show_pace(0, SHOWN_GAPS)

    @property
    def done(self) -> int:
        return sum(not puzzle.void for puzzle in self.puzzles)

    @property
    def over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def due_ms(self) -> float:
        return self._shown_ms + self.attempt.due_ms if self.phase is Phase.PLAYING else self._due_ms

    @property
    def since_ms(self) -> float:
        """Return when the current wait began, on the run's clock."""
        return self._shown_ms + self.attempt.since_ms

    def played_ms(self, t_ms: float) -> float:
        """Return the time played by `t_ms`, counting at most `LONGEST_WAIT_MS` per question."""
        asking_ms = t_ms - self._asked_ms if self.phase is Phase.GUESSING else 0
        return t_ms - self._idle_ms - max(asking_ms - LONGEST_WAIT_MS, 0)

    def leave_unrated(self) -> None:
        self.slots = [replace(slot, rated=False) for slot in self.slots]

    def wake(self, t_ms: float) -> None:
        if t_ms < self.due_ms:
            return
        match self.phase:
            case Phase.SHOWING if self.to_show:
                self._show_next(t_ms)
            case Phase.LOOKING:
                self.phase = Phase.PLAYING
                self.attempt.start(t_ms - self._shown_ms)
            case Phase.PLAYING:
                self.attempt.wake(t_ms - self._shown_ms + 0.001)
                self._after_a_move(t_ms)
            case Phase.SHOWING | Phase.VERDICT:
                self._go_on(t_ms)

    def play(self, t_ms: float) -> None:
        if self._still_playing(t_ms):
            self.attempt.play(t_ms - self._shown_ms)
            self._after_a_move(t_ms, may_ask=True)

    def ask_for_star(self, t_ms: float) -> None:
        if self._still_playing(t_ms):
            self.attempt.ask_for_star(t_ms - self._shown_ms)
            self._after_a_move(t_ms)

    def guess(self, t_ms: float, guess: Guess) -> None:
        if self.phase is Phase.GUESSING:
            self.puzzles[-1].guess = guess
            self._give_verdict(t_ms)

    def skip(self, t_ms: float) -> None:
        if self.phase is Phase.GUESSING:
            self._give_verdict(t_ms)
        elif self.phase is Phase.VERDICT:
            self._go_on(t_ms)

    def pause(self, t_ms: float) -> None:
        if self.phase is Phase.PLAYING:
            self.attempt.puzzle.void = True
            self.puzzles.append(self.attempt.puzzle)
            self._limit_pauses()
        if self.phase in (Phase.LOOKING, Phase.PLAYING):
            self.pace_s = self._pace_before_s
        if self.phase not in (Phase.GUESSING, Phase.OVER):
            self.phase, self._due_ms = Phase.PAUSED, inf

    def void_latest(self, count: int) -> None:
        """Void the latest puzzles, which will be dealt again.

        If the partner changed pace in one of those puzzles, the change is undone.
        """
        for puzzle in self.puzzles[-count:]:
            puzzle.void = True
        changes = [each for each in self.puzzles if each.theme == "change" and not each.void]
        has_changed_back = len(changes) % 2 == 0
        self.pace_s = self._usual_s if has_changed_back else changes[-1].pace_s
        self._pace_before_s = self.pace_s
        self._rate_afresh()
        self._limit_pauses()

    def resume(self, t_ms: float) -> None:
        if self.phase is Phase.PAUSED and self.done == len(self.slots):
            self.phase = Phase.OVER
        elif self.phase is Phase.PAUSED:
            self._show_pace(t_ms, REMINDER_GAPS)

    def _rate_afresh(self) -> None:
        self._rater = deepcopy(self._rater_before)
        rate(self._rater, self.puzzles)
        self.rating = self._rater.rating

    def _limit_pauses(self) -> None:
        """Stop rating a run with more than `FREE_PAUSES` paused puzzles.

        Points gained so far are taken back. A loss stands, or pausing would undo a bad run.
        """
        past = _past_the_free_pauses(self.puzzles)
        if past is None:
            return
        self.leave_unrated()
        gained = self.rating.value >= self.rating_before.value
        unrated = self.puzzles if gained else past
        for puzzle in unrated:
            puzzle.rated = False
        self._rate_afresh()

    def _still_playing(self, t_ms: float) -> bool:
        if self.phase is Phase.PLAYING:
            self.wake(t_ms)
        return self.phase is Phase.PLAYING

    def _show_pace(self, t_ms: float, gaps: Sequence[int]) -> None:
        first = stream(self.seed, "shown", len(self.puzzles)).randint(1, 60)
        self.to_show = list(accumulate([first, *gaps]))
        self.shown_top: int | None = None
        self.phase, self._due_ms = Phase.SHOWING, t_ms + LOOK_MS

    def _show_next(self, t_ms: float) -> None:
        top = self.shown_top = self.to_show.pop(0)
        wait_ms: float = LOOK_MS
        if self.to_show:
            wait_ms = MOTOR_MS + counted_ms(self.to_show[0] - top, self.pace_s)
        self._due_ms = t_ms + wait_ms

    def _go_on(self, t_ms: float) -> None:
        """Deal the next puzzle, or end the run if there is none."""
        if self.done == len(self.slots):
            self.phase, self._due_ms = Phase.OVER, inf
            return
        slot = self.slots[self.done]
        rng = stream(self.seed, "puzzle", len(self.puzzles))
        self._pace_before_s = self.pace_s
        if slot.situation.theme == "change":
            other_s = self._usual_s * rng.choice((CHANGE, 1 / CHANGE))
            self.pace_s = other_s if self.pace_s == self._usual_s else self._usual_s
        difficulty = self.rating.next_difficulty(rng.uniform(-SPREAD, SPREAD))
        puzzle = deal(slot.situation, difficulty, self.pace_s, rng)
        puzzle.rated = slot.rated
        if slot.returning:
            puzzle.returning = slot.situation
        self.attempt = Attempt(puzzle)
        self._shown_ms = t_ms
        self.phase, self._due_ms = Phase.LOOKING, t_ms + LOOK_MS

    def _after_a_move(self, t_ms: float, *, may_ask: bool = False) -> None:
        """If the puzzle is over, rate it, and then ask for a guess or give the verdict."""
        if not self.attempt.over:
            return
        puzzle = self.attempt.puzzle
        self.puzzles.append(puzzle)
        rate(self._rater, [puzzle])
        self.rating = self._rater.rating
        its_turn = (self.done + self.seed) % GUESS_EVERY == 0 and puzzle.theme != "change"
        if may_ask and its_turn and result_of(puzzle).graded:
            self.phase, self._due_ms = Phase.GUESSING, inf
            self._asked_ms = t_ms
        else:
            self._give_verdict(t_ms)

    def _give_verdict(self, t_ms: float) -> None:
        self._idle_ms = t_ms - self.played_ms(t_ms)
        puzzle = self.puzzles[-1]
        brief = result_of(puzzle).solved and puzzle.theme != "change" and not puzzle.guess
        self.phase, self._due_ms = Phase.VERDICT, t_ms + (SOLVED_MS if brief else TO_READ_MS)


def _past_the_free_pauses(puzzles: Sequence[Puzzle]) -> Sequence[Puzzle] | None:
    """Return the puzzles from the first pause over the limit onward, or None if within it."""
    voids = [at for at, puzzle in enumerate(puzzles) if puzzle.void]
    return puzzles[voids[FREE_PAUSES] :] if len(voids) > FREE_PAUSES else None


def paused_too_often(puzzles: Sequence[Puzzle]) -> bool:
    """Return whether pauses stopped a run from being rated. Older sessions had no such limit."""
    past = _past_the_free_pauses(puzzles)
    return past is not None and not any(puzzle.rated for puzzle in past)


def rate(rater: Rater, puzzles: Sequence[Puzzle]) -> None:
    for puzzle in puzzles:
        if not puzzle.rated:
            continue
        result = result_of(puzzle)
        if result.outcome != "void":
            rater.add(puzzle.difficulty, result.solved)
