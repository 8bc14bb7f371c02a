"""The words that a game listens for, the answers that they mean, and the key to dispute one."""

from collections.abc import Collection

from trainer.mindjob.rules.cards import BLACK, COLORS, SWEAR, Deck
from trainer.storage.voice import as_enrolled
from trainer.ui.bindings import Binding

DISPUTE = Binding("d", "dispute, while what was heard shows", None)


def words_for(decks: Collection[Deck], answers: Collection[str]) -> list[str]:
    """Return the words to enroll: the words for `answers`, the word for black, and the asides."""
    said = [w.text for deck in decks for w in deck.words if (w.color or SWEAR) in answers]
    said += [deck.black for deck in decks]
    return list(dict.fromkeys([*map(as_enrolled, said), *asides_of(decks)]))


def words_told_apart(decks: Collection[Deck], words: Collection[str]) -> list[str]:
    """Return a game's words plus every color word, since an unused color is a wrong answer."""
    return list(dict.fromkeys([*words, *words_for(decks, COLORS)]))


def asides_of(decks: Collection[Deck]) -> list[str]:
    """Return the decks' hesitation words, such as "um", except any that is also on a card."""
    on_cards = {as_enrolled(word.text) for deck in decks for word in deck.words}
    asides = (as_enrolled(aside) for deck in decks for aside in deck.asides)
    return [aside for aside in dict.fromkeys(asides) if aside not in on_cards]


def ums_of(decks: Collection[Deck]) -> set[str]:
    """Return each deck's word for "um", which is the first of its asides."""
    return {as_enrolled(deck.asides[0]) for deck in decks if deck.asides}


def answer_for(word: str, decks: Collection[Deck], expected: str) -> str:
    """Return the answer that a spoken word means, preferring `expected` if it has several."""
    meant: set[str] = set()
    for deck in decks:
        for deck_word in deck.words:
            if as_enrolled(deck_word.text) == word:
                meant.add(deck_word.color or deck_word.text.lower())
        if as_enrolled(deck.black) == word:
            meant.add(BLACK)
    return expected if expected in meant else min(meant, default=word)
