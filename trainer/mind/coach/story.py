"""A whole game of The Mind in a few sentences."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from trainer.mind.coach.judgment import Judgment
from trainer.mind.rules.cards import label
from trainer.ui.words import count_of


def story(game: Sequence[Judgment]) -> list[str]:
    return [sentence for tell in (_brink, _clean_run, _grades, _finest) if (sentence := tell(game))]


def _brink(game: Sequence[Judgment]) -> str:
    levels = [judgment.level for judgment in game]
    brink = next(
        (level for level in levels if level.lives_lost and level.lives - level.lives_lost == 1),
        None,
    )
    after = sum(level.cleared for level in levels if brink and level.level > brink.level)
    if brink is None or not after:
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
    good = [
        (card.held.gap, judgment.level.level, card.card)
        for judgment in game
        for card in judgment.cards
        if card.held
        and card.grade == "on time"
        and all(b.played.card != card.card for b in judgment.blames)
    ]
    gap, level, card = max(good, default=(0, 0, 0))
    return (
        f"Your finest: {label(card)} on level {level}, on time across a gap of {gap}."
        if gap >= 10
        else ""
    )
