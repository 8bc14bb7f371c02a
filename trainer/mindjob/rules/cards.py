"""Colors, words, cards, and the rule that says what a card's answer is."""

from collections.abc import Iterable
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

Color = Literal["red", "orange", "yellow", "green", "blue", "purple", "white"]
Ink = Color | Literal["black"]
Palette = Literal["standard", "colorblind"]

COLORS: tuple[Color, ...] = get_args(Color)
BLACK: Ink = "black"

PALETTES: dict[str, tuple[Color, ...]] = {
    "standard": ("red", "orange", "yellow", "green", "blue", "purple"),
    "colorblind": ("red", "yellow", "blue", "white"),
}

INKS_ON: dict[str, dict[Color, tuple[Color, ...]]] = {
    "standard": {
        "red": ("yellow", "green", "blue"),
        "orange": ("red", "blue", "purple"),
        "yellow": ("red", "orange", "purple"),
        "green": ("red", "blue", "purple"),
        "blue": ("orange", "yellow", "green"),
        "purple": ("orange", "yellow", "green"),
    },
    "colorblind": {
        "red": ("yellow", "blue", "white"),
        "yellow": ("red", "blue"),
        "blue": ("red", "yellow", "white"),
        "white": ("red", "blue"),
    },
}
"""For each palette, the colored inks that are dealt on each background.

A pair is left out if its ink is hard to read or drifts toward another color. In the standard
palette every background has three inks and every ink has three backgrounds, so that no ink is the
best guess on any background. That balance also leaves out green and blue on yellow.
"""


def is_dealt(ink: Ink, background: Color, palette: str) -> bool:
    """Return whether this ink is dealt on this background. Black is dealt on every color."""
    return ink == BLACK or ink in INKS_ON[palette][background]


Role = Literal["color", "swear", "f-bomb", "pointing", "swords", "clam"]
AnswerRule = Literal["background", "ink", "word"]
ShortText = Annotated[str, Meta(max_length=200)]

SPECIAL_ROLES: tuple[Role, ...] = ("f-bomb", "pointing", "swords", "clam")
SWEAR = "swear"
"""The id of the key that says a card's swear word. On any other card it is a wrong answer."""


class Word(Struct, frozen=True):
    """A word of a deck. Its role decides how the rules treat a card that has it."""

    text: str
    role: Role
    deck: str
    color: Color | None = None
    """The color that the word names, or None for a swear word."""


class Deck(Struct, frozen=True):
    """A set of words in one language, from which cards are printed."""

    name: str
    title: str
    explicit: bool
    words: tuple[Word, ...]
    black: str = "BLACK"
    """The deck's word for black. It is never a right answer, but black ink tempts one to say it."""
    asides: tuple[str, ...] = ("UM", "WAIT")
    """What a player says while they think."""


class Card(Struct, frozen=True, kw_only=True):
    """A word printed in an ink on a background."""

    word: ShortText
    ink: Ink
    background: Ink
    role: Role = "color"
    deck: ShortText = ""
    word_color: Color | None = None

    @property
    def swears(self) -> bool:
        return self.role != "color"

    @property
    def spoken(self) -> str:
        """Return the answer that a player gives by reading the card's word aloud."""
        if self.word_color:
            return self.word_color
        return self.word.lower() if self.swears else SWEAR


class Answer(Struct, frozen=True):
    """The right answer to a card, and which part of the card gives it."""

    rule: AnswerRule
    expected: str


def printed(word: Word, ink: Ink, background: Ink) -> Card:
    return Card(
        word=word.text,
        ink=ink,
        background=background,
        role=word.role,
        deck=word.deck,
        word_color=word.color,
    )


def lures(card: Card, right: Answer) -> list[str]:
    """Return the wrong answers that a card suggests, the most tempting first."""
    seen = (card.spoken, card.ink, card.background)
    return [
        answer for answer in dict.fromkeys(seen) if answer not in (right.expected, BLACK, SWEAR)
    ]


def answer_to(card: Card, *, said: bool | None = None) -> Answer:
    """Return the right answer to a card.

    For a swear word other than the F-bomb, the answer is the word. For any other card it is the
    ink, or the background if the ink is black. An optional rule passes `said` to override whether
    the word is the answer.
    """
    if said is None:
        said = card.swears and card.role != "f-bomb"
    if said:
        return Answer("word", card.spoken)
    if card.ink == BLACK:
        return Answer("background", card.background)
    return Answer("ink", card.ink)


def answer_of_key(card: Card, key: str) -> str:
    """Return the answer that a key gives on this card. The swear key gives the card's word."""
    return card.spoken if key == SWEAR and card.swears else key


def color_name(decks: Iterable[Deck], card: Card, answer: str) -> str:
    """Return an answer as it is written in the language of the card's deck."""
    for deck in decks:
        if deck.name != card.deck:
            continue
        if answer == BLACK:
            return deck.black
        for word in deck.words:
            if word.color == answer:
                return word.text
    return card.word if answer == card.word.lower() else answer.upper()
