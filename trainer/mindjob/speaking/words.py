"""The words that a game listens for, the answers that they mean, and the key to dispute one."""

from collections.abc import Collection

from trainer.mindjob.rules.cards import BLACK, COLORS, SWEAR, Deck
from trainer.storage.voice import as_enrolled
from trainer.ui.bindings import Binding

DISPUTE = Binding("d", "dispute, while what was heard shows", None)


def words_for(decks: Collection[Deck], answers: Collection[str]) -> list[str]:
    """The words to enroll: those for `answers`, then black (a mistake), then the asides."""
    said = [w.text for deck in decks for w in deck.words if (w.color or SWEAR) in answers]
    said += [deck.black for deck in decks]
    return list(dict.fromkeys([*map(as_enrolled, said), *asides_of(decks)]))


def words_told_apart(decks: Collection[Deck], words: Collection[str]) -> list[str]:
    """A game's words, and the colors outside it, which are wrong answers if they are enrolled."""
    return list(dict.fromkeys([*words, *words_for(decks, COLORS)]))


def asides_of(decks: Collection[Deck]) -> list[str]:
    """The decks' hesitation words, such as "um", except any that is also on a card."""
    on_cards = {as_enrolled(word.text) for deck in decks for word in deck.words}
    asides = (as_enrolled(aside) for deck in decks for aside in deck.asides)
    return [aside for aside in dict.fromkeys(asides) if aside not in on_cards]


def ums_of(decks: Collection[Deck]) -> set[str]:
    """The decks' words for "um", which is the first of a deck's asides."""
    return {as_enrolled(deck.asides[0]) for deck in decks if deck.asides}


def answer_for(word: str, decks: Collection[Deck], expected: str) -> str:
    """The answer that a spoken word means. If it has several meanings, `expected` is preferred."""
    meant = {
        w.color or w.text.lower() for d in decks for w in d.words if as_enrolled(w.text) == word
    }
    meant |= {BLACK for deck in decks if as_enrolled(deck.black) == word}
    return expected if expected in meant else min(meant, default=word)
