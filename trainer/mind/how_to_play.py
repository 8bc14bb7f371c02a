"""How to play The Mind. Each chapter fits one page."""

from trainer.mind.cards import mind_example
from trainer.mind.rules.settings import LEVELS, MAX_LIVES, MAX_STARS, REWARDS
from trainer.mind.rules.stars import DUE_CARDS, DUE_GAP
from trainer.ui.layout import labeled, wrap
from trainer.ui.page import Chapter
from trainer.ui.text import BLANK, Lines
from trainer.ui.words import listed, spelled

MIND = (
    "You and your teammates each hold cards from 1 to 100. Play them all onto one pile, "
    "lowest first, with no turns and no talking. All you have is time: the further your card is "
    "from the pile, the longer you wait."
)
BLIND = "Cards go down face down. If any lie out of order when the level ends, it costs one life."
EXTREME = (
    "White 1 to 50 goes up on one pile while red 50 to 1 goes down on another. Space plays your "
    "lowest white, d your highest red. On some levels a pile lies face down."
)
STAR_RULE = (
    f"A star pays best on a gap of {DUE_GAP} or more, when others hold {DUE_CARDS} cards or more."
)


def _basics() -> Lines:
    return [
        *labeled("Mistake", "A card that skips a lower one costs a life. Play goes on."),
        *labeled("Star", "If every hand is raised, everyone sets aside their lowest card."),
        *labeled("Refocus", "Anyone may stop the game. All waiting then starts again."),
    ]


def _reward(reward: str, most: int) -> str:
    levels = [str(level) for level, earned in REWARDS.items() if earned == reward]
    return f"Levels {listed(levels)} each earn a {reward}. The team can hold {most}."


def mind_rules() -> list[Chapter]:
    tables = listed([f"{levels} for {spelled(players)}" for players, levels in LEVELS.items()])
    more = [
        *labeled(
            "Levels",
            "Level 1 deals one card each, level 2 two, and so on.",
            f"The last level is {tables} players.",
        ),
        *labeled("Supplies", "The team starts with a life for each player, and one star."),
        *labeled("Rewards", _reward("star", MAX_STARS), _reward("life", MAX_LIVES)),
        *labeled(
            "The end", "Clear the last level to win. Lose the last life and the game is over."
        ),
        BLANK,
        *labeled("Blind", BLIND),
        *labeled("Extreme", EXTREME),
    ]
    feel = labeled("Waiting", "Do not count seconds. Feel the gap, at the pace of the table.")
    first = [*wrap(MIND), BLANK, *mind_example(), BLANK, *_basics(), *feel]
    return [("How to play", first), ("A whole game", more)]
