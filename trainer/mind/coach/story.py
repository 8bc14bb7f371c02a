"""A whole game of The Mind in a few sentences."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from trainer.mind.coach.judgment import Judgment
from trainer.mind.rules.cards import label
from trainer.ui.words import count_of


def story(game: Sequence[Judgment]) -> list[str]:
    sentences = (_brink(game), _clean_run(game), _grades(game), _finest(game))
    return [sentence for sentence in sentences if sentence]


def _brink(game: Sequence[Judgment]) -> str:
    """Return a sentence on the levels cleared after falling to one life, or ""."""
    levels = [judgment.level for judgment in game]
    brinks = [level for level in levels if level.lives_lost and level.lives - level.lives_lost == 1]
    if not brinks:
        return ""
    brink = brinks[0]
    after = sum(level.cleared for level in levels if level.level > brink.level)
    if not after:
        return ""
    return f"Down to one life on level {brink.level}, you cleared {count_of(after, 'more level')}."


def _clean_run(game: Sequence[Judgment]) -> str:
    levels = (judgment.level for judgment in game)
    runs = groupby(levels, key=lambda level: level.cleared and not level.lives_lost)
    best = max((list(run) for clean, run in runs if clean), key=len, default=[])
    return f"Levels {best[0].level} to {best[-1].level} cost no life." if len(best) > 1 else ""


def _grades(game: Sequence[Judgment]) -> str:
    grades = Counter(card.grade for judgment in game for card in judgment.cards)
    on_time, early, late = (grades[name] for name in ("on time", "early", "late"))
    if not on_time + early + late:
        return ""
    return f"Your waits: {on_time} on time, {early} early and {late} late."


def _finest(game: Sequence[Judgment]) -> str:
    """Return a sentence on the longest gap that the player timed well, or "" if it is under ten."""
    well_timed = []
    for judgment in game:
        played_too_soon = {blame.played.card for blame in judgment.blames}
        for graded in judgment.cards:
            if graded.held and graded.grade == "on time" and graded.card not in played_too_soon:
                well_timed.append((graded.held.gap, judgment.level.level, graded.card))
    gap, level, card = max(well_timed, default=(0, 0, 0))
    if gap < 10:
        return ""
    return f"Your finest: {label(card)} on level {level}, on time across a gap of {gap}."
