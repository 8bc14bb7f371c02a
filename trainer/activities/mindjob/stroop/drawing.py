"""The Stroop test looks like a drill without a score, which would only hurry it."""

from msgspec.structs import replace

from trainer.activities.mindjob.answers import CardSet
from trainer.activities.mindjob.drill import drawing
from trainer.games.mindjob.drill import Drill
from trainer.ui.page import Page


def page(drill: Drill, card_set: CardSet, t_ms: float) -> Page:
    return replace(drawing.page(drill, card_set, t_ms), title="STROOP TEST", status="")
