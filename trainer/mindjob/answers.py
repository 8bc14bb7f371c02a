"""What the MINDJOB screens share: the keys, and a card's rule and answer in words.

A key belongs to a color, and is the same in every deck. Its label is the word that the cards have
for that color, so that nobody takes `g` for GELB.
"""

from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct
from rich.cells import cell_len
from rich.text import Text

from trainer.mindjob.cards import swatch, width_for
from trainer.mindjob.decks.files import find_again, load
from trainer.mindjob.rules.cards import BLACK, PALETTES, SWEAR, Answer, Card, Deck, color_name
from trainer.mindjob.rules.optional import RULES
from trainer.mindjob.rules.settings import CardSettings
from trainer.mindjob.rules.trials import Trial
from trainer.mindjob.speaking.words import DISPUTE
from trainer.terminal.size import WIDTH
from trainer.ui.bindings import Binding, legend
from trainer.ui.text import BAD, GOOD, KEY, Lines, cut_name, faint, line
from trainer.ui.words import capital, in_ms

AROUND_A_COLOR = 5
"""The columns that a color's key, its swatch and the spaces take beside its label."""
AROUND_THE_SWEAR_WORD = 2
SHORTEST_LABEL = 4

Labels = dict[str, str]
"""A label for each answer."""


def key_labels(decks: Sequence[Deck], colors: Sequence[str]) -> Labels:
    """Return the fullest labels for these colors and the swear word that fit in one row."""
    for labels in _fullest_first(decks, colors):
        width = sum(cell_len(label) + AROUND_A_COLOR for label in labels.values())
        distinct = len(set(labels.values())) == len(labels)
        for swear in ("swear word", "swear"):
            if distinct and width + AROUND_THE_SWEAR_WORD + len(swear) <= WIDTH:
                return labels | {SWEAR: swear}
    # The deck's words are too long, and differ only in their middles.
    return {color: color for color in colors} | {SWEAR: "swear word"}


def _fullest_first(decks: Sequence[Deck], colors: Sequence[str]) -> Iterator[Labels]:
    """Yield sets of labels for the colors, from the longest to the shortest.

    The first set has the words of all decks, as in "yellow/GELB". The next has only those of the
    least English deck. After that come its words with their ends cut off, and then their starts.
    """
    words_by_deck = [_words_of(deck, colors) for deck in decks]
    of_all_decks = {}
    for color in colors:
        distinct = dict.fromkeys(words[color] for words in words_by_deck)
        of_all_decks[color] = "/".join(distinct)
    yield of_all_decks
    words = max(words_by_deck, key=_unlike_english)
    yield words
    limits = range(max(map(cell_len, words.values())), SHORTEST_LABEL - 1, -1)
    for limit in limits:
        yield {color: cut_name(word, limit) for color, word in words.items()}
    for limit in limits:
        yield {color: cut_name(word[::-1], limit)[::-1] for color, word in words.items()}


def _words_of(deck: Deck, colors: Sequence[str]) -> Labels:
    """Return a deck's color words as printed, or in lowercase if they are the English names."""
    printed = {str(word.color): word.text for word in deck.words if word.color}
    if all(printed[color] == color.upper() for color in colors):
        return {color: color for color in colors}
    return {color: printed[color] for color in colors}


def _unlike_english(words: Mapping[str, str]) -> int:
    """Count the words whose first letter differs from that of their color's English name."""
    return sum(word[0].lower() != color[0] for color, word in words.items())


RULE_TEXTS = {
    "background": "black ink: say the background",
    "ink": "colored ink: say the ink",
    "word": "swear word: say the word",
}
F_BOMB_ADVICE = "treat it as a color word"
F_BOMB_RULE = f"F-bomb: {F_BOMB_ADVICE}"


def f_bomb_rule_for(words: Sequence[str]) -> str:
    """Return the F-bomb's rule as a sentence, which names the words if there are at most two."""
    if len(words) > 2:
        return f"{F_BOMB_RULE}."
    return f"{' or '.join(words)} is the {F_BOMB_RULE}."


