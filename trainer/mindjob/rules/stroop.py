"""The classic Stroop test: name the ink, whether the word agrees, says nothing, or disagrees."""

from typing import Annotated, Literal, get_args

from msgspec import Meta
from msgspec.structs import asdict

from trainer.mindjob.rules.colors import Color
from trainer.mindjob.rules.settings import CardSettings
from trainer.mindjob.rules.trials import Trial

Condition = Literal["congruent", "neutral", "incongruent"]
CONDITIONS: tuple[Condition, ...] = get_args(Condition)
INKS: dict[str, tuple[Color, ...]] = {
    "standard": ("red", "yellow", "green", "blue"),
    "colorblind": ("red", "yellow", "blue", "white"),
}
BLOCK = 12
"""The number of cards in which each ink comes once in each condition."""
STANDARD_CARDS = 96
NEUTRAL = "XXXXX"
DEADLINE_MS = 4000
"""The deadline is long because it cuts off slow answers, most of which are on incongruent cards."""
PEOPLE_AT_FIRST_MS, PEOPLE_LATER_MS = 86, 63
"""The mean Stroop effect of 107 people who answered by key, in their first and second sittings.

It is computed from all their right answers, in the data of Hedge, Powell and Sumner (2018).
"""


class StroopSettings(CardSettings, frozen=True):
    cards: Annotated[int, Meta(ge=1, le=1_000_000)] = STANDARD_CARDS
    answer: Literal["keys", "voice"] = "keys"


class StroopTrial(Trial, frozen=True, kw_only=True):
    """A trial of the Stroop test, with its condition."""

    condition: Condition


def with_condition(trial: Trial) -> StroopTrial:
    named: dict[str | None, Condition] = {trial.ink: "congruent", None: "neutral"}
    return StroopTrial(**asdict(trial), condition=named.get(trial.word_color, "incongruent"))
