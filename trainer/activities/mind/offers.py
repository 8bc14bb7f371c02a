"""What The Mind has to offer for a day's plan."""

from collections.abc import Iterator
from datetime import date
from statistics import median_low
from typing import cast

from trainer.activities.mind.form import Form
from trainer.activities.mind.game.figures import MindFigures, MindRun
from trainer.activities.mind.puzzles.figures import PuzzleFigures, level_reached
from trainer.games.mind.settings import BEGINNERS_SUPPLIES, Settings
from trainer.progress.history import History
from trainer.progress.plan import Length, Offer, last_day
from trainer.storage.store import Store

PUZZLE_MINUTES, LEVEL_MINUTES = 0.13, 0.8
IN_A_RUN = 4
"""So many mistakes come back within a run of puzzles."""
STILL_LEARNING = 4
"""Whoever is at this level or below is given the beginner's table, unless they rate far higher."""


def mind_offers(history: History, store: Store, day: date) -> Iterator[Offer]:
    games = cast(MindFigures, history.figures["mind"])
    puzzles = cast(PuzzleFigures, history.figures["puzzles"])
    rating = puzzles.rating
    why = "They rate your timing, and show from day to day whether it gains."
    if rating and not rating.provisional:
        why = f"Your daily measure of timing. You stand at {rating.value}."
    last = last_day(puzzles.runs, lambda run: not run.practice)
    yield Offer("Rated puzzles", why, _puzzles((24, 12)), last, measure=True)
    yield from _remedies(games, puzzles, store, day)
    yield from _games(games, puzzles)
    noisy = games.fit is not None and games.fit.settled and games.fit.noise.low > 0.25
    why = (
        "Your waits vary a lot for one gap."
        if noisy
        else "Gaps of up to 30, with nothing else to mind."
    )
    rounds = [Length(2, ("tempo", "--rounds", "14")), Length(1.4, ("tempo", "--rounds", "10"))]
    yield Offer(
        "Tempo", why, rounds, last_day(history.figures["tempo"].runs), 1.2 if noisy else 0.7
    )


def _puzzles(counts: tuple[int, ...], *flags: str) -> list[Length]:
    return [Length(PUZZLE_MINUTES * n, ("puzzles", *flags, "--count", str(n))) for n in counts]


def _remedies(
    games: MindFigures, puzzles: PuzzleFigures, store: Store, day: date
) -> Iterator[Offer]:
    def last(practice: str) -> date | None:
        return last_day(puzzles.runs, lambda run: run.practice == practice)

    if (waiting := len(Form.of(store).returns.due(day))) > IN_A_RUN + 1:
        why = f"{waiting} kinds of mistake are due, more than one run brings back."
        count = min(waiting - IN_A_RUN, 8)
        yield Offer("Due mistakes", why, _puzzles((count,), "--mistakes"), last("mistakes"), 2)
    if not games.findings:
        return
    found = games.findings[0]
    theme, why = found.theme, f"{found.sentence} {found.cure}"
    yield Offer("A weak theme", why, _puzzles((10, 6), "--theme", theme), last("theme"), 2.5)


def _games(games: MindFigures, puzzles: PuzzleFigures) -> Iterator[Offer]:
    played = [run for run in games.runs if run.completed and run.conditions.mode == "base"]
    top = Settings(
        players=min(max(played[-1].conditions.players, 2), 4) if played else 2
    ).final_level
    rating = puzzles.rating
    within_reach = round(level_reached(rating.value)) + 1 if rating else top
    first = max(min(_edge(played, puzzles), within_reach, top - 1), 1)
    levels = ("mind", "--level", str(first), "--last-level", str(first + 1), "--lives", "2")
    why = (
        "The real game, where it begins."
        if first == 1
        else "The real game, at the edge of what you have cleared."
    )
    name, last = f"Levels {first} and {first + 1}", last_day(played, lambda run: run.few_levels)
    yield Offer(name, why, [Length(2 * LEVEL_MINUTES, levels)], last, 2)
    whole, last = ("mind", "--level", "1"), last_day(played, lambda run: not run.few_levels)
    if first <= STILL_LEARNING and (rating is None or within_reach <= 2 * STILL_LEARNING):
        lives, stars = map(str, BEGINNERS_SUPPLIES)
        whole_game = Length(7 * LEVEL_MINUTES, (*whole, "--lives", lives, "--stars", stars))
        yield Offer("Beginner's table", "A whole game, with lives to spare.", [whole_game], last)
    else:
        whole_game = Length(min(max(first + 1, within_reach - 1), top) * LEVEL_MINUTES, whole)
        yield Offer("A whole game", "It is where the ranks are won.", [whole_game], last, 1.5)


def _edge(played: list[MindRun], puzzles: PuzzleFigures) -> int:
    """One up after both levels were cleared, and one down after the first was lost."""
    if played and (latest := played[-1]).few_levels:
        return latest.first_level + (1 if latest.all_cleared else 0 if latest.level_cleared else -1)
    if played:
        return median_low(run.level_cleared for run in played[-3:] if not run.few_levels)
    rating = puzzles.rating
    return round(level_reached(rating.value)) - 2 if rating and not rating.provisional else 1
