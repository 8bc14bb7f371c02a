"""Example cards for MINDJOB's three rules and its exception."""

from collections.abc import Iterable
from itertools import product

from msgspec import Struct

from trainer.mindjob.answers import F_BOMB_RULE, RULE_TEXTS, CardSet
from trainer.mindjob.rules.cards import BLACK, PALETTES, Card, is_dealt, printed
from trainer.mindjob.rules.rules_in_play import RulesInPlay
from trainer.ui.words import capital


class Example(Struct, frozen=True):
    """A card that shows a rule, with its answer as it is spoken and the key for it."""

    rule: str
    card: Card
    spoken: str
    key: str


def examples(card_set: CardSet, rules: Iterable[str] = ()) -> list[tuple[Example, Example]]:
    """Return two examples of each rule, in the language of the first deck."""
    in_play = RulesInPlay(rules)
    colors = PALETTES[card_set.palette]
    words = {word.color or word.role: word for word in reversed(card_set.decks[0].words)}
    # The examples swap a pair's ink and background, so both ways round have to be real cards.
    pairs = []
    for ink, back in product(colors, colors):
        if is_dealt(ink, back, card_set.palette) and is_dealt(back, ink, card_set.palette):
            pairs.append((ink, back))
    ink, back = pairs[0]
    other_ink, other_back = pairs[-1]
    third = next(color for color in reversed(colors) if color not in pairs[0])
    other_third = next(color for color in reversed(colors) if color not in pairs[-1])
    swear, bomb = words.get("swear", words["pointing"]), words["f-bomb"]

    def example(rule: str, card: Card) -> Example:
        right = in_play.answer_to(card)
        return Example(rule, card, card_set.spoken(card, right.expected), card_set.key_for(right))

    black, colored = capital(RULE_TEXTS["background"]), capital(RULE_TEXTS["ink"])
    colored_swear = black_swear = capital(RULE_TEXTS["word"])
    if in_play.changing_answers:
        colored_swear, black_swear = (
            "Colored swear word: say it",
            "Black swear word: the background",
        )
    return [
        (
            example(black, printed(words[ink], BLACK, back)),
            example(black, printed(words[other_back], BLACK, other_ink)),
        ),
        (
            example(colored, printed(words[third], ink, back)),
            example(colored, printed(words[other_third], other_ink, other_back)),
        ),
        (
            example(colored_swear, printed(swear, back, ink)),
            example(black_swear, printed(swear, BLACK, third)),
        ),
        (
            example(F_BOMB_RULE, printed(bomb, BLACK, other_ink)),
            example(F_BOMB_RULE, printed(bomb, ink, back)),
        ),
    ]


def one_of_each_rule(card_set: CardSet, rules: Iterable[str]) -> list[Example]:
    by_rule: dict[str, Example] = {}
    for pair in examples(card_set, rules):
        for example in pair:
            by_rule.setdefault(example.rule, example)
    return list(by_rule.values())
