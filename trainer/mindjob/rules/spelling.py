"""Recognizes typed words, including their usual spellings on keyboards without accents."""

import unicodedata
from collections.abc import Iterable

from anyascii import anyascii

from trainer.mindjob.rules.cards import Deck

USUAL_SPELLINGS = (
    {"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa", "đ": "dj", "ð": "dh"},
    {"đ": "dd", "ĉ": "cx", "ĝ": "gx", "ĥ": "hx", "ĵ": "jx", "ŝ": "sx", "ŭ": "ux", "ñ": "ny"},
    {"ß": "sz", "ñ": "ni"},
)
"""What people write for a letter that their keyboard lacks, besides the bare letter."""
DOTLESS, DOTTED = "\N{LATIN SMALL LETTER DOTLESS I}", "İ"


def dots_its_i(texts: Iterable[str]) -> bool:
    """Return whether the texts are in a language like Turkish, with a dotted and a dotless I."""
    return any(DOTLESS in text or DOTTED in text for text in texts)


def in_capitals(text: str, *, dotted_i: bool) -> str:
    return (text.replace("i", DOTTED) if dotted_i else text).upper()


def exact(text: str, *, dotted_i: bool = False) -> str:
    """Return the text without case or spaces. Words that still differ are different words."""
    if dotted_i:
        text = text.replace("I", DOTLESS)
    lower = text.casefold().replace(DOTTED.casefold(), "i")
    return "".join(unicodedata.normalize("NFKC", lower).split())


def _loose(text: str) -> str:
    """Return the text in plain Latin letters, without accents or punctuation."""
    return "".join(filter(str.isalnum, anyascii(text).lower()))


def _spellings(text: str) -> set[str]:
    """Return the ways to type a word in plain letters. "GRÜN" gives "grun" and "gruen"."""
    lower = unicodedata.normalize("NFC", text.lower())
    bare = "".join(c for c in unicodedata.normalize("NFD", lower) if not unicodedata.combining(c))
    written = (lower.translate(str.maketrans(usual)) for usual in USUAL_SPELLINGS)
    return set(map(_loose, (lower, bare, *written))) - {""}


class Vocabulary:
    """The words that can be typed in a game, with the answer that each word gives."""

    def __init__(self, decks: Iterable[Deck]) -> None:
        self._exact: dict[str, set[str]] = {}
        self._loose: dict[str, set[str]] = {}
        for deck in decks:
            dotted_i = dots_its_i(word.text for word in deck.words)
            for word in deck.words:
                answer = word.color or word.text.lower()
                self._exact.setdefault(exact(word.text, dotted_i=dotted_i), set()).add(answer)
                for spelling in _spellings(word.text):
                    self._loose.setdefault(spelling, set()).add(answer)
        self.letters = set("".join([*self._exact, *self._loose]))

    def answer(self, typed: str, expected: str) -> str | None:
        """Return the answer that a typed word gives, or None if it is unknown or ambiguous.

        Accents matter only where they tell two words apart.
        """
        answers = self._exact.get(exact(typed))
        if answers:
            return expected if expected in answers else min(answers)
        answers = self._loose.get(_loose(typed), set())
        return min(answers) if len(answers) == 1 else None

    def may_go_on(self, typed: str) -> bool:
        """Return whether the typed text is the start of a longer word."""
        for start, words in ((exact(typed), self._exact), (_loose(typed), self._loose)):
            if any(word != start and word.startswith(start) for word in words):
                return True
        return False
