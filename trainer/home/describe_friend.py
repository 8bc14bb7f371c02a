"""With these questions, a player describes the timing of a friend who is not there to play."""

from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from trainer.app.loop import Loop
from trainer.app.prompts import Act, Entry, Menu
from trainer.mind.friends.absent import Answers
from trainer.mind.seat_names import name_at_the_table
from trainer.terminal.size import Size
from trainer.ui.bindings import Binding
from trainer.ui.felt import TEAL
from trainer.ui.layout import center_block, center_line
from trainer.ui.page import Host, Page
from trainer.ui.text import ACCENT, BLANK, BOLD, cut_name
from trainer.ui.words import capital

TITLE = "YOUR FRIENDS"


class Question(Struct, frozen=True):
    """One question, which fills a field of `Answers`. `words` maps each value to its wording."""

    field: str
    text: str
    words: dict[str, str]


QUESTIONS = (
    Question(
        "speed",
        "Quicker or slower than you?",
        {
            "much-quicker": "much quicker",
            "quicker": "a bit quicker",
            "same": "as quick as you",
            "slower": "a bit slower",
            "much-slower": "much slower",
        },
    ),
    Question(
        "steadiness",
        "How steady is their timing?",
        {"erratic": "erratic", "uneven": "a bit uneven", "steady": "steady"},
    ),
    Question(
        "adapts",
        "Do they adapt to other people's pace?",
        {"never": "never adapts", "slowly": "adapts slowly", "quickly": "adapts quickly"},
    ),
)


def answers_in_words(answers: Answers) -> str:
    """Return the answers as a phrase, such as "a bit quicker, erratic, never adapts"."""
    return ", ".join(question.words[getattr(answers, question.field)] for question in QUESTIONS)


def ask_about(loop: Loop, name: str, answers: Answers) -> Answers | None:
    """Ask the questions about a friend, and return the new answers, or None if the player leaves.

    The pointer starts at the given `answers`.
    """
    menu = QuestionsMenu(name, answers)
    loop.run(menu)
    return menu.answers if menu.finished else None


class QuestionsMenu(Menu):
    """A menu that asks one question at a time. Esc goes back to the previous question."""

    def __init__(self, name: str, answers: Answers) -> None:
        self.answers, self.finished = answers, False
        self._name = name
        self._turn_to(0)

    def entries(self) -> list[Entry]:
        return [
            Entry([capital(words)], partial(self._answer, value))
            for value, words in QUESTIONS[self._number].words.items()
        ]

    def bindings(self) -> list[Binding[Act]]:
        is_last = self._number == len(QUESTIONS) - 1
        return [
            *self.pointing(label="save" if is_last else "next"),
            Binding("escape", "back", self._back),
            Binding("q", "", self.close),
        ]

    def draw(self, room: Size) -> Page:
        body = [
            center_line((cut_name(self._name, 40), ACCENT)),
            center_line((QUESTIONS[self._number].text, BOLD)),
            BLANK,
            *center_block(self.listing(8)),
        ]
        place = f"question {self._number + 1} of {len(QUESTIONS)}"
        return Page(TITLE, body, place, host=Host(name_at_the_table(self._name), felt=TEAL))

    def _turn_to(self, number: int) -> None:
        self._number, question = number, QUESTIONS[number]
        self.at = list(question.words).index(getattr(self.answers, question.field))

    def _answer(self, value: str) -> None:
        self.answers = replace(self.answers, **{QUESTIONS[self._number].field: value})
        if self._number + 1 < len(QUESTIONS):
            self._turn_to(self._number + 1)
        else:
            self.finished = True
            self.close()

    def _back(self) -> None:
        if self._number:
            self._turn_to(self._number - 1)
        else:
            self.close()
