"""The saved form of a puzzle, and the result that is computed from its events."""

from math import exp, log
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from trainer.mind.rules import events as e
from trainer.mind.rules.cards import WHITE
from trainer.mind.rules.record import LevelRecord
from trainer.mind.rules.settings import PACES, PACES_ON_OFFER, fixed_pace, with_fixed_pace
from trainer.mind.rules.timing import DEFAULT_PACE_S, MOTOR_MS, Pace, counted_ms
from trainer.mind.rules.waits import PileClock
from trainer.seats import PLAYER
from trainer.setting import Between, Flag, OneOf, Row, Setting

Theme = Literal["short", "long", "opening", "after", "run", "hold", "change", "star"]
THEMES: tuple[Theme, ...] = get_args(Theme)
Outcome = Literal["solved", "early", "late", "star missed", "star wasted", "void"]
Guess = Literal["early", "late"]
Difficulty = Annotated[int, Meta(ge=0, le=3000)]
PARTNER = 1
RATED_PACES_S = (0.27, 0.45)
"""The paces that a run is drawn from, and that the rating was measured on."""
UNFELT = 0.05
"""A player cannot feel the direction of an error this small."""


class Situation(Struct, frozen=True):
    """The kind of a puzzle, before its cards are dealt."""

    theme: Theme
    gap: Annotated[int, Meta(ge=1, le=100)] | None = None
    """The gap of the graded card, once any lower cards are down. None leaves it to the deal."""
    star_due: bool = False


def _about_pace(settings: "PuzzleSettings", pace_s: float | None) -> str:
    if pace_s is None:
        return "Drawn anew for each run."
    return "" if with_fixed_pace(settings, pace_s).at_a_rated_pace else "Unrated."


_COUNT = Setting(
    flag=Flag("--count", Between(1, 500), "N", "Puzzles. Default: {default}."),
    row=Row("Puzzles", (12, 24, 48)),
    condition=None,  # Each length has a best of its own within the group.
)
_THEME = Setting(
    flag=Flag(
        "--theme",
        OneOf("theme", THEMES),
        "NAME",
        "Practice one, unrated: short, long, opening, after, run, hold, change or star.",
    ),
    condition=None,  # A run of one theme is practice, which has a group of its own.
)
_PACE = Setting(
    flag=Flag(
        "--pace",
        PACES,
        "SECONDS",
        "Fix the table's pace, in seconds a number. Only 0.27 to 0.45 is rated.",
        has_default=False,
    ),
    row=Row(
        "Pace",
        PACES_ON_OFFER,
        words=lambda pace_s: f"{pace_s:g} s a number" if pace_s else "about 0.35 s a number",
        about=_about_pace,
    ),
    condition=None,  # A run at an odd pace is not rated, and sets no record.
    read=fixed_pace,
    write=with_fixed_pace,
)


class PuzzleSettings(Struct, frozen=True):
    """What is chosen for a run of puzzles. `replay`, if given, is all that the run holds."""

    count: Annotated[int, Meta(ge=1, le=1000), _COUNT] = 24
    theme: Annotated[Theme | None, _THEME] = None
    pace_s: Annotated[Pace, _PACE] = DEFAULT_PACE_S
    pace_fixed: bool = False
    replay: tuple[Situation, ...] = ()

    @property
    def at_a_rated_pace(self) -> bool:
        return RATED_PACES_S[0] <= self.pace_s <= RATED_PACES_S[1]


