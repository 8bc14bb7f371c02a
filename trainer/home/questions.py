"""The player is asked two questions, each at the moment when its answer first matters.

The questions are the minutes of daily practice, and the size of the player's real table. Nobody is
asked anything before their first game. Until a question is answered, a default applies.
"""

from collections.abc import Callable, Sequence
from functools import partial

from trainer.activities import GAME_NAMES
from trainer.app.loop import Loop
from trainer.app.prompts import Act, Prompt
from trainer.cast.characters import Mood
from trainer.home import small_table
from trainer.home.day import USUAL_MINUTES, Day
from trainer.home.small_table import Sitter
from trainer.progress.game_path import GamePath
from trainer.seats import CAST
from trainer.storage.preferences import SEATS, Preferences
from trainer.terminal.keys import Key
from trainer.terminal.size import WIDTH, Size
from trainer.ui.bindings import Binding
from trainer.ui.canvas import Canvas, ink
from trainer.ui.felt import TEAL, Felt
from trainer.ui.menus import button
from trainer.ui.page import Page
from trainer.ui.text import BOLD, joined

MINUTES = (5, 10, 15)
TABLE_ROWS = 15
LARGE_WIDTH = 120
"""The table is this wide in a large window."""


class Question(Prompt):
    """A question that is drawn on a table, with its answers in a row. Each answer is a number."""

    grows = True

    def __init__(
        self,
        title: str,
        text: str,
        answers: dict[int, str],
        usual: int,
        felt: Felt,
        company: Callable[[int], Sequence[str]],
    ) -> None:
        """`company` returns the names of the characters to draw while the pointer is at
        an answer.
        """
        self._title, self._text, self._answers = title, text, answers
        self._felt, self._company = felt, company
        self._pointed = usual
        self.answer: int | None = None

    def bindings(self) -> list[Binding[Act]]:
        return [
            Binding("left", "choose", partial(self._move, -1)),
            Binding("right", "choose", partial(self._move, 1)),
            Binding("enter", "go on", self._choose),
            *self.ways_out("escape", "back"),
        ]

    def heeds(self, t_ms: float, key: Key) -> bool:
        return super().heeds(t_ms, key) or (key.typed and key.name in ("left", "right"))

    def draw(self, room: Size) -> Page:
        canvas, middle_x, scale = Canvas(*room), room.width // 2, small_table.scale_for(room)
        table = Size(WIDTH if scale == 1 else min(room.width, LARGE_WIDTH), scale * TABLE_ROWS)
        left, top = (room.width - table.width) // 2, (room.height - table.height) // 2
        sitters = [Sitter(name, Mood.HAPPY) for name in self._company(self._pointed)]
        small_table.draw_table(canvas, left, top, table, self._felt, sitters, scale)
        answers = [
            button(name) if answer == self._pointed else f"   {name} "
            for answer, name in self._answers.items()
        ]
        canvas.write_centered(middle_x, top + 7 * scale, (self._text, BOLD))
        canvas.write_centered(middle_x, top + 9 * scale, joined(answers))
        later = ("You can change this in Settings.", ink(self._felt.faint))
        canvas.write_centered(middle_x, top + 12 * scale, later)
        return Page(self._title, canvas.lines())

    def _move(self, by: int) -> None:
        answers = list(self._answers)
        at = answers.index(self._pointed) + by
        self._pointed = answers[max(0, min(at, len(answers) - 1))]

    def _choose(self) -> None:
        self.answer = self._pointed
        self.close()


def questions_are_due(day: Day) -> bool:
    return _minutes_are_due(day) or any(table_size_is_due(day, path) for path in day.own)


def ask_what_the_plan_needs(loop: Loop, day: Day) -> bool:
    """Ask each question that is due, and save the answers. Return False if the player left."""
    if _minutes_are_due(day) and not _ask_for_the_minutes(loop):
        return False
    due = [path for path in day.own if table_size_is_due(day, path)]
    return all(ask_for_the_table_size(loop, path) for path in due)


def _minutes_are_due(day: Day) -> bool:
    has_played = any(run.completed for run in day.overview.runs)
    return has_played and not day.preferences.minutes


def _ask_for_the_minutes(loop: Loop) -> bool:
    answers = {minutes: f"{minutes} minutes" for minutes in MINUTES}
    text = "How long do you want to practice a day?"
    question = Question("TODAY'S PRACTICE", text, answers, USUAL_MINUTES, TEAL, lambda _: ["Dial"])
    loop.run(question)
    if question.answer:
        Preferences.change(loop.history.folder, minutes=question.answer)
    return question.answer is not None


def table_size_is_due(day: Day, path: GamePath) -> bool:
    """Return whether to ask for this game's table size now.

    The question is due if the player has played a stage, was never asked, and is about to start a
    new game, not resume one.
    """
    was_asked = path.game in day.preferences.players
    return bool(path.ladder.games) and not was_asked and not path.next_game.resumes


def ask_for_the_table_size(loop: Loop, path: GamePath) -> bool:
    """Ask how many sit at the player's real table, and save that.

    Return False if the player left.
    """
    game = path.game
    question = Question(
        GAME_NAMES[game].upper(),
        "How many play at your real table, counting you?",
        {size: str(size) for size in SEATS[game]},
        path.players,
        small_table.FELTS[game],
        lambda size: CAST[: size - 1],
    )
    loop.run(question)
    if size := question.answer:
        Preferences.update(loop.history.folder, lambda kept: kept.with_table_size(game, size))
    return question.answer is not None
