"""When a teammate wants a throwing star."""

from trainer.games.mind.cards import RED
from trainer.games.mind.settings import MAX_STARS
from trainer.games.mind.view import View

SHORTEST_GAP = 8
"""A shorter wait is easy to feel, and not worth a star."""
PROPOSE_AT = 4.0
AGREE_SHARE = 0.45
"""Agreeing takes only this share of the danger that proposing does."""


def danger(view: View, pile: int, card: int, gap: float) -> float:
    """About how many cards of other seats lie within one gap's length of this one.

    Errors in waiting grow with the gap, so that is in proportion to the chance of a mistake.
    """
    others = view.others_hold / len(view.settings.piles)
    end = -1 if pile == RED else view.settings.deck[-1]
    return others * gap / (end - card + gap / 2 + 1) if gap >= SHORTEST_GAP else 0.0


def price(view: View) -> float:
    """The danger at which a star is worth proposing: lower when stars are spare or lives short."""
    levels_left = view.settings.final_level - view.number + 1
    if view.stars >= levels_left:
        return PROPOSE_AT * 0.5
    spare = 0.6 if view.stars == MAX_STARS else 0.8 if view.stars > 1 else 1.0
    return PROPOSE_AT * spare * (0.6 if view.lives == 1 else 1.0)
