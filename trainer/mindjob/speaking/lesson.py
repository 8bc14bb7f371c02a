"""A lesson whose cards are answered out loud."""

from collections.abc import Iterable

from trainer.app.prompts import Ticking
from trainer.mindjob.answers import CardSet
from trainer.mindjob.lesson import Lesson, LessonCard
from trainer.mindjob.speaking.monitor import Monitor, understood
from trainer.mindjob.speaking.words import answer_for
from trainer.storage.voice import as_enrolled
from trainer.ui.text import KEY, Lines, line
from trainer.voice.hearing import Said


class SpokenLesson(Ticking, Lesson):
    def __init__(
        self, card_set: CardSet, steps: Iterable[LessonCard], monitor: Monitor[Said]
    ) -> None:
        super().__init__(card_set, steps, ())
        self._monitor = monitor
        self._heard = line("")

    def legend(self) -> Lines:
        row = line(("Say", KEY), " the answer   ", self._monitor.level(16), "  ", self._heard)
        return [row, *super().legend()]

    def wake(self, t_ms: float) -> None:
        super().wake(t_ms)
        while self._monitor.found and not self.over:
            said, step = self._monitor.found.popleft(), self._steps[self._at]
            self._heard, self._praise = line(understood(said)), ""
            if said.kind == "word" and said.word and step.say:
                decks = self._card_set.decks
                expected = answer_for(as_enrolled(step.say), decks, "")
                self._judge(right=answer_for(said.word, decks, expected) == expected)
