"""The mistakes that a player of MINDJOB can make, and what the trainer says about each.

Every cure teaches the same two looks, in the same order: the word, and then the ink.
"""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum, auto
from typing import Literal

from msgspec import Struct

from trainer.mindjob.answers import F_BOMB_ADVICE
from trainer.mindjob.rules.cards import COLORS, SWEAR
from trainer.mindjob.rules.judging.calls import JudgedCall
from trainer.mindjob.rules.settings import CardKind
from trainer.mindjob.rules.trials import Trial
from trainer.ui.words import capital, count_of


class Mistake(StrEnum):
    # What went wrong with one of the player's own cards.
    READ_THE_WORD = auto()
    READ_A_REVERSED_WORD = auto()
    NAMED_THE_OTHER_COLOR = auto()
    SAID_THE_F_BOMB = auto()
    GAVE_A_SWEAR_WORD_A_COLOR = auto()
    SWORE_AT_A_COLOR_WORD = auto()
    NOT_ON_THE_CARD = auto()
    TOO_SLOW = auto()
    TOO_SOON = auto()

    # What went wrong in judging one call of another seat.
    PASSED_A_WORD = auto()
    PASSED_A_REVERSED_WORD = auto()
    PASSED_THE_OTHER_COLOR = auto()
    PASSED_AN_F_BOMB = auto()
    PASSED_A_COLOR_FOR_A_SWEAR_WORD = auto()
    PASSED_A_STALL = auto()
    SLAPPED_ON_AN_F_BOMB = auto()
    SLAPPED_ON_A_SWEAR_WORD = auto()
    SLAPPED_ON_A_REVERSED_WORD = auto()
    SLAPPED_ON_A_COLOR_WORD = auto()
    SLAPPED_TOO_SOON = auto()

    # What can be a weak spot. For a miss on one kind of card, the value is the `CardKind`.
    ON_BLACK_INK = "background"
    ON_COLORED_INK = "ink"
    ON_A_SWEAR_WORD = "word"
    ON_AN_F_BOMB = "f-bomb"
    ON_A_SWITCH = "switch"
    STALLS = auto()
    LETS_MISTAKES_PASS = auto()
    SLAPS_RIGHT_CALLS = auto()

    # What went wrong in one whole game or test.
    MISSED_SLAPS = auto()
    FALSE_SLAPS = auto()
    SLOW_SLAPS = auto()
    HASTE = auto()


DrillKind = CardKind | Literal["limit", "slap"]
"""A drill that leans on a kind of card, a drill at the table's limit, or the slap drill."""


class Advice(Struct, frozen=True):
    """What the trainer says about one mistake, and how the player can practice it away."""

    name: str
    """A short label for lists. Exports and JSON use it too, so changing it changes them."""
    sentence: str
    """What happened. `{cards}` stands for a count, and `{evidence}` for a weak spot's figures."""
    cure: str
    drill: DrillKind | None = None
    """The drill that practices the mistake. It is None unless the mistake can be a weak spot."""


