"""The words beside the answer keys in a legend.

A key belongs to a color, and is the same in every deck. Its label is the word that the cards have
for that color, so that nobody takes `g` for GELB.
"""

from collections.abc import Iterator, Mapping, Sequence

from rich.cells import cell_len

from trainer.mindjob.rules.cards import SWEAR, Deck
from trainer.terminal.size import WIDTH
from trainer.ui.text import cut_name

AROUND_A_COLOR = 5
"""The columns that a color's key, its swatch and the spaces take beside its label."""
AROUND_THE_SWEAR_WORD = 2
SHORTEST_LABEL = 4

Labels = dict[str, str]
"""A label for each answer."""


def key_labels(decks: Sequence[Deck], colors: Sequence[str]) -> Labels:
    """The fullest labels, for these colors and the swear word, that fit in one row."""
    for labels in _fullest_first(decks, colors):
        width = sum(cell_len(label) + AROUND_A_COLOR for label in labels.values())
        distinct = len(set(labels.values())) == len(labels)
        for swear in ("swear word", "swear"):
            if distinct and width + AROUND_THE_SWEAR_WORD + len(swear) <= WIDTH:
                return labels | {SWEAR: swear}
    # The deck's words are too long, and differ only in their middles.
    return {color: color for color in colors} | {SWEAR: "swear word"}


def _fullest_first(decks: Sequence[Deck], colors: Sequence[str]) -> Iterator[Labels]:
    """The words of all decks; then those of the least English one, whole and then shortened."""
    each = [_words_of(deck, colors) for deck in decks]
    yield {color: "/".join(dict.fromkeys(words[color] for words in each)) for color in colors}
    words = max(each, key=_unlike_english)
    yield words
    limits = range(max(map(cell_len, words.values())), SHORTEST_LABEL - 1, -1)
    for limit in limits:
        yield {color: cut_name(word, limit) for color, word in words.items()}
    for limit in limits:
        yield {color: cut_name(word[::-1], limit)[::-1] for color, word in words.items()}


def _words_of(deck: Deck, colors: Sequence[str]) -> Labels:
    """A deck's color words as its cards print them. English ones read as the rest of a legend."""
    printed = {str(word.color): word.text for word in deck.words if word.color}
    if all(printed[color] == color.upper() for color in colors):
        return {color: color for color in colors}
    return {color: printed[color] for color in colors}


def _unlike_english(words: Mapping[str, str]) -> int:
    """How many of these words begin with another letter than the English name of their color."""
    return sum(word[0].lower() != color[0] for color, word in words.items())
