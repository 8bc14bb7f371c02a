"""Deals the cards of a puzzle. The partner's hidden cards are placed to match the safe window."""

from itertools import accumulate
from math import exp
from random import Random

from trainer.mind.rules.puzzles.puzzle import Puzzle, Situation, Theme
from trainer.mind.rules.puzzles.rating import STAR_DIFFICULTY, window_of
from trainer.mind.rules.record import LevelRecord
from trainer.mind.rules.stars import CALM, CROWDED, DUE_CARDS, DUE_GAP, crowding

GAPS: dict[Theme, tuple[int, int]] = {
    "short": (3, 6),
    "long": (15, 18),
    "opening": (4, 11),
    "after": (5, 9),
    "run": (4, 8),
    "hold": (3, 5),
    "change": (5, 8),
    "star": (8, 11),
}
"""The shortest and the longest gap of the graded card, by theme."""
STAR_GAPS = (DUE_GAP, 34)
"""The shortest and the longest gap of a puzzle in which a star is due."""
SHORTEST, LONGEST = 3, 30
"""A gap that a `Situation` asks for is kept within these bounds."""
LONGEST_HOLD = 10
"""In a "hold" puzzle, the partner's lower card is at most this far above the pile."""
HIGHEST_CARD = 88
"""The graded card is no higher than this, which leaves room for the partner's cards above it."""
MOST_LATE_MS = 12_000
"""However low the rating, a window closes at most this long after the right moment."""


def deal(situation: Situation, difficulty: int, pace_s: float, rng: Random) -> Puzzle:
    """Deal the cards of a puzzle with this situation, difficulty and pace."""
    theme, star_due = situation.theme, situation.star_due
    window = window_of(difficulty)
    shortest, longest = STAR_GAPS if star_due else GAPS[theme]
    gap = rng.randint(shortest, longest)
    if situation.gap and not star_due:
        gap = max(SHORTEST, min(situation.gap + rng.randint(-1, 1), LONGEST))
    steps, gap = _steps_before(theme, gap, window, rng)
    partners_steps = 0 if theme == "run" else len(steps)
    reach = sum(steps) + gap
    top, spare = _place(situation, reach, partners_steps, rng)
    ahead = [top + distance for distance in accumulate(steps)]
    card = top + reach

    # The partner's next card is the one that would be due as the window closes.
    numbers_late = min(gap * (exp(window) - 1), MOST_LATE_MS / (1000 * pace_s))
    distance_above = 1 if star_due else max(round(numbers_late), 1)
    above = min(card + distance_above, 100 - spare)
    hidden = (above, *sorted(rng.sample(range(above + 1, 101), spare)))
    # The cards that come first are the player's own in a run, and otherwise the partner's.
    hands = [(*ahead, card), hidden] if theme == "run" else [(card,), (*ahead, *hidden)]
    return Puzzle(
        theme=theme,
        difficulty=STAR_DIFFICULTY if star_due else difficulty,
        window=window,
        most_late_ms=MOST_LATE_MS,
        pace_s=round(pace_s, 4),
        card=card,
        ahead=tuple(ahead),
        star_due=star_due,
        position=LevelRecord(level=1, lives=2, stars=1, hands=hands, events=[], top=top),
    )


def _steps_before(theme: Theme, gap: int, window: float, rng: Random) -> tuple[list[int], int]:
    """Return the gaps of the cards that are played first, and the gap of the graded card."""
    match theme:
        case "after":
            return [rng.randint(2, 3)], gap
        case "run":
            return [1] * rng.randint(2, 3), gap
        case "change":
            return rng.sample([3, 5], 2), gap
        case "hold":
            # The lower card falls a little before the window of the whole gap would open.
            share = exp(-1.4 * window)
            held = max(min(round(gap * share / (1 - share)), LONGEST_HOLD), 4)
            return [held], max(gap, min(round(held / share) - held, 9))
    return [], gap


def _place(situation: Situation, reach: int, ahead: int, rng: Random) -> tuple[int, int]:
    """Draw the pile's top, and how many spare cards the partner holds.

    They are drawn until the crowding makes a star plainly due or plainly not, as the situation
    asks. `reach` is from the top to the graded card, and the partner plays `ahead` cards first.
    """
    lowest, highest = 1, HIGHEST_CARD - reach
    if situation.theme == "opening":
        lowest, highest = 0, 0
    least, most = 0, 3
    if situation.star_due:
        least, most = DUE_CARDS - 1, DUE_CARDS + 1
    elif reach >= DUE_GAP:
        most = max(DUE_CARDS - 2 - ahead, 0)
    elif situation.theme == "star":  # The partner holds enough cards to make a star tempting.
        least = DUE_CARDS - 1
    for _ in range(200):
        top, spare = rng.randint(lowest, highest), rng.randint(least, most)
        crowd = crowding(ahead + 1 + spare, reach, 100 - top - reach)
        suits = crowd >= CROWDED if situation.star_due else crowd <= CALM
        if suits:
            return top, spare
    return (highest, most) if situation.star_due else (lowest, least)
