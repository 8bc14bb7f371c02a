"""How to play the puzzles. Each chapter fits one page."""

from trainer.mind.how_to_play import STAR_RULE
from trainer.mind.rules import on_time
from trainer.mind.rules.puzzles.rating import AWAY_DAYS, PROVISIONAL_FOR
from trainer.pauses import FREE_PAUSES
from trainer.ui.layout import labeled, wrap
from trainer.ui.page import Chapter
from trainer.ui.text import BLANK

PUZZLES = (
    "Each puzzle is a few seconds of The Mind. First feel Bolt's pace. Then you get a pile and a "
    "card: on Go, wait as long as Bolt would for that gap, and play. A puzzle is solved inside a "
    "safe window around the right moment, and no lucky deal can save you outside it."
)


def puzzle_rules() -> list[Chapter]:
    first = [
        *wrap(PUZZLES),
        BLANK,
        *labeled("Hold", "If Bolt plays first, your wait starts again from that card."),
        *labeled("Runs", "Play a card that follows the pile directly at once."),
        *labeled("Star", f"{STAR_RULE} Otherwise it is wasted."),
        *labeled("Pace", "Now and then Bolt's own cards show a new one. Follow it."),
    ]
    more = [
        *labeled(
            "Rating",
            "The window narrows as you rise, so that you solve about three in four. A game has "
            f"one standard for everybody: a wait is on time {on_time.RULE}.",
        ),
        *labeled(
            "Pause",
            "The puzzle in hand does not count, and comes again with fresh numbers. With more "
            f"than {FREE_PAUSES} of those, a run is unrated: it keeps a loss, and no gain.",
        ),
        *labeled(
            "?",
            f"A rating is provisional for your first {PROVISIONAL_FOR} puzzles, and again after "
            f"{AWAY_DAYS} days away.",
        ),
        *labeled(
            "Mistakes",
            "One from a game or a puzzle comes back on later days, with fresh numbers, until you "
            "solve it. Those puzzles, and extra ones of a weak theme, are not rated.",
        ),
        *labeled(
            "Guess",
            "Now and then you say first whether you were early or late. It helps the feel to last.",
        ),
    ]
    return [("How to play", first), ("Your rating", more)]
