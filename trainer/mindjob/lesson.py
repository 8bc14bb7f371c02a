"""The MINDJOB lessons: untimed cards for the optional rules, and for answering aloud."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace
from rich.text import Text

from trainer.app.loop import Loop
from trainer.app.prompts import Act, Prompt
from trainer.cast.characters import Mood
from trainer.chance import stream
from trainer.mindjob.answers import CardSet
from trainer.mindjob.examples import Example
from trainer.mindjob.rules import events as e
from trainer.mindjob.rules.cards import Card, lures
from trainer.mindjob.rules.dealing import CardPrinter
from trainer.mindjob.rules.rule import Staging
from trainer.mindjob.rules.rules_in_play import RulesInPlay
from trainer.mindjob.table_keys import key_of
from trainer.mindjob.tabletop.still import TEXT_WIDTH, hosts, still_table
from trainer.mindjob.tabletop.surface import NOTICE
from trainer.terminal.size import Size
from trainer.ui.bindings import CAPS, Binding, legend
from trainer.ui.page import Page
from trainer.ui.text import BAD, GOOD, KEY, Lines, Part, faint, line, pack_into_lines

REACTIONS: dict[bool | None, tuple[Part, Mood]] = {
    None: ("", Mood.CALM),
    True: (("✓ Right!", GOOD), Mood.HAPPY),
    False: (("✗ Not quite. Try again.", BAD), Mood.WORRIED),
}
"""The words above the card and the hosts' mood, by whether the latest answer was right."""


class LessonCard(Struct, frozen=True):
    """One step of a lesson: a card, the rule that it teaches, and the key that answers it."""

    rule: Sequence[str]
    """The sentences that state the rule."""
    card: Card
    key: str
    hint: Text
    help: Text | None = None
    """What replaces the hint after a wrong answer."""
    say: str = ""
    """The answer, if it is to be spoken and has no key."""


def saying(rule: Sequence[str], card: Card, answer: str, before: str) -> LessonCard:
    """Return a step that is answered aloud. `before` is the hint's text up to the answer."""
    return LessonCard(rule, card, "", line(f"{before} ", (answer, KEY), ". Say it."), say=answer)


def speaking(examples: Iterable[tuple[Example, Example]]) -> Iterator[LessonCard]:
    """Yield two spoken steps for each rule. Only the first of them names its answer."""
    for first, second in examples:
        yield saying([f"{first.rule}."], first.card, first.spoken, "Here that is")
        step = saying([f"{second.rule}."], second.card, second.spoken, "The answer is")
        yield replace(step, hint=line("Now one on your own."), help=step.hint)


def optional(
    card_set: CardSet, rules: Iterable[str], *, judging: bool = False
) -> Iterator[LessonCard]:
    """Yield a step for each optional rule. If the player is `judging`, another seat answers."""
    in_play = RulesInPlay(rules)
    printer = CardPrinter(card_set.decks, card_set.palette, stream(0, "lesson"))
    for rule in in_play:
        staging = rule.staging or Staging()
        moment, action = rule.lesson
        if judging and action is e.Call:
            last = "On its last card, " if staging.last_card else ""
            moment, action = last + "Bolt says {wrong}, and not {right}. Slap.", e.Slap
        card = printer.staged(staging)
        right = in_play.answer_to(card, last_card=staging.last_card)
        key = card_set.key_for(right) if action is e.Call else key_of(action)
        situation = moment.format(
            right=card_set.spoken(card, right.expected),
            wrong=card_set.spoken(card, lures(card, right)[0]),
        )
        title = [f"{card_set.rule_title(rule.id)}.", card_set.rule_summary(rule.id)]
        if card_set.aloud and action is e.Call:
            yield saying(title, card, card_set.spoken(card, right.expected), f"{situation} That is")
        else:
            verb = "Press" if action else "Go on with"
            hint = line(f"{situation} {verb} ", (CAPS.get(key, key), KEY), ".")
            yield LessonCard(title, card, key, hint)


class Lesson(Prompt):
    """The screen that goes through a lesson's cards, and waits at each for the right answer."""

    grows = True

    def __init__(
        self, card_set: CardSet, steps: Iterable[LessonCard], keys: Sequence[Text]
    ) -> None:
        self._card_set, self._steps, self._keys = card_set, list(steps), keys
        self._at, self.finished = 0, False
        self._was_right: bool | None = None
        """Whether the latest answer was right. It is None if there is no answer to react to."""

    def bindings(self) -> list[Binding[Act]]:
        keys = dict.fromkeys([*(step.key for step in self._steps), *self._card_set.keys.values()])
        answers = [Binding(key, "", partial(self._answer, key)) for key in keys if key]
        return [*answers, Binding("escape", "leave the lesson", self.close)]

    def legend(self) -> Lines:
        return [*self._keys, *super().legend()]

    def draw(self, room: Size) -> Page:
        step = self._steps[self._at]
        rule = [(sentence, NOTICE) for sentence in step.rule]
        text = [*pack_into_lines(rule, " ", TEXT_WIDTH), step.hint]
        praise, mood = REACTIONS[self._was_right]
        body = still_table(room, self._card_set, step.card, hosts(mood), text, above=praise)
        place = f"{self._at + 1} of {len(self._steps)}"
        return Page("LESSON", body, faint("take your time: nothing is timed"), place)

    def _answer(self, key: str) -> None:
        step = self._steps[self._at]
        if not step.say:
            self._judge(right=key == step.key)

    def _judge(self, *, right: bool) -> None:
        step = self._steps[self._at]
        self._was_right = right
        if not right:
            self._steps[self._at] = replace(step, hint=step.help or step.hint)
        elif self._at + 1 == len(self._steps):
            self.finished = True
            self.close()
        else:
            self._at += 1


def teach(
    loop: Loop, card_set: CardSet, steps: Iterable[LessonCard], keys: Sequence[Text] = ()
) -> bool:
    """Give a lesson, and return whether the player finished it. `keys` replaces the legend."""
    lesson = Lesson(card_set, steps, keys or [legend(card_set.bindings())])
    loop.run(lesson)
    return lesson.finished
