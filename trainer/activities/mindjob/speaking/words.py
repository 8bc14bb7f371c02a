"""What a game can hear, and the key that disputes it."""

from collections.abc import Collection, Iterable

from trainer.games.mindjob.cards import SWEAR, Deck
from trainer.storage.voice import as_enrolled
from trainer.ui.bindings import Binding

DISPUTE = Binding("d", "dispute, while what was heard shows", None)


def words_for(decks: Iterable[Deck], answers: Collection[str]) -> list[str]:
    """With the F-bomb, which is a mistake to be heard."""
    words = (word for deck in decks for word in deck.words)
    return list(dict.fromkeys(as_enrolled(w.text) for w in words if (w.color or SWEAR) in answers))


def answer_for(word: str, decks: Iterable[Deck], expected: str) -> str:
    """Of two decks that share a word, the one that makes it right."""
    meant = {
        w.color or w.text.lower() for d in decks for w in d.words if as_enrolled(w.text) == word
    }
    return expected if expected in meant else min(meant, default=word)
