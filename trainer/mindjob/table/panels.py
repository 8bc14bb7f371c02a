"""The log and the rules in play, under the table. They avoid the colors of the cards."""

from collections.abc import Sequence
from functools import lru_cache

from trainer.mindjob.answers import RULE_TEXTS, CardSet
from trainer.mindjob.rules import events as e
from trainer.mindjob.rules.game import Game, Phase
from trainer.mindjob.rules.rules_in_play import RulesInPlay
from trainer.mindjob.speed import limit_in_words
from trainer.mindjob.table.narration import story, without_a_ruling
from trainer.terminal.size import WIDTH, Size
from trainer.ui.layout import boxed, side_by_side, wrap
from trainer.ui.page import center_in_width, cut_list, with_foot
from trainer.ui.text import BLANK, Lines, faint, line
from trainer.ui.words import capital, count_of

LOG_WIDTH = WIDTH + 4
SMALLEST_BOXED = Size(LOG_WIDTH + 31, 8)
"""With less room than this there are no boxes, and the rules have one row."""


def panels(game: Game, played: Sequence[Sequence[e.Event]], card_set: CardSet, room: Size) -> Lines:
    if room.width < SMALLEST_BOXED.width or room.height < SMALLEST_BOXED.height:
        rules = _rules_row(game.rules, card_set)
        log = _log(game, played, card_set, room.height - len(rules))
        return center_in_width(with_foot(log, rules, room.height), room.width)
    rows, width = room.height - 2, room.width - LOG_WIDTH - 1
    log = _log(game, played, card_set, rows)
    explained = tuple(
        f"{card_set.rule_title(r.id)}: {card_set.rule_summary(r.id)}" for r in game.rules
    )
    return side_by_side(
        boxed("So far", [*log, *[BLANK] * (rows - len(log))], LOG_WIDTH),
        _rules_box(explained, limit_in_words(game.limits), Size(width, rows)),
        gap=1,
    )


def _log(game: Game, played: Sequence[Sequence[e.Event]], card_set: CardSet, rows: int) -> Lines:
    """The latest turns, the newest at the bottom. Each has its first line, or is left out."""
    # A call that stood may be called during the next turn, and is not given away until that ends.
    secret = game.rules.invite(e.Check()) and game.phase is not Phase.OVER
    untold = (2 if game.phase is Phase.OPEN else 1) if secret else 0
    cards = game.board.cards
    lines: Lines = []
    for age, turn in enumerate(reversed(played)):
        rows_left = rows - len(lines)
        if rows_left <= 0:
            break
        withheld = age < untold
        call_is_withheld = withheld and any(isinstance(event, e.Called) for event in turn)
        if age == 1 and game.card_before_is_open and not call_is_withheld:
            told = [without_a_ruling(turn, cards, card_set)]
        else:
            told = story(turn, cards, card_set, secret=withheld, with_card=False, rows=rows_left)
        lines = told + lines
    if len(lines) < rows:
        dealt = len(cards) // len(game.board.hands)
        lines = [line(f"Each seat was dealt {count_of(dealt, 'card')}."), *lines]
    return [faint(row.plain) for row in lines]


def _rules_row(rules: RulesInPlay, card_set: CardSet) -> Lines:
    titles = [card_set.rule_title(rule.id) for rule in rules]
    row = f"In play: {', '.join(titles)}."
    if len(row) > WIDTH:
        row = f"{len(titles)} optional rules are on. Esc, then ?, explains them."
    return [faint(row)] if titles else []


@lru_cache(maxsize=1)
def _rules_box(optional: tuple[str, ...], limit: str, inside: Size) -> Lines:
    """The box of rules. Short of room, it drops the basic rules, and then the explanations."""
    usual = [*(f"{capital(text)}." for text in RULE_TEXTS.values()), "F-bomb: say a color.", " "]
    titles = ", ".join(rule.partition(":")[0] for rule in optional)
    for texts in ([*usual, limit, " ", *optional], [limit, *optional], [limit, titles]):
        lines = [row for text in texts for row in wrap(text, width=inside.width - 4)]
        if len(lines) <= inside.height:
            break
    lines = cut_list(lines, inside.height)
    return boxed("This table", [*lines, *[BLANK] * (inside.height - len(lines))], inside.width)
