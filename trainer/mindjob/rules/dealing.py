"""Which cards come up: a balanced sequence for a drill, and a shuffled deck for a table."""

from collections import Counter
from collections.abc import Sequence
from itertools import cycle, islice, pairwise
from random import Random

from trainer.mindjob.rules.cards import (
    BLACK,
    PALETTES,
    AnswerRule,
    Card,
    Color,
    Deck,
    Role,
    Word,
    is_dealt,
    printed,
)
from trainer.mindjob.rules.rule import Staging
from trainer.mindjob.rules.settings import CardKind

WORDS_WEIGHED = 12
"""Only this many of the least used words are considered for a card, so huge decks stay quick."""

AGAIN_AFTER = 2
"""At least this many cards are dealt before a card that was put back, so it is a surprise."""

TABLE_DECK: dict[Role, int] = {
    "color": 34,
    "f-bomb": 6,
    "swear": 7,
    "pointing": 3,
    "swords": 5,
    "clam": 5,
}
"""How many cards of each role a table's deck of 60 holds."""


class CardPrinter:
    """Prints cards from the words of some decks in the colors of a palette."""

    def __init__(self, decks: Sequence[Deck], palette: str, rng: Random) -> None:
        self._palette = palette
        self.colors = PALETTES[palette]
        self.words = [
            word for deck in decks for word in deck.words if word.color in (None, *self.colors)
        ]
        self._rng = rng

    def words_with_role(self, *roles: Role) -> list[Word]:
        return [word for word in self.words if word.role in roles]

    def _words_for(self, role: Role) -> list[Word]:
        """Return the words that have this role.

        If no word has the role, return the words whose role is "pointing" instead.
        """
        return self.words_with_role(role) or self.words_with_role("pointing")

    def backgrounds(self, word: Word, ink: Color) -> list[Color]:
        """Return the backgrounds for this ink. No card shows the color that its word names."""
        if ink == word.color:
            return []
        others = [color for color in self.colors if color != word.color]
        return [color for color in others if is_dealt(ink, color, self._palette)]

    def possible_colors(self, word: Word, black: bool) -> list[Color]:
        """Return the word's possible backgrounds if `black` ink is used, or else its inks."""
        if black:
            return [color for color in self.colors if color != word.color]
        return [color for color in self.colors if self.backgrounds(word, color)]

    def card(self, word: Word, black: bool, color: Color | None = None) -> Card:
        """Return a card that shows this word.

        If `black` is true, the card has black ink on a background of `color`. Otherwise the ink has
        that color. If `color` is None, a color is chosen at random.
        """
        if color is None:
            color = self._rng.choice(self.possible_colors(word, black))
        if black:
            return printed(word, BLACK, color)
        return printed(word, color, self._rng.choice(self.backgrounds(word, color)))

    def staged(self, staging: Staging) -> Card:
        """Return a random card with the role and the ink that `staging` asks for."""
        word = self._rng.choice(self._words_for(staging.role))
        black = staging.black
        if black is None:
            black = self._rng.random() < 0.5
        return self.card(word, black)

    def any_card(self) -> Card:
        [role] = self._rng.choices(list(TABLE_DECK), list(TABLE_DECK.values()))
        word = self._rng.choice(self.words_with_role(role) or self.words)
        return self.card(word, black=self._rng.random() < 0.5)

    def table_deck(self, *, doubled: bool) -> list[Card]:
        """Return a shuffled deck of 60 cards, or 120 if `doubled`. Half are in black ink."""
        words: list[Word] = []
        for role, count in TABLE_DECK.items():
            pool = self._words_for(role)
            shuffled = self._rng.sample(pool, len(pool))
            words += islice(cycle(shuffled), count * (2 if doubled else 1))
        inks = [at % 2 == 0 for at in range(len(words))]
        self._rng.shuffle(inks)
        cards = [self.card(word, black) for word, black in zip(words, inks, strict=True)]
        self._rng.shuffle(cards)
        return cards