class Puzzle(Struct, kw_only=True):
    """A position for two that tests one wait of the player's, or their call for a star.

    Once it is played, its events are in `position`.
    """

    theme: Theme
    difficulty: Difficulty
    window: Annotated[float, Meta(gt=0, le=5)]
    """Half the width of the safe window: the largest allowed log error of the counted wait."""
    most_late_ms: Annotated[int, Meta(gt=0, le=600_000)] | None = None
    """The window closes at most this long after the right moment. Older puzzles had no limit."""
    pace_s: Pace
    card: Annotated[int, Meta(ge=1, le=100)]
    """The player's card whose wait is graded."""
    ahead: tuple[Annotated[int, Meta(ge=1, le=100)], ...] = ()
    """The cards, in either hand, that must be played before `card`."""
    star_due: bool = False
    rated: bool = True
    returning: Situation | None = None
    """The earlier mistake that this puzzle repeats, or None."""
    void: bool = False
    guess: Guess | None = None
    """What the player replied if they were asked whether they had been early or late."""
    position: LevelRecord

    def wait_ms(self, gap: int, stretch: float = 0) -> float:
        """Return the right wait for a gap, which is the motor delay plus the counted time.

        The counted time is multiplied by `exp(stretch)`.
        """
        return MOTOR_MS + counted_ms(gap, self.pace_s) * exp(stretch)

    def earliest_ms(self, gap: int) -> float:
        """Return the wait at which the safe window for a gap opens."""
        return self.wait_ms(gap, -self.window)

    def latest_ms(self, gap: int) -> float:
        """Return the wait at which the safe window for a gap closes."""
        latest_ms = self.wait_ms(gap, self.window)
        if self.most_late_ms is None:
            return latest_ms
        return min(latest_ms, self.wait_ms(gap) + self.most_late_ms)

    @property
    def situation(self) -> Situation:
        top_before_card = max(self.position.top, *self.ahead, 0)
        return Situation(self.theme, max(self.card - top_before_card, 1), self.star_due)


class Result(Struct, frozen=True):
    """How a puzzle ended, with the wait that decided it, the right wait and the safe window."""

    outcome: Outcome
    theme: Theme
    gap: int
    """The gap from the pile to the player's lowest card, when the puzzle was decided."""
    wait_ms: float
    due_ms: float
    earliest_ms: float
    latest_ms: float
    graded: bool
    """Whether the wait was for `Puzzle.card` with no card left ahead, and no star or pause."""

    @property
    def solved(self) -> bool:
        return self.outcome == "solved"

    @property
    def timed(self) -> bool:
        """Return whether the timing of a wait, and not a star, decided the puzzle."""
        return self.graded or self.outcome in ("early", "late")

    @property
    def failed(self) -> bool:
        return self.outcome not in ("solved", "void")

    @property
    def miss(self) -> float:
        """Return log(actual wait / right wait). For a late outcome, this is a lower bound."""
        return log(self.wait_ms / self.due_ms)


def result_of(puzzle: Puzzle) -> Result:
    """Compute a puzzle's result from its events. A mistake or a wasted star fails the puzzle."""
    clock = PileClock([len(hand) for hand in puzzle.position.hands], puzzle.position.top)
    t_ms = 0.0
    outcome: Outcome | None = None
    events = puzzle.position.events
    for event, then in zip(events, [*events[1:], None], strict=False):
        t_ms = event.t_ms
        if isinstance(event, e.StarThrown):
            outcome = "solved" if puzzle.star_due else "star wasted"
        elif isinstance(then, e.Mistake):
            if puzzle.star_due:
                outcome = "star missed"
            elif then.seat == PLAYER:
                outcome = "early"
            else:
                outcome = "late"
        elif isinstance(event, e.Played) and event.card == puzzle.card:
            outcome = "solved"
        if outcome:
            break
        clock.read(event)
    top, since_ms = clock.tops[WHITE], clock.since_ms[WHITE]
    gap = min((card - top for card in puzzle.position.hands[PLAYER] if card > top), default=1)
    ahead = [card for card in puzzle.ahead if card > top]
    earliest_ms, latest_ms = puzzle.earliest_ms(gap), puzzle.latest_ms(gap)
    if top + gap in ahead:  # a card of a run is safe until the partner's own is due
        above = min((card for card in puzzle.position.hands[PARTNER] if card > top), default=100)
        earliest_ms, latest_ms = 0.0, puzzle.wait_ms(max(above - top, 1))
    elif ahead:
        earliest_ms = max(earliest_ms, puzzle.wait_ms(ahead[0] - top))
    waited = outcome in ("solved", "early", "late") and not (puzzle.star_due or puzzle.void)
    return Result(
        "void" if puzzle.void or outcome is None else outcome,
        puzzle.theme,
        gap,
        max(t_ms - since_ms, 1),
        puzzle.wait_ms(gap),
        earliest_ms,
        latest_ms,
        graded=waited and not ahead,
    )
