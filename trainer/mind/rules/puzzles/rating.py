"""The puzzle rating. It is on Elo's scale: 400 points above a puzzle, the odds are ten to one.

A window that is e times as narrow is 400 points harder. For a normal or a heavy-tailed wait, that
is just about the step which changes the odds of hitting it tenfold.

The rating is the one that makes the rated results so far most likely, with older ones counting
for less. Unlike Elo's, it does not creep for weeks away from where it began.

After a long time away, all that is kept of the old results is the rating itself, as a weak prior.
"""

from math import exp, log, sqrt
from typing import Annotated

from msgspec import Meta, Struct

SLOPE = log(10) / 400
START, START_SD = 1100, 400
"""The mean and the standard deviation of the prior for a new player's rating."""
LOWEST, HIGHEST = 100, 3000
FLATTER = 1.15
"""Widens a rating's interval, since lapses and habits make the odds flatter than `SLOPE`."""
HALF_LIFE = 150
"""A result counts half as much after this many more rated puzzles."""
PROVISIONAL_FOR = 60
"""A new player's rating is provisional for this many puzzles."""
AWAY_DAYS = 90
"""This many days without a rated puzzle count as a long time away."""
AWAY_SD = 150
"""After a long time away, the old rating has a standard deviation of at least this many points."""
RETURNING_FOR = 40
"""After a long time away, the rating is provisional for this many puzzles."""
GENTLER_BY = 200
"""The first puzzle after a long time away is easier by this many points."""
EASIER_BY = 190
"""A puzzle this far below a player's rating is solved three times in four."""
WIDER_BELOW = 900
"""Below this difficulty a window widens faster, since players with such a rating have lapses."""
WIDER_BY = 0.7
"""Below `WIDER_BELOW`, each point of difficulty counts as `1 + WIDER_BY` points."""
FIRST_STEPS = 15
"""After a bad start, difficulty falls by at most this much a puzzle, to keep windows sensible."""
GUESSWORK_FOR = 12
"""For this many puzzles a rating leaps with each result, and is not shown in play."""
EASIEST, HARDEST = 600, 2100
STAR_DIFFICULTY = 700
"""The difficulty of every puzzle in which a star is due, since no window decides it."""

_Points = Annotated[int, Meta(ge=-10_000, le=10_000)]


def window_of(difficulty: int) -> float:
    """Return half the width of the safe window, as a log error, for a puzzle of this difficulty."""
    extra_points = WIDER_BY * max(WIDER_BELOW - difficulty, 0)
    return round(exp((700 - difficulty + extra_points) / 400), 4)


class Rating(Struct, frozen=True):
    """A player's puzzle rating, its 95% interval, and how many rated puzzles they have played."""

    value: _Points = START
    low: _Points = START - 2 * START_SD
    high: _Points = START + 2 * START_SD
    puzzles: Annotated[int, Meta(ge=0)] = 0
    returning: Annotated[int, Meta(ge=0, le=1000)] = 0
    """The number of puzzles for which the rating stays provisional after a long time away."""

    @property
    def settles_in(self) -> int:
        """Return how many more rated puzzles the rating stays provisional for."""
        return max(PROVISIONAL_FOR - self.puzzles, self.returning)

    @property
    def provisional(self) -> bool:
        return self.settles_in > 0

    @property
    def dated(self) -> bool:
        """Return whether the player has had a long time away and no rated puzzle since."""
        return self.returning == RETURNING_FOR

    def __str__(self) -> str:
        return f"{self.value}{'?' if self.provisional else ''}"

    def next_difficulty(self, shift: float) -> int:
        """Return the next puzzle's difficulty. `shift` is a random offset, in rating points."""
        aim = max(self.value + shift, START - FIRST_STEPS * (self.puzzles + 1)) - EASIER_BY
        aim -= GENTLER_BY * self.returning / RETURNING_FOR
        return max(EASIEST, min(10 * round(aim / 10), HARDEST))


class Rater:
    """Works out a `Rating` from results, oldest first. Days are as `date.toordinal` gives them."""

    def __init__(self) -> None:
        self.rated_on: int | None = None
        """The day of the latest result."""
        self._today: int | None = None
        self._before_a_break: Rating | None = None
        self._puzzles = self._returning = 0
        self._weight = 1.0
        self._totals: dict[int, list[float]] = {}
        """By difficulty, three sums: of weights, of solved puzzles' weights, of squared weights."""

    def turn_to(self, day: int) -> None:
        """Set the current day, which applies to later results and to `rating`."""
        self._today = day
        away = self.rated_on is not None and day - self.rated_on >= AWAY_DAYS
        if away and self._returning < RETURNING_FOR:
            self._before_a_break = self.rating
            self._totals = {}
            self._weight = 1.0
            self._returning = RETURNING_FOR

    def add(self, difficulty: int, solved: bool) -> None:
        """Add a result. It weighs a little more than the last one, so that old results fade."""
        self._puzzles += 1
        self.rated_on = self._today
        self._returning = max(self._returning - 1, 0)
        self._weight *= 2 ** (1 / HALF_LIFE)
        totals = self._totals.setdefault(difficulty, [0.0, 0.0, 0.0])
        totals[0] += self._weight
        if solved:
            totals[1] += self._weight
        totals[2] += self._weight * self._weight
        if self._weight > 1e9:  # Rescale the sums long before they could overflow.
            self._totals = self._in_todays_weight()
            self._weight = 1.0

    @property
    def rating(self) -> Rating:
        """Return the maximum a posteriori rating, by Newton's method, with a sandwich variance."""
        old = self._before_a_break
        if old:
            start = old.value
            sd = max(AWAY_SD, (old.high - old.low) / (2 * 1.96 * FLATTER))
        else:
            start = START
            sd = START_SD * (1 + min(self._puzzles, PROVISIONAL_FOR) / PROVISIONAL_FOR)
        prior = 1 / sd**2
        totals = self._in_todays_weight()
        value = float(start)
        for _ in range(50):
            gradient = (start - value) * prior
            information = variance = prior
            for difficulty, (tried, solved, squares) in totals.items():
                chance = 1 / (1 + exp(SLOPE * (difficulty - value)))
                gradient += SLOPE * (solved - tried * chance)
                information += SLOPE**2 * chance * (1 - chance) * tried
                variance += SLOPE**2 * chance * (1 - chance) * squares
            step = max(-200, min(gradient / information, 200))
            value += step
            if abs(step) < 0.05:
                break
        reach = 1.96 * FLATTER * sqrt(variance) / information
        middle, low, high = (
            round(max(LOWEST, min(value + by, HIGHEST))) for by in (0, -reach, reach)
        )
        return Rating(middle, low, high, self._puzzles, self._returning)

    def _in_todays_weight(self) -> dict[int, list[float]]:
        """Return `_totals`, scaled so that the latest result has a weight of 1."""
        now = self._weight
        return {
            difficulty: [tried / now, solved / now, squares / now**2]
            for difficulty, (tried, solved, squares) in self._totals.items()
        }
