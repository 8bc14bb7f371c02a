"""When a throwing star is due, as the player is taught it, and when a teammate wants one."""

from trainer.mind.rules.cards import RED
from trainer.mind.rules.settings import MAX_STARS
from trainer.mind.rules.view import View

DUE_GAP, DUE_CARDS = 20, 4
"""A star is due at a gap of `DUE_GAP` or more, if the others hold `DUE_CARDS` cards or more."""
CALM, CROWDED = 1.0, 2.5
"""A star is wrong up to a crowding of `CALM`, and due from `CROWDED`. No puzzle is between."""
SHORTEST_GAP = 8
"""A shorter wait is easy to feel, and not worth a star."""
PROPOSE_AT = 4.0
STEADY = 0.15
"""Beyond this noise, the price of a star falls with the square of the noise."""
CHEAPEST = 0.35
AGREE_SHARE = 0.45
"""Agreeing takes only this share of the danger that proposing does."""


def crowding(others: float, gap: float, beyond: int) -> float:
    """About how many cards of other seats lie within one gap's length of a card.

    `beyond` numbers lie above it. Errors in waiting grow with the gap, so this is in proportion to
    the chance of a mistake.
    """
    return others * gap / (beyond + gap / 2 + 1) if gap >= SHORTEST_GAP else 0.0


def star_is_due(card: int, gap: int, others: int) -> bool:
    """Whether the holder of this white card should plainly ask for one."""
    crowded = card > 0 and crowding(others, gap, 100 - card) >= CROWDED
    return crowded and gap >= DUE_GAP and others >= DUE_CARDS


def danger(view: View, pile: int, card: int, gap: float) -> float:
    """The `crowding` around a card, as far as its holder can tell from their view."""
    end = -1 if pile == RED else view.settings.deck[-1]
    return crowding(view.others_hold / len(view.settings.piles), gap, end - card)


def price(view: View, noise: float) -> float:
    """The danger at which a star is worth proposing, at a table of this noise.

    It is lower when stars are spare, lives are short, or somebody is unsteady.
    """
    usual = PROPOSE_AT * max(CHEAPEST, (STEADY / max(noise, STEADY)) ** 2)
    levels_left = view.settings.final_level - view.number + 1
    if view.stars >= levels_left:
        return usual * 0.5
    spare = 0.6 if view.stars == MAX_STARS else 0.8 if view.stars > 1 else 1.0
    return usual * spare * (0.6 if view.lives == 1 else 1.0)
