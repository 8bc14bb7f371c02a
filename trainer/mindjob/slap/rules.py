"""How to play the slap drill, as chapters of a page each."""

from collections.abc import Iterable

from trainer.mindjob.answers import CardSet
from trainer.mindjob.how_to_play import mindjob_rules
from trainer.ui.layout import labeled, wrap
from trainer.ui.page import Chapter
from trainer.ui.text import BLANK

SLAP_IN_BRIEF = (
    "Another seat flips a card and calls it. Slap a wrong call, or a seat that runs out of time. "
    "Let a right call stand."
)
SLAP_POINTS = "A slap earns up to 110, letting stand 20. A miss costs 40, a false slap 120."


def slap_rules(card_set: CardSet, rules: Iterable[str]) -> list[Chapter]:
    colors, swears, *optional = mindjob_rules(card_set, rules, table=False)
    judging = [
        *wrap(SLAP_IN_BRIEF),
        BLANK,
        *labeled(
            "Points", SLAP_POINTS, "One call in three deserves a slap. No score ends below 0."
        ),
        *labeled(
            "Shouting",
            "Under a rule about pairs, the card underneath is shown above. If it is the same "
            "word of that rule, shout with x.",
        ),
        *labeled(
            "Pointing",
            "Under that rule some cards are yours. Say the word and, if it is the one to point "
            "on, press a seat's number. A shout or a point earns 60, a missed one costs 40, and "
            "a needless one 120.",
        ),
        *labeled(
            "Too soon",
            "A slap before the call is a false slap. Nobody is barred here, and no rule moves "
            "cards.",
        ),
        *labeled(
            "d′",
            "How well you tell mistakes from right calls, however keen you are to slap. 0 is "
            "guessing, and 3 is nearly perfect.",
        ),
    ]
    return [("Judging", judging), colors, swears, *optional]