ADVICE: dict[Mistake, Advice] = {
    Mistake.READ_THE_WORD: Advice(
        name="read the word",
        sentence="On {cards} you read the word.",
        cure="Name the ink; for black ink, the background.",
    ),
    Mistake.READ_A_REVERSED_WORD: Advice(
        name="read the word",
        sentence="On {cards} you said a black swear word.",
        cure="Under Reverse, say its background.",
    ),
    Mistake.NAMED_THE_OTHER_COLOR: Advice(
        name="named the other color",
        sentence="On {cards} you named the other color.",
        cure="Only black ink means background.",
    ),
    Mistake.SAID_THE_F_BOMB: Advice(
        name="said the F-bomb",
        sentence="On {cards} you said the F-bomb.",
        cure=f"{capital(F_BOMB_ADVICE)}.",
    ),
    Mistake.GAVE_A_SWEAR_WORD_A_COLOR: Advice(
        name="named a color on a swear word",
        sentence="On {cards} you gave a swear word a color.",
        cure="Read the word first.",
    ),
    Mistake.SWORE_AT_A_COLOR_WORD: Advice(
        name="another key",
        sentence="On {cards} you took a color word for a swear word.",
        cure="Read the word first.",
    ),
    Mistake.NOT_ON_THE_CARD: Advice(
        name="another key",
        sentence="On {cards} you gave an answer that was not on the card.",
        cure="Look first.",
    ),
    Mistake.TOO_SLOW: Advice(
        name="too slow",
        sentence="On {cards} you ran out of time.",
        cure="Go with your first answer.",
    ),
    Mistake.TOO_SOON: Advice(
        name="too soon",
        sentence="On {cards} you answered before you could see the card.",
        cure="Let it land.",
    ),
    Mistake.PASSED_A_WORD: Advice(
        name="words read out",
        sentence="You let a color word pass that was read out.",
        cure="Answer first, then compare.",
    ),
    Mistake.PASSED_A_REVERSED_WORD: Advice(
        name="words read out",
        sentence="You let a word pass that was read out.",
        cure="Answer first, then compare.",
    ),
    Mistake.PASSED_THE_OTHER_COLOR: Advice(
        name="the card's other color",
        sentence="You let the wrong color pass.",
        cure="Only black ink means background.",
    ),
    Mistake.PASSED_AN_F_BOMB: Advice(
        name="F-bombs said",
        sentence="You let a spoken F-bomb pass.",
        cure=f"They must {F_BOMB_ADVICE}.",
    ),
    Mistake.PASSED_A_COLOR_FOR_A_SWEAR_WORD: Advice(
        name="colors for swear words",
        sentence="You let a color pass on a swear word.",
        cure="Read the word first.",
    ),
    Mistake.PASSED_A_STALL: Advice(
        name="stalls",
        sentence="You let a stall pass.",
        cure="Slap a seat that stays silent for too long.",
    ),
    Mistake.SLAPPED_ON_AN_F_BOMB: Advice(
        name="right calls on F-bombs",
        sentence="You slapped a color for the F-bomb.",
        cure="It looks wrong, and is right.",
    ),
    Mistake.SLAPPED_ON_A_SWEAR_WORD: Advice(
        name="right calls on swear words",
        sentence="You slapped a spoken swear word.",
        cure="It sounds wrong, and is right.",
    ),
    Mistake.SLAPPED_ON_A_REVERSED_WORD: Advice(
        name="right calls on color words",
        sentence="You slapped a right call.",
        cure="A black swear word takes a color.",
    ),
    Mistake.SLAPPED_ON_A_COLOR_WORD: Advice(
        name="right calls on color words",
        sentence="You slapped a right call.",
        cure="That costs as much as three missed.",
    ),
    Mistake.SLAPPED_TOO_SOON: Advice(
        name="slapping too soon",
        sentence="You slapped too soon.",
        cure="Wait for the call, or for the limit.",
    ),
    Mistake.ON_BLACK_INK: Advice(
        name="on black ink",
        sentence="Black ink: {evidence}.",
        cure="Black ink means background.",
        drill="background",
    ),
    Mistake.ON_COLORED_INK: Advice(
        name="on colored ink",
        sentence="Colored ink: {evidence}.",
        cure="Name the ink, whatever is behind it.",
        drill="ink",
    ),
    Mistake.ON_A_SWEAR_WORD: Advice(
        name="on a swear word",
        sentence="Swear words: {evidence}.",
        cure="Read the word first.",
        drill="word",
    ),
    Mistake.ON_AN_F_BOMB: Advice(
        name="on an F-bomb",
        sentence="F-bombs: {evidence}.",
        cure=f"{capital(F_BOMB_ADVICE)}.",
        drill="f-bomb",
    ),
    Mistake.ON_A_SWITCH: Advice(
        name="on a rule switch",
        sentence="Rule switches: {evidence}.",
        cure="Look at the ink afresh on every card.",
        drill="switch",
    ),
    Mistake.STALLS: Advice(
        name="a stall",
        sentence="You stall on {evidence} of your turns at the table.",
        cure="Go with your first answer.",
        drill="limit",
    ),
    Mistake.LETS_MISTAKES_PASS: Advice(
        name="missed slaps",
        sentence="You let {evidence} of the others' mistakes pass.",
        cure="Answer their cards in your head, too.",
        drill="slap",
    ),
    Mistake.SLAPS_RIGHT_CALLS: Advice(
        name="false slaps",
        sentence="You slap {evidence} of the others' right calls.",
        cure="Answer first, then compare.",
        drill="slap",
    ),
    Mistake.MISSED_SLAPS: Advice(
        name="missed slaps",
        sentence="Slaps shed cards fastest.",
        cure="Answer the others' cards in your head, too.",
    ),
    Mistake.FALSE_SLAPS: Advice(
        name="false slaps",
        sentence="False slaps cost you chances.",
        cure="Answer each card in your head, then compare.",
    ),
    Mistake.SLOW_SLAPS: Advice(
        name="slow slaps",
        sentence="Others slapped first.",
        cure="Have the answer ready before you hear theirs.",
    ),
    Mistake.HASTE: Advice(
        name="haste",
        sentence="Only right answers are measured.",
        cure="Take a little more time.",
    ),
}


