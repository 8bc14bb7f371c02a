"""The MINDJOB lesson: untimed cards that add one rule at a time, and teach the keys."""

from collections.abc import Iterable
from functools import partial

from rich.text import Text

from trainer.activities.mindjob.answers import CardSet
from trainer.activities.mindjob.examples import Example, examples
from trainer.play.prompts import Act, Prompt
from trainer.seats import subject
from trainer.terminal.size import Size
from trainer.ui.bindings import Binding
from trainer.ui.layout import centered
from trainer.ui.page import Page
from trainer.ui.text import BAD, BLANK, BOLD, GOOD, KEY, Lines, Part, faint, line


class Lesson(Prompt):
    """Each rule comes twice: first with its key pointed out, then without."""

    def __init__(self, card_set: CardSet, rules: Iterable[str], *, slapping: bool) -> None:
        self._card_set = card_set
        self._steps: list[tuple[Example, Text]] = []
        for first, second in examples(card_set, rules):
            hint = line(f"Here that is {first.spoken}, so press ", (first.key, KEY), ".")
            self._steps += [(first, hint), (second, line("Now one on your own."))]
        if slapping:
            card = self._steps[2][0].card
            slap = Example("On the others' turns, slap their mistakes", card, "", "space")
            hint = line(
                f"{subject(1)} says {card.word}, which is wrong. Press ", ("Space", KEY), "."
            )
            self._steps.append((slap, hint))
        self._at, self.finished = 0, False
        self._praise: Part = ""

    def bindings(self) -> list[Binding[Act]]:
        keys = dict.fromkeys([self._steps[self._at][0].key, *self._card_set.keys.values()])
        answers = [Binding(key, "", partial(self._answer, key)) for key in keys]
        return [*answers, Binding("escape", "leave the lesson", self.close)]

    def legend(self) -> Lines:
        return [self._card_set.key_row(), *super().legend()]

    def draw(self, room: Size) -> Page:
        example, hint = self._steps[self._at]
        card = self._card_set.draw(example.card, 13)
        body = [
            centered(self._praise),
            centered((f"{example.rule}.", BOLD)),
            *card,
            BLANK,
            centered(hint),
        ]
        place = f"{self._at + 1} of {len(self._steps)}"
        return Page("LESSON", body, faint("take your time: nothing is timed"), place)

    def _answer(self, key: str) -> None:
        example, _ = self._steps[self._at]
        if key != example.key:
            self._praise = ("✗ Not quite. Try again.", BAD)
            if example.spoken:
                hint = line(f"The answer is {example.spoken}: press ", (example.key, KEY), ".")
                self._steps[self._at] = example, hint
        elif self._at + 1 == len(self._steps):
            self.finished = True
            self.close()
        else:
            self._at, self._praise = self._at + 1, ("✓ Right!", GOOD)
