"""The questions that today's practice asks the first time."""

from collections.abc import Sequence
from functools import partial
from typing import Generic, TypeVar

from trainer.activities import GAME_NAMES
from trainer.app.loop import Loop
from trainer.app.prompts import Act, Entry, Menu
from trainer.storage.preferences import SEATS, USUAL_SEATS, Game, Preferences
from trainer.terminal.size import Size
from trainer.ui.bindings import Binding
from trainer.ui.layout import center_block, center_line
from trainer.ui.page import Page
from trainer.ui.text import BLANK, BOLD, faint

AnswerT = TypeVar("AnswerT")
Answers = Sequence[tuple[str, str, AnswerT]]
"""The answers to a question, each as its name, a line about it, and its value."""

BOTH: tuple[Game, ...] = ("mind", "mindjob")
GAMES: Answers[tuple[Game, ...]] = (
    ("Both", "", BOTH),
    ("The Mind", "Play numbers in order, as a team, without a word.", ("mind",)),
    ("MINDJOB", "Name colors against what the word says, and slap.", ("mindjob",)),
)
MINUTES = tuple((f"{minutes} minutes", "", minutes) for minutes in (5, 10, 15))


class Question(Menu, Generic[AnswerT]):
    """One question, and the answers to choose from."""

    def __init__(self, text: str, answers: Answers[AnswerT], usual: object) -> None:
        self._text, self._answers = text, answers
        self.answer: AnswerT | None = None
        self.at = next((at for at, answer in enumerate(answers) if answer[2] == usual), 0)

    def entries(self) -> list[Entry]:
        return [
            Entry([name, faint(about)], partial(self._choose, answer))
            for name, about, answer in self._answers
        ]

    def bindings(self) -> list[Binding[Act]]:
        return [*self.pointing(label="this one"), *self.ways_out("escape", "back")]

    def draw(self, room: Size) -> Page:
        later = center_line(faint("You can change this under Settings, and lose nothing."))
        body = [
            BLANK,
            center_line((self._text, BOLD)),
            BLANK,
            *center_block(self.listing(8)),
            BLANK,
            later,
        ]
        return Page("TODAY'S PRACTICE", body)

    def _choose(self, answer: AnswerT) -> None:
        self.answer = answer
        self.close()


def ask_what_is_unknown(loop: Loop) -> bool:
    """Ask for any preference that is missing, and say whether the player answered them all.

    Each answer is saved as it is given.
    """

    def ask(text: str, answers: Answers[AnswerT], usual: object = None) -> AnswerT | None:
        loop.run(question := Question(text, answers, usual))
        return question.answer

    chosen = Preferences.read(loop.history.folder)
    games = chosen.games
    if not games:
        games = ask("Which game did you come for?", GAMES) or ()
        if not games:
            return False
        Preferences.change(loop.history.folder, games=games)
    if not chosen.minutes:
        minutes = ask("How long do you want to practice a day?", MINUTES)
        if not minutes:
            return False
        Preferences.change(loop.history.folder, minutes=minutes)
    for game in games:
        if game in chosen.players:
            continue
        sizes = [(f"{size} players", "", size) for size in SEATS[game]]
        text = f"How many usually play {GAME_NAMES[game]} at your table, counting you?"
        size = ask(text, sizes, USUAL_SEATS[game])
        if not size:
            return False
        with_the_size = partial(Preferences.with_table_size, game=game, size=size)
        Preferences.update(loop.history.folder, with_the_size)
    return True
