"""A player's standing on a game's ladder, and the stages that they have cleared.

Both are computed from the saved games. The standing goes up and down, so that a player of any skill
meets about half of their goals. Clearing a stage leads to the next one, and one loss never undoes a
promotion.
"""

from collections import Counter
from collections.abc import Iterable
from datetime import date
from itertools import count

from msgspec import Struct

from trainer.progress.days import day_of
from trainer.progress.runs import Run

STAGES = 12
BOTTOM, TOP = 1.0, STAGES + 0.99
"""The lowest and the highest standing. The whole part of a standing is the stage on offer."""
STEP_UP, STEP_DOWN = 0.3, 0.45
"""The usual steps. Since some falls are softened, a player comes to meet about 54% of the goals."""
FIRST_STEP_FACTOR = 5
"""The step after the first game is this many times the usual one."""
PLACING_MISSES = 6
"""The steps shrink to their usual size over this many missed goals.

Misses are counted, and not games, so a strong player climbs in large steps until they lose.
"""
FAR = 2
"""A win this many stages below the standing does not raise it, nor a loss so far above lower it."""


def standing_after(standing: float, misses_before: int, played_at: float, met_goal: bool) -> float:
    """Return the standing after one more game, whose difficulty was that of stage `played_at`.

    `misses_before` is the number of goals that the player has missed on the ladder so far.
    """
    stages_above = int(played_at) - int(standing)
    placing_left = max(1 - misses_before / PLACING_MISSES, 0)
    factor = 1 + (FIRST_STEP_FACTOR - 1) * placing_left
    if met_goal and stages_above > -FAR:
        standing += factor * STEP_UP
    elif not met_goal and stages_above < FAR:
        standing -= factor * STEP_DOWN
    return round(min(max(standing, BOTTOM), TOP), 2)


def games_needed(stage: int) -> int:
    """Return how many games have to meet a stage's goal before the stage is cleared."""
    return 1 if stage == 1 else 2


def _stage_after(stage: int) -> float:
    """Return the lowest standing of a player who has just cleared this stage."""
    return float(min(stage + 1, STAGES))


class WayUp(Struct, frozen=True):
    """How many wins in a row lead to a higher stage, and which stage that is."""

    wins: int
    stage: int


class Move(Struct, frozen=True):
    """What one game did to the standing."""

    run: Run
    before: float
    after: float
    clears: bool
    """Whether the game cleared a higher stage than any game before it."""
    spared: bool
    """Whether the game was a first loss after a promotion, and would otherwise have undone it."""


class Ladder:
    """One player's standing and cleared stages in one game, at all table sizes together."""

    def __init__(self, runs: Iterable[Run]) -> None:
        self.standing = BOTTOM
        self.cleared = 0
        """The highest stage that is cleared, or 0. The stages below it count as cleared too."""
        self.cleared_on: dict[int, date] = {}
        """The day on which each stage was cleared. A stage that was skipped has no entry."""
        self.moves: list[Move] = []
        """The move of each game that counts on the ladder, oldest first."""
        self.misses = 0
        """How many of those games missed their goal."""
        self.forfeited: set[str] = set()
        """The ids of the games that were left while losing, and then replaced by another game."""
        self.left: Run | None = None
        """The latest game at a stage, if that game is unfinished."""
        self._goals_met: Counter[int] = Counter()
        self._newly_promoted = False
        """Whether the player has not lost since they last went up a stage."""

        games = sorted(filter(_is_for_the_ladder, runs), key=when_last_played)
        for run in games:
            if run.completed or run.met_goal:
                self._count(run)
            elif run.losing and run is not games[-1]:
                self.forfeited.add(run.id)
                self._count(run)
        if games and not games[-1].completed:
            self.left = games[-1]

    @property
    def offered(self) -> int:
        """The stage to play now."""
        return int(self.standing)

    @property
    def next_to_clear(self) -> int:
        """The stage above the highest that is cleared. Once all are cleared, it stays the last."""
        return min(self.cleared + 1, STAGES)

    @property
    def company_seed(self) -> int:
        """The seed that draws the next game's company. It changes only when a game has counted."""
        return len(self.moves)

    @property
    def games(self) -> list[Run]:
        """The games that count on the ladder, oldest first."""
        return [move.run for move in self.moves]

    def games_at(self, stage: int) -> list[Run]:
        return [run for run in self.games if run.stage == stage]

    def goals_to_clear(self, stage: int) -> int:
        """Return how many more games have to meet this stage's goal before it is cleared."""
        if stage <= self.cleared:
            return 0
        return games_needed(stage) - self._goals_met[stage]

    def way_up(self, stage: int) -> WayUp | None:
        """Return the wins at `stage` that lift the player above both it and the stage on offer.

        None means that no number of wins would: the stage is too easy, or there is none above.
        """
        standing, wins_to_clear = self.standing, self.goals_to_clear(stage)
        for wins in count(1):
            before = standing
            standing = standing_after(before, self.misses, stage, met_goal=True)
            if wins == wins_to_clear:
                standing = max(standing, _stage_after(stage))
            if int(standing) > max(stage, self.offered):
                return WayUp(wins, int(standing))
            if standing == before:
                break
        return None

    def after_games(self, games: int) -> "Ladder":
        """Return the ladder as it stood after this many of its games."""
        return Ladder(self.games[:games])

    def move_of(self, run: Run) -> Move | None:
        """Return what this game did to the standing, or None if it does not count on the ladder."""
        return next((move for move in self.moves if move.run.id == run.id), None)

    def _count(self, run: Run) -> None:
        assert run.stage is not None
        before = self.standing
        # A game of an earlier version is as hard as `standing_played_at`, whatever its stage.
        played_at = run.standing_played_at or run.stage
        self.standing = standing_after(before, self.misses, played_at, run.met_goal)
        spared = False
        if run.met_goal:
            self._goals_met[run.stage] += 1
        else:
            self.misses += 1
            spared = self._soften_the_fall(before)
        clears = run.stage > self.cleared and self.goals_to_clear(run.stage) == 0
        if clears:
            self.cleared = run.stage
            self.cleared_on[run.stage] = day_of(run.sittings[-1].at)
            self.standing = max(self.standing, run.standing_played_at or _stage_after(run.stage))
            self.standing = min(self.standing, TOP)
        if self.offered > int(before):
            self._newly_promoted = True
        self.moves.append(Move(run, before, self.standing, clears, spared))

    def _soften_the_fall(self, before: float) -> bool:
        """Limit the fall from `before` after a loss, and return whether that saved the stage.

        The first loss after a promotion stops at the foot of the stage. A loss straight after that
        stops near the top of the stage below, from where one win leads back.
        """
        foot = float(int(before))
        spared = self._newly_promoted and self.standing < foot
        if spared:
            self.standing = foot
        elif self.moves and self.moves[-1].spared:
            self.standing = max(self.standing, round(foot - STEP_UP, 2))
        if spared or self.standing < before:  # A try far above the standing costs nothing.
            self._newly_promoted = False
        return spared


def _is_for_the_ladder(run: Run) -> bool:
    """Return whether a run is a game at a stage that can move the standing.

    Practice cannot, and neither can a game that was opened and left at once.
    """
    if not run.stage:
        return False
    if run.completed:
        return run.counts
    return run.plausible and run.practice is None and (run.took_part or run.losing)


def when_last_played(run: Run) -> tuple[bool, float]:
    """Return a key that sorts games by their last sitting, with misdated games first."""
    return not run.misdated, run.sittings[-1].at.timestamp()
