"""The two questions that today's practice asks the first time."""

from collections.abc import Sequence
from functools import partial
from typing import Generic, TypeVar

from trainer.play.loop import Loop
from trainer.play.prompts import Act, Entry, Menu
from trainer.storage.preferences import Game, Preferences
from trainer.terminal.size import Size
from trainer.ui.bindings import Binding
from trainer.ui.layout import centered, middle
from trainer.ui.page import Page
from trainer.ui.text import BLANK, BOLD, faint

AnswerT = TypeVar("AnswerT")
GAMES: tuple[tuple[str, str, tuple[Game, ...]], ...] = (
    ("Both", "", ("mind", "mindjob")),
    ("The Mind", "Play numbers in order, as a team, without a word.", ("mind",)),
    ("MINDJOB", "Name colors against what the word says, and slap.", ("mindjob",)),
)
MINUTES = tuple((f"{minutes} minutes", "", minutes) for minutes in (5, 10, 15))


class Question(Menu, Generic[AnswerT]):
    def __init__(self, text: str, answers: Sequence[tuple[str, str, AnswerT]], now: object) -> None:
        self._text, self._answers = text, answers
        self.answer: AnswerT | None = None
        self.at = next((at for at, each in enumerate(answers) if each[2] == now), 0)

    def entries(self) -> list[Entry]:
        return [
            Entry([name, faint(about)], partial(self._choose, answer))
            for name, about, answer in self._answers
        ]

    def bindings(self) -> list[Binding[Act]]:
        return [*self.pointing(label="this one"), *self.ways_out("escape", "back")]

    def draw(self, room: Size) -> Page:
        later = centered(faint("You can change this on any day."))
        body = [BLANK, centered((self._text, BOLD)), BLANK, *middle(self.listing(6)), BLANK, later]
        return Page("TODAY'S PRACTICE", body)

    def _choose(self, answer: AnswerT) -> None:
        self.answer = answer
        self.close()


def ask(loop: Loop, before: Preferences | None) -> Preferences | None:
    loop.run(games := Question("Which game did you come for?", GAMES, before and before.games))
    if games.answer is None:
        return before
    loop.run(
        time := Question(
            "How long do you want to practice a day?", MINUTES, before and before.minutes
        )
    )
    if time.answer is None:
        return before
    chosen = Preferences(games.answer, time.answer)
    chosen.keep_beside(loop.store.folder)
    return chosen
