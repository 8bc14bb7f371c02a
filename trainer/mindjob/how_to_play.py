"""How to play MINDJOB, with example cards. Each chapter fits one page."""

from collections.abc import Iterable

from trainer.app.setup import MESSAGE_WIDTH
from trainer.mindjob.answers import CardSet, f_bomb_rule_for
from trainer.mindjob.cards import card_lines
from trainer.mindjob.examples import Example, examples
from trainer.mindjob.rules.optional import RULES
from trainer.mindjob.rules.rules_in_play import RulesInPlay
from trainer.pauses import FREE_PAUSES
from trainer.ui.layout import center_line, labeled, side_by_side, widest, wrap
from trainer.ui.page import Chapter
from trainer.ui.text import BLANK, BOLD, GOLD, Lines, faint, line, pack_into_lines

EXAMPLE_WIDTH = 38
ROWS_IN_A_CHAPTER = 18


def mindjob_rules(card_set: CardSet, rules: Iterable[str], *, table: bool) -> list[Chapter]:
    """Return the chapters on the cards and on these optional rules. `table` adds the whole game."""
    chapters = []
    cards = [first for first, _ in examples(card_set)]
    for title, pair in (("The color rules", cards[:2]), ("Swear words", cards[2:])):
        blocks = [_example(example, card_set) for example in pair]
        chapters.append((title, [BLANK, *side_by_side(*blocks, gap=2)]))
    chapters[-1][1].extend([BLANK, *_about_swear_words(card_set)])
    if table:
        chapters.append(("At the table", _table()))
    optional: Lines = []
    for rule in RULES:
        if rule in rules:
            optional += _optional(rule, card_set)
    for at in range(0, len(optional), ROWS_IN_A_CHAPTER):
        chapters.append(("Optional rules", optional[at : at + ROWS_IN_A_CHAPTER]))
    return chapters


def _example(example: Example, card_set: CardSet) -> Lines:
    return [
        center_line((example.rule, BOLD), width=EXAMPLE_WIDTH),
        *card_lines(example.card, card_set.palette, EXAMPLE_WIDTH - 2),
        center_line("say ", (example.spoken, BOLD), width=EXAMPLE_WIDTH),
    ]


def _about_swear_words(card_set: CardSet) -> Lines:
    rows = wrap("Any word that is not a color is a swear word.")
    rows += wrap(f_bomb_rule_for(card_set.f_bombs()))
    return [center_line(row) for row in rows]


def _optional(rule: str, card_set: CardSet) -> Lines:
    title = line((card_set.rule_title(rule), GOLD), faint(f"  --rule {rule}"))
    return [title, line(f"  {card_set.rule_summary(rule)}")]


def _table() -> Lines:
    return [
        *labeled(
            "Flipping",
            "Flip your top card and answer it before the limit. A right answer stays on the pile.",
        ),
        *labeled(
            "Slapping",
            "On the others' turns, slap a wrong answer or a stall. The first slap gives 2 "
            "cards to any seat. Whoever erred takes the pile, and flips next.",
        ),
        *labeled(
            "Judge",
            "Slap a right answer, or too soon, and you cannot slap the next card; more "
            "cards, if most of your slaps are false. A mistake that nobody slaps stands.",
        ),
        *labeled(
            "Stalls",
            "Only beginners' tables announce one. At the others, feel the limit: a slap on a "
            "silent seat counts from 85% of it.",
        ),
        *labeled("Winning", "The first empty hand wins. A last card has to outlast the slaps."),
        *labeled(
            "Hurry", "Enter skips the wait after an answer. The others still get their slaps."
        ),
        *labeled(
            "Pauses", f"After more than {FREE_PAUSES} with a card in play, only a loss counts."
        ),
        *labeled("Habits", "Each opponent has one, and keeps it. The details name them."),
        *labeled("No end?", "After five minutes the table offers Sudden Death."),
    ]


def rules_in_play(rules: RulesInPlay, card_set: CardSet, rows: int) -> Lines:
    """Return the optional rules' titles, with a summary of each if those fit in `rows`."""
    titles, explained = [], []
    for rule in rules:
        title, summary = card_set.rule_title(rule.id), card_set.rule_summary(rule.id)
        titles.append((title, GOLD))
        explained += pack_into_lines([(f"{title}:", GOLD), faint(summary)], " ", MESSAGE_WIDTH)
    if len(explained) <= rows and widest(explained) <= MESSAGE_WIDTH:
        return explained
    return pack_into_lines(titles, " · ", MESSAGE_WIDTH)
