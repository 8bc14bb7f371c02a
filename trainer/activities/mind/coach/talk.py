"""What a teammate says between levels, when talk is allowed. Each line is true of the level."""

from itertools import pairwise
from math import exp
from random import Random

from trainer.games.mind.belief import Belief
from trainer.games.mind.cards import label, pile_of
from trainer.games.mind.events import Mistake, Played, Revealed, StarThrown
from trainer.games.mind.record import LevelRecord
from trainer.seats import PLAYER, named, whose

NOTICEABLE = 1.18
CLOSE = 3


def remark(level: LevelRecord, beliefs_after: list[Belief], rng: Random) -> tuple[int, str]:
    """A seat, and what it says about the most striking thing that happened."""
    anyone = rng.randrange(1, len(level.hands))
    lines = (
        _about_mistakes(level)
        or _about_face_down(level, anyone)
        or _about_pace(level, beliefs_after) + _about_close_calls(level) + _about_stars(level)
        or [(anyone, line) for line in ("Not one card out of place.", "Clean. Same again?")]
    )
    return rng.choice(lines)


def _about_mistakes(level: LevelRecord) -> list[tuple[int, str]]:
    lines = []
    for event in level.events:
        if isinstance(event, Mistake):
            skipped = event.discards[0]
            card, held = label(event.card), label(skipped.card)
            if skipped.seat != PLAYER:
                line = f"I was still sitting on my {held} when {named(event.seat)} played {card}."
                lines.append((skipped.seat, line))
            if event.seat != PLAYER:
                line = f"My {card} jumped {whose(skipped.seat)} {held}. It felt like time to me."
                lines.append((event.seat, line))
    return lines


def _about_face_down(level: LevelRecord, speaker: int) -> list[tuple[int, str]]:
    return [
        (speaker, f"So {label(earlier)} went down before {label(later)}. I had no idea.")
        for event in level.events
        if isinstance(event, Revealed)
        for earlier, later in pairwise(event.cards)
        if earlier > later
    ]


def _about_pace(level: LevelRecord, after: list[Belief]) -> list[tuple[int, str]]:
    lines = []
    for seat in range(1, len(level.beliefs)):
        change = exp(after[seat].log_pace - level.beliefs[seat].log_pace)
        if change > NOTICEABLE:
            lines.append((seat, "This table is slower than I thought. I'll hold back."))
        elif change < 1 / NOTICEABLE:
            lines.append((seat, "This table is quicker than I thought. I'll keep up."))
    return lines


def _about_close_calls(level: LevelRecord) -> list[tuple[int, str]]:
    plays = [event for event in level.events if isinstance(event, Played)]
    lines = []
    for first, then in pairwise(plays):
        close = pile_of(first.card) == pile_of(then.card) and then.card - first.card <= CLOSE
        if close and first.seat != then.seat:
            early, late = label(first.card), label(then.card)
            if then.seat != PLAYER:
                lines.append(
                    (then.seat, f"Phew. I had {late} right behind {whose(first.seat)} {early}.")
                )
            else:
                lines.append((first.seat, f"My {early}, then your {late}. Thanks for waiting!"))
    return lines


def _about_stars(level: LevelRecord) -> list[tuple[int, str]]:
    return [
        (discard.seat, f"Glad of that star. It took my {label(discard.card)} off my hands.")
        for event in level.events
        if isinstance(event, StarThrown)
        for discard in event.discards
        if discard.seat != PLAYER
    ]