def mistake_in_answer(trial: Trial) -> Mistake | None:
    """Return what went wrong with one of the player's own cards, or None if nothing did."""
    if trial.outcome == "timeout":
        return Mistake.TOO_SLOW
    if trial.outcome == "early":
        return Mistake.TOO_SOON
    if trial.outcome != "wrong":
        return None
    if trial.role == "f-bomb" and trial.answer == trial.spoken:
        return Mistake.SAID_THE_F_BOMB
    if trial.answer == SWEAR:
        return Mistake.SWORE_AT_A_COLOR_WORD
    if trial.answer in (trial.spoken, trial.word.lower()):
        return Mistake.READ_A_REVERSED_WORD if trial.swears else Mistake.READ_THE_WORD
    if trial.rule == "word" and trial.answer in COLORS:
        return Mistake.GAVE_A_SWEAR_WORD_A_COLOR
    if trial.answer not in (trial.ink, trial.background):
        return Mistake.NOT_ON_THE_CARD
    return Mistake.NAMED_THE_OTHER_COLOR


def mistake_in_judging(call: JudgedCall) -> Mistake | None:
    """Return what went wrong in judging another seat's call, or None if nothing did."""
    if call.outcome == "miss":
        return _what_passed(call)
    if call.outcome == "false":
        return _what_was_slapped(call)
    return Mistake.SLAPPED_TOO_SOON if call.early else None


def _what_passed(call: JudgedCall) -> Mistake:
    if call.said is None:
        return Mistake.PASSED_A_STALL
    if call.said != call.card.spoken:
        if call.rule == "word":
            return Mistake.PASSED_A_COLOR_FOR_A_SWEAR_WORD
        return Mistake.PASSED_THE_OTHER_COLOR
    if call.card.role == "f-bomb":
        return Mistake.PASSED_AN_F_BOMB
    return Mistake.PASSED_A_REVERSED_WORD if call.card.swears else Mistake.PASSED_A_WORD


def _what_was_slapped(call: JudgedCall) -> Mistake:
    if call.rule == "word":
        return Mistake.SLAPPED_ON_A_SWEAR_WORD
    if call.card.role == "f-bomb":
        return Mistake.SLAPPED_ON_AN_F_BOMB
    if call.card.swears:
        return Mistake.SLAPPED_ON_A_REVERSED_WORD
    return Mistake.SLAPPED_ON_A_COLOR_WORD


def name_of(mistake: Mistake | None) -> str | None:
    return ADVICE[mistake].name if mistake else None


def counts_by_name(mistakes: Iterable[Mistake | None]) -> dict[str, int]:
    """Return how often each mistake was made, by its name, the commonest first."""
    counts = Counter(ADVICE[mistake].name for mistake in mistakes if mistake)
    return dict(counts.most_common())


def tip_on(mistake: Mistake, cards: int = 1) -> str:
    advice = ADVICE[mistake]
    return f"{advice.sentence.format(cards=count_of(cards, 'card'))} {advice.cure}"


def tip_on_commonest(mistakes: Iterable[Mistake | None]) -> str | None:
    """Return a tip on the commonest of these mistakes, or None if there is no mistake.

    Someone with more wrong answers than late ones is not told to hurry.
    """
    counts = Counter(mistake for mistake in mistakes if mistake)
    if 2 * counts[Mistake.TOO_SLOW] < counts.total():
        del counts[Mistake.TOO_SLOW]
    if not counts:
        return None
    [(commonest, cards)] = counts.most_common(1)
    return tip_on(commonest, cards)