class DrillDealer:
    """Deals a drill's cards without end, so that nothing but the card predicts the answer."""

    def __init__(
        self,
        printer: CardPrinter,
        rng: Random,
        black_swears_unsaid: bool,
        focus: Sequence[CardKind],
    ) -> None:
        self._printer = printer
        self._rng = rng
        self._black_swears_unsaid = black_swears_unsaid
        """This is True if a swear word in black ink is answered with its background color.

        Only an optional rule, such as Reverse, has that effect.
        """
        self._focus = focus
        self._plan: list[AnswerRule] = []
        self._dealt: list[AnswerRule] = []
        self._last_color: str | None = None
        self._put_back: list[tuple[int, Card]] = []
        """These cards will be dealt again. Each waits until its number of cards has been dealt."""
        self._uses: Counter[str] = Counter()
        self._pairings: Counter[tuple[str, Color]] = Counter()
        self._answers: Counter[tuple[AnswerRule, Color]] = Counter()

    def next_card(self, *, last_card: bool = False) -> Card:
        """Deal a card. Half of the time an announced `last_card` is an F-bomb, to be said aloud."""
        if last_card and self._may_swear(["word"]) and self._rng.random() < 0.5:
            black = self._rng.random() < 0.5
            return self._word_card(self._printer.words_with_role("f-bomb"), black)
        if not last_card:
            card = self._deal_put_back()
            if card:
                return card
        if not self._plan:
            self._plan = self._plan_block()
        rule = self._plan.pop(0)
        swears = self._printer.words_with_role("swear", "pointing", "swords", "clam")
        if rule == "word":
            black = not self._black_swears_unsaid and self._rng.random() < 0.5
            return self._word_card(swears, black)
        if rule == "background" and self._black_swears_unsaid and self._rng.random() < 1 / 3:
            return self._color_card(rule, swears)
        f_bombs = [] if last_card else self._printer.words_with_role("f-bomb")
        if f_bombs and "f-bomb" in self._focus and self._rng.random() < 0.3:
            return self._color_card(rule, f_bombs)
        return self._color_card(rule, self._printer.words_with_role("color") + f_bombs)

    def put_back(self, card: Card) -> None:
        self._put_back.append((len(self._dealt) + AGAIN_AFTER, card))

    def _deal_put_back(self) -> Card | None:
        for due, card in self._put_back:
            color = card.background if card.ink == BLACK else card.ink
            if due <= len(self._dealt) and color != self._last_color and self._dealt[-1] != "word":
                self._put_back.remove((due, card))
                self._last_color = color
                return card
        return None

    def _plan_block(self) -> list[AnswerRule]:
        """Return the answer rules of the next block of cards.

        Between consecutive color cards, the rule switches as often as it repeats. A focus on
        switching raises the share of switches.
        """
        block: list[AnswerRule] = ["word"] * (4 if "word" in self._focus else 3)
        for rule in ("background", "ink"):
            block += [rule] * (11 if rule in self._focus else 6)
        share = 0.7 if "switch" in self._focus else 0.5
        while True:
            self._rng.shuffle(block)
            pairs = [pair for pair in pairwise(self._dealt[-1:] + block) if "word" not in pair]
            switches = sum(first != second for first, second in pairs)
            if abs(switches - share * len(pairs)) <= 0.5 and self._may_swear(block):
                return block

    def _may_swear(self, coming: list[AnswerRule]) -> bool:
        """Return whether `coming` keeps swear words apart, and within a quarter of all cards."""
        if ("word", "word") in pairwise(self._dealt[-1:] + coming):
            return False
        # Last cards that are voided and dealt again can exceed the quarter. Such an excess is
        # forgiven, or else no block would ever be accepted.
        swear_words = min(self._dealt.count("word"), len(self._dealt) // 4)
        for cards, rule in enumerate(coming, start=len(self._dealt) + 1):
            if rule == "word":
                swear_words += 1
            if 4 * swear_words > cards:
                return False
        return True

    def _word_card(self, words: list[Word], black: bool) -> Card:
        word = self._least_used(words)[0]
        self._count_dealt(word, "word", None)
        return self._printer.card(word, black)

    def _color_card(self, rule: AnswerRule, words: list[Word]) -> Card:
        """Deal a card whose answer is a color, keeping words, colors and their pairs balanced."""
        black = rule == "background"
        choices = []
        for word in self._least_used(words):
            counts = {
                c: self._pairings[word.text, c]
                for c in self._printer.possible_colors(word, black=True)
            }
            fewest = min(counts.values())
            for color in self._printer.possible_colors(word, black):
                if color != self._last_color:
                    unevenness = 4 * (counts[color] - fewest) + 2 * self._answers[rule, color]
                    cost = unevenness + self._uses[word.text] / 2 + self._rng.random()
                    choices.append((cost, word, color))
        _, word, color = min(choices, key=lambda choice: choice[0])
        self._pairings[word.text, color] += 1
        self._answers[rule, color] += 1
        self._count_dealt(word, rule, color)
        return self._printer.card(word, black, color)

    def _least_used(self, words: list[Word]) -> list[Word]:
        shuffled = self._rng.sample(words, len(words))
        return sorted(shuffled, key=lambda word: self._uses[word.text])[:WORDS_WEIGHED]

    def _count_dealt(self, word: Word, rule: AnswerRule, color: Color | None) -> None:
        self._uses[word.text] += 1
        self._dealt.append(rule)
        self._last_color = color
