"""The mistakes that a player of The Mind can make, and what the trainer says about each.

The coach's cures, the tips, the details and the plan's drills all read this table.
"""

from enum import Enum, auto
from typing import Literal

from msgspec import Struct

from trainer.mind.how_to_play import STAR_RULE
from trainer.mind.rules.puzzles.puzzle import Theme

Direction = Literal["early", "late"]


class MistakeKind(Enum):
    EARLY = auto()
    LATE = auto()
    EARLY_ON_A_SHORT_GAP = auto()
    LATE_ON_A_SHORT_GAP = auto()
    EARLY_ON_A_LONG_GAP = auto()
    LATE_ON_A_LONG_GAP = auto()
    EARLY_ON_THE_OPENING = auto()
    LATE_ON_THE_OPENING = auto()
    EARLY_AFTER_A_TEAMMATE = auto()
    LATE_AFTER_A_TEAMMATE = auto()
    EARLY_AFTER_A_RUN = auto()
    LATE_AFTER_A_RUN = auto()
    EARLY_AFTER_HOLDING_BACK = auto()
    LATE_AFTER_HOLDING_BACK = auto()
    EARLY_AT_A_NEW_PACE = auto()
    LATE_AT_A_NEW_PACE = auto()
    EARLY_WEIGHING_A_STAR = auto()
    LATE_WEIGHING_A_STAR = auto()
    MISJUDGED_STAR = auto()


class Advice(Struct, frozen=True):
    """What is said about one kind of mistake, and how it is practiced."""

    drill: Theme | None
    """The theme of the puzzles that practice it. It is None for a mistake in any kind of wait."""
    direction: Direction | None
    sentence: str
    """A sentence that states the mistake as a habit. It must fit 34 columns in the details."""
    cure: str


ADVICE = {
    MistakeKind.EARLY: Advice(None, "early", "You play early.", "Wait longer than feels right."),
    MistakeKind.LATE: Advice(None, "late", "You play late.", "Go when it first feels like time."),
    MistakeKind.EARLY_ON_A_SHORT_GAP: Advice(
        "short", "early", "You rush short gaps.", "Even a short gap takes its time."
    ),
    MistakeKind.LATE_ON_A_SHORT_GAP: Advice(
        "short", "late", "You are late on short gaps.", "Near the pile, have your finger ready."
    ),
    MistakeKind.EARLY_ON_A_LONG_GAP: Advice(
        "long", "early", "You rush long gaps.", "Sit out a long gap to its end."
    ),
    MistakeKind.LATE_ON_A_LONG_GAP: Advice(
        "long", "late", "You drag long gaps.", "Do not slow down in a long gap."
    ),
    MistakeKind.EARLY_ON_THE_OPENING: Advice(
        "opening", "early", "You rush the opening card.", "Wait out its whole gap from 0."
    ),
    MistakeKind.LATE_ON_THE_OPENING: Advice(
        "opening", "late", "You are late on the opening card.", "Start your wait at Go."
    ),
    MistakeKind.EARLY_AFTER_A_TEAMMATE: Advice(
        "after",
        "early",
        "You hurry after a teammate.",
        "After a teammate's card, start your wait afresh.",
    ),
    MistakeKind.LATE_AFTER_A_TEAMMATE: Advice(
        "after", "late", "You are late after a teammate.", "Start your wait as their card falls."
    ),
    MistakeKind.EARLY_AFTER_A_RUN: Advice(
        "run", "early", "You hurry after your own run.", "Start afresh at its last card."
    ),
    MistakeKind.LATE_AFTER_A_RUN: Advice(
        "run", "late", "You are late after your own run.", "Start your wait at its last card."
    ),
    MistakeKind.EARLY_AFTER_HOLDING_BACK: Advice(
        "hold", "early", "You hurry after holding back.", "Start afresh when a card falls."
    ),
    MistakeKind.LATE_AFTER_HOLDING_BACK: Advice(
        "hold", "late", "You are late after holding back.", "Start your wait as the card falls."
    ),
    MistakeKind.EARLY_AT_A_NEW_PACE: Advice(
        "change", "early", "You are early at a new pace.", "Take it from your partner's cards."
    ),
    MistakeKind.LATE_AT_A_NEW_PACE: Advice(
        "change", "late", "You are late at a new pace.", "Take it from your partner's cards."
    ),
    MistakeKind.EARLY_WEIGHING_A_STAR: Advice(
        "star", "early", "You rush when weighing a star.", "Without one, wait out the gap."
    ),
    MistakeKind.LATE_WEIGHING_A_STAR: Advice(
        "star", "late", "You are late when weighing a star.", "Keep waiting while you decide."
    ),
    MistakeKind.MISJUDGED_STAR: Advice("star", None, "You misjudge when a star is due.", STAR_RULE),
}


def mistake_in(theme: Theme | None, direction: Direction) -> MistakeKind:
    """Return the kind of mistake for a wait of this theme that was early or late."""
    for kind, advice in ADVICE.items():
        if advice.drill == theme and advice.direction == direction:
            return kind
    raise LookupError(f"no mistake is {direction} in the theme {theme}")
