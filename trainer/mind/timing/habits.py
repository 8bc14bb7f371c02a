"""The habits that a player is told of, on every screen.

There are two sources: the fit of their waits, and the themes of their puzzles. What one of them
finds is a finding only if the other does not say the opposite.
"""

from collections.abc import Sequence

from msgspec import Struct

from trainer.mind.how_to_play import STAR_RULE
from trainer.mind.rules.puzzles.puzzle import Theme
from trainer.mind.timing.fit import Fit, Habit
from trainer.mind.timing.themes import FEWEST_OF_A_THEME, Fault, ThemeFigures, weakest

THEME_AND_FAULT: dict[Habit, tuple[Theme, Fault]] = {
    "hurries": ("after", "early"),
    "drags": ("long", "late"),
    "rushes": ("long", "early"),
}
WORDS: dict[tuple[Theme, Fault], tuple[str, str]] = {
    ("short", "early"): ("You rush short gaps.", "Even a short gap takes its time."),
    ("short", "late"): ("You are late on short gaps.", "Have your finger ready."),
    ("long", "early"): ("You rush long gaps.", "Sit them out to their end."),
    ("long", "late"): ("You drag long gaps.", "Keep one pace all the way."),
    ("opening", "early"): ("You rush the opening card.", "Wait out its whole gap from 0."),
    ("opening", "late"): ("You are late on the opening card.", "Start your wait at Go."),
    ("after", "early"): ("You hurry after a teammate's card.", "Start afresh at each one."),
    ("after", "late"): ("You are late after a teammate.", "Start your wait as their card falls."),
    ("run", "early"): ("You hurry after your own run.", "Start afresh at its last card."),
    ("run", "late"): ("You are late after your own run.", "Start your wait at its last card."),
    ("hold", "early"): ("You hurry after holding back.", "Start afresh when a card falls."),
    ("hold", "late"): ("You are late after holding back.", "Start your wait as the card falls."),
    ("change", "early"): ("You are early at a new pace.", "Take it from your partner's cards."),
    ("change", "late"): ("You are late at a new pace.", "Take it from your partner's cards."),
    ("star", "early"): ("You rush when weighing a star.", "Without one, wait out the gap."),
    ("star", "late"): ("You are late when weighing a star.", "Keep waiting while you decide."),
    ("star", "stars"): ("You misjudge when a star is due.", STAR_RULE),
}
"""Each habit and its cure. A habit fits the 34 columns that the stats have for it."""


class Finding(Struct, frozen=True):
    """A habit that the figures show, and that none of them contradicts."""

    theme: Theme
    """The puzzles that practice it."""
    fault: Fault
    sentence: str
    cure: str


def findings(fit: Fit | None, themes: Sequence[ThemeFigures]) -> list[Finding]:
    """The weak theme first, if there is one, and then the habits of the fit."""
    fitted = [THEME_AND_FAULT[habit] for habit in fit.habits] if fit else []
    weak = weakest(themes) if themes else None
    claims = [(weak.theme, weak.fault), *fitted] if weak and weak.fault else fitted
    return [
        Finding(theme, fault, *WORDS[theme, fault])
        for theme, fault in dict.fromkeys(claims)
        if all(other == fault for its_theme, other in claims if its_theme == theme)
        and not any(_leans_against(figures, fault) for figures in themes if figures.theme == theme)
    ]


def _leans_against(figures: ThemeFigures, fault: Fault) -> bool:
    """Whether the typical wait that the stats show for a theme is not off the way that is said."""
    if fault == "stars" or figures.bias is None or figures.puzzles < FEWEST_OF_A_THEME:
        return False
    return round(100 * figures.bias) * (1 if fault == "late" else -1) <= 0