class CardSet(Struct, frozen=True):
    """The cards and keys that a game is played with."""

    decks: Sequence[Deck]
    palette: str
    keys: Mapping[str, str]
    """The key of each answer."""
    width: int
    """The width of a card, in columns."""
    aloud: bool = False
    """Whether the player speaks the answers."""
    labels: Mapping[str, str] = {}
    """What the legend calls each answer."""

    @classmethod
    def of(cls, decks: Sequence[Deck], palette: str, keys: Mapping[str, str]) -> "CardSet":
        dealt = (*PALETTES[palette], SWEAR)
        width = width_for(word.text for deck in decks for word in deck.words)
        keys = {answer: keys[answer] for answer in dealt}
        return cls(decks, palette, keys, width, labels=key_labels(decks, PALETTES[palette]))

    def bindings(self) -> list[Binding[str]]:
        bindings = []
        for answer, key in self.keys.items():
            label = self.labels[answer]
            if answer == SWEAR:
                bindings.append(Binding(key, label, answer))
            else:
                bindings.append(Binding(key, label, answer, swatch(key, answer, self.palette)))
        return bindings

    def key_for(self, right: Answer) -> str:
        return self.keys[SWEAR if right.rule == "word" else right.expected]

    def key_row(self) -> Text:
        if self.aloud:
            return line(("Say", KEY), " the answer   ", legend([DISPUTE]))
        return legend(self.bindings())

    def spoken(self, card: Card, answer: str) -> str:
        """Return an answer as it would be said at a table, in the language of the card."""
        return "a swear word" if answer == SWEAR else color_name(self.decks, card, answer)

    def f_bombs(self) -> list[str]:
        """Return the decks' words for the F-bomb, each once."""
        words = (word for deck in self.decks for word in deck.words)
        return list(dict.fromkeys(word.text for word in words if word.role == "f-bomb"))

    def rule_title(self, rule: str) -> str:
        explicit = any(deck.explicit for deck in self.decks)
        return RULES[rule].title(explicit) if rule in RULES else rule

    def rule_summary(self, rule: str) -> str:
        """Return an optional rule in one sentence, with the special words of the first deck."""
        word_by_role = {}
        for deck in reversed(self.decks):
            for word in deck.words:
                word_by_role[str(word.role)] = word.text
        return RULES[rule].summary.format_map(word_by_role)


def reason(card: Card, rule: str) -> str:
    """Say why this card has its answer. `rule` is the answer rule that applied."""
    if card.background == BLACK:
        return "name the ink, whatever the word says"
    if card.role == "f-bomb":
        if rule == "word":
            return "on your last card, say the F-bomb"
        return f"{F_BOMB_RULE}; {RULE_TEXTS[rule]}"
    if card.swears and rule == "background":
        return "reversed swear word in black ink: say the background"
    return RULE_TEXTS[rule]


def fault_in(trial: Trial, card_set: CardSet) -> str:
    """Say what was wrong with the answer to a missed card, such as "too slow" or "not RED"."""
    if trial.outcome == "timeout" and trial.answer:
        return f"too slow, with {cut_name(trial.answer.upper(), 18)} typed"
    if trial.outcome == "timeout":
        return "too slow"
    if trial.outcome == "early":
        return "too soon to have seen it"
    return f"not {card_set.spoken(trial, trial.answer or '')}"


def verdict(trial: Trial, card_set: CardSet) -> Lines:
    """Return the lines that say how a card went. After a miss, they give the answer and why."""
    right = card_set.spoken(trial, trial.expected)
    if trial.outcome == "void":
        why = {"unclear": "Not recognized", "disputed": "Disputed"}.get(trial.misheard or "")
        return [faint(f"{why or 'Interrupted'}, so it does not count.")]
    if trial.outcome == "correct":
        return [line((f"✓ {right}", f"bold {GOOD}"), faint(f"  {in_ms(trial.rt_ms)}"))]
    fault = f"{capital(fault_in(trial, card_set))}."
    return [
        line((f"✗ {fault}", f"bold {BAD}"), " The answer is ", (right, "bold"), "."),
        line(f"{capital(reason(trial, trial.rule))}."),
    ]


def decks_of(settings: CardSettings) -> list[Deck]:
    """Return the decks of a saved session that can still be found, or else the clean deck.

    The decks are only needed to word answers in the cards' language.
    """
    found = (find_again(name, settings.deck_files) for name in settings.decks)
    return [deck for _, deck in filter(None, found)] or [load("clean")]


KINDS = {
    "background": "black ink",
    "ink": "colored ink",
    "word": "swear words",
    "f-bomb": "F-bombs",
    "switch": "rule switches",
    "after-error": "after a miss",
}
"""What each kind of card is called on screen."""
