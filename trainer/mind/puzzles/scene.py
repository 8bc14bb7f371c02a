"""A run of puzzles on the real clock."""

from collections.abc import Callable
from functools import partial

from rich.text import Text

from trainer.app.scene import GameScene
from trainer.mind.puzzles import drawing
from trainer.mind.rules.puzzles.rating import GUESSWORK_FOR
from trainer.mind.rules.puzzles.run import Phase, PuzzleDrill
from trainer.mind.sessions import PuzzleSession
from trainer.seats import PLAYER
from trainer.terminal.keys import ARROWS, Key
from trainer.terminal.size import Size
from trainer.ui.bindings import PAUSE, Binding, action_for, legend
from trainer.ui.layout import center_line
from trainer.ui.page import Page, with_foot
from trainer.ui.text import BLANK, BOLD, GOLD, Lines, faint, line

Move = Callable[[PuzzleDrill, float], None]
IN_PLAY: tuple[Binding[Move], ...] = (
    Binding("space", "play", PuzzleDrill.play),
    Binding("s", "star", PuzzleDrill.ask_for_star),
)
GUESSES: tuple[Binding[Move], ...] = (
    Binding("left", "early", partial(PuzzleDrill.guess, guess="early")),
    Binding("right", "late", partial(PuzzleDrill.guess, guess="late")),
    Binding("enter", "not sure", PuzzleDrill.skip),
    Binding("e", "", partial(PuzzleDrill.guess, guess="early")),
    Binding("l", "", partial(PuzzleDrill.guess, guess="late")),
)
NEXT: Binding[Move] = Binding("enter", "next", PuzzleDrill.skip)


class PuzzleScene(GameScene):
    """A `PuzzleDrill` on screen, with the keys of each of its phases."""

    letters = ("s",)
    echoes = True
    """The partner's cards, and the first of a run, fall while a puzzle is being timed."""

    def __init__(self, run: PuzzleDrill, session: PuzzleSession | None) -> None:
        self.run, self._session = run, session
        self._hint = ""

    @property
    def over(self) -> bool:
        return self.run.over

    @property
    def due_ms(self) -> float:
        return self.run.due_ms

    @property
    def card(self) -> object:
        return self.run.attempt if self.run.phase is Phase.PLAYING else None

    @property
    def cue_ms(self) -> float | None:
        if self.run.phase is not Phase.PLAYING:
            return None
        after_own_card = (
            getattr(self.run.attempt.puzzle.position.events[-1], "seat", None) == PLAYER
        )
        return None if after_own_card else self.run.since_ms

    @property
    def save_point(self) -> int:
        return sum(1 + bool(puzzle.guess) for puzzle in self.run.puzzles)

    def page(self, t_ms: float, room: Size) -> Page:
        run = self.run
        if run.phase is Phase.SHOWING:
            body = drawing.pace_shown(run.shown_top, next(iter(run.to_show), None))
        else:
            puzzle = run.attempt.puzzle
            words = (
                drawing.verdict(puzzle) if run.phase is Phase.VERDICT else [center_line(self.cue())]
            )
            body = [*with_foot(drawing.table(puzzle), [], drawing.TABLE_ROWS), BLANK, *words]
        ahead = run.phase not in (Phase.VERDICT, Phase.GUESSING)
        place = f"{min(run.done + ahead, len(run.slots))} of {len(run.slots)}"
        return Page("PUZZLES", body, place, self._status())

    def cue(self) -> Text:
        if self.run.phase is Phase.GUESSING:
            return line(("Before you see: were you early or late?", f"bold {GOLD}"))
        if self.run.phase is Phase.LOOKING:
            return line((self._hint, GOLD)) or faint("Look at the gap.")
        return drawing.GO

    def legend(self) -> Lines:
        return [legend([*self._bindings(), PAUSE])]

    def press(self, t_ms: float, key: Key) -> None:
        move = action_for(self._bindings(), key.name)
        if move and (key.deliberate or key.name in ARROWS):
            self._hint = "Wait for Go." if self.run.phase is Phase.LOOKING else ""
            move(self.run, t_ms)

    def wake(self, t_ms: float) -> None:
        self._hint = ""
        self.run.wake(t_ms)

    def pause(self, t_ms: float) -> None:
        self.run.pause(t_ms)

    def void_latest(self, cards: int, since_ms: float) -> None:
        self.run.void_latest(cards)

    def resume(self, t_ms: float) -> None:
        self.run.resume(t_ms)

    def session(self, t_ms: float) -> PuzzleSession | None:
        if self._session:
            self._session.update(self.run, t_ms)
        return self._session

    def _bindings(self) -> tuple[Binding[Move], ...]:
        if self.run.phase is Phase.GUESSING:
            return GUESSES
        return (NEXT,) if self.run.phase is Phase.VERDICT else IN_PLAY

    def _status(self) -> Text:
        run = self.run
        if not any(slot.rated for slot in run.slots):
            return faint("unrated")
        # While the player guesses, the new rating would give the answer away.
        if run.phase is Phase.GUESSING:
            return BLANK
        if run.rating.puzzles < GUESSWORK_FOR:
            return faint("finding your rating")
        return line(faint("rating "), (str(run.rating), BOLD))
