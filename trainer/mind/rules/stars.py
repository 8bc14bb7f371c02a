"""When a throwing star is due, as the player is taught it, and when a teammate wants one."""

from trainer.mind.rules.cards import RED
from trainer.mind.rules.settings import MAX_STARS
from trainer.mind.rules.view import View

DUE_GAP, DUE_CARDS = 20, 4
"""A star is due at a gap of `DUE_GAP` or more, if the others hold `DUE_CARDS` cards or more."""
CALM, CROWDED = 1.0, 2.5
"""A star is wrong if `crowding` is at most `CALM`, and due if it is at least `CROWDED`.

No puzzle is dealt with a crowding between the two.
"""
SHORTEST_GAP = 8
"""A wait for a smaller gap is easy to time, and is never worth a star."""
PROPOSE_AT = 4.0
"""At a steady table, a teammate proposes a star when `danger` reaches this value."""
STEADY = 0.15
"""At a table with more noise than this, `price` falls with the square of the noise."""
CHEAPEST = 0.35
"""Noise can lower `price` to this share of `PROPOSE_AT`, and no further."""
AGREE_SHARE = 0.45
"""A teammate agrees to a star at this share of the danger at which it would propose one."""


def crowding(others: float, gap: float, beyond: int) -> float:
    """Estimate how many of the other seats' cards lie within `gap` numbers of a card.

    `others` is how many cards those seats hold, and `beyond` is how many numbers lie above the
    card. Timing errors grow with the gap, so the result is proportional to the chance of a mistake.
    It is 0 for a gap under `SHORTEST_GAP`.
    """
    return others * gap / (beyond + gap / 2 + 1) if gap >= SHORTEST_GAP else 0.0


def star_is_due(card: int, gap: int, others: int) -> bool:
    """Return whether a white card's holder should clearly ask for a star.

    `others` is the number of cards that the other seats hold.
    """
    crowded = card > 0 and crowding(others, gap, 100 - card) >= CROWDED
    return crowded and gap >= DUE_GAP and others >= DUE_CARDS


def danger(view: View, pile: int, card: int, gap: float) -> float:
    """Return the `crowding` around a card, using only what the card's holder can see."""
    end = -1 if pile == RED else view.settings.deck[-1]
    return crowding(view.others_hold / len(view.settings.piles), gap, end - card)


def price(view: View, noise: float) -> float:
    """Return the `danger` at which a star is worth proposing, at a table with this noise.

    The threshold is lower when the team has spare stars, one life left, or an unsteady player.
    """
    usual = PROPOSE_AT * max(CHEAPEST, (STEADY / max(noise, STEADY)) ** 2)
    levels_left = view.settings.final_level - view.number + 1
    if view.stars >= levels_left:
        return usual * 0.5
    threshold = usual
    if view.stars == MAX_STARS:
        threshold *= 0.6
    elif view.stars > 1:
        threshold *= 0.8
    if view.lives == 1:
        threshold *= 0.6
    return threshold
