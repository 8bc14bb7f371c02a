"""The lesson of the puzzles: one of each sort, with advice, and a verdict that waits to be read."""

from math import inf

from msgspec.structs import replace
from rich.text import Text

from trainer.mind.lesson import PACE
from trainer.mind.puzzles.scene import PuzzleScene
from trainer.mind.rules.puzzles.puzzle import PuzzleSettings, Situation
from trainer.mind.rules.puzzles.rating import Rater
from trainer.mind.rules.puzzles.run import Phase, PuzzleDrill
from trainer.terminal.size import Size
from trainer.ui.page import Page
from trainer.ui.text import GOLD, line

SITUATIONS = (
    Situation("short", 6),
    Situation("hold", 6),
    Situation("run", 6),
    Situation("star", star_due=True),
    Situation("change", 6),
)


class GuidedPuzzles(PuzzleScene):
    def __init__(self) -> None:
        settings = PuzzleSettings(pace_s=PACE.pace_s, pace_fixed=True, replay=SITUATIONS)
        super().__init__(PuzzleDrill(settings, 3, Rater(), look_ms=3500), None)
        self.run.slots = [replace(slot, returning=False) for slot in self.run.slots]

    @property
    def due_ms(self) -> float:
        return inf if self.run.phase is Phase.VERDICT else super().due_ms

    def page(self, t_ms: float, room: Size) -> Page:
        return replace(super().page(t_ms, room), title="LESSON")

    def cue(self) -> Text:
        run = self.run
        if run.phase is Phase.GUESSING:
            return super().cue()
        attempt = run.attempt
        gap = attempt.hand[0] - attempt.top
        if attempt.puzzle.star_due:
            advice = f"a gap of {gap}, and Bolt holds many cards. Press s for a star."
        elif attempt.puzzle.theme == "change" and attempt.top not in attempt.puzzle.ahead[-1:]:
            advice = "Bolt plays two cards at a new pace. Feel it, and hold yours."
        elif gap == 1:
            advice = "your card follows the pile. Press Space at once."
        else:
            seconds = f"{attempt.puzzle.wait_ms(gap) / 1000:.0f} s"
            advice = f"a gap of {gap}. If no card falls in about {seconds}, press Space."
            if attempt.under_partner:
                advice = f"the wait starts again. A gap of {gap} takes about {seconds}."
        return line((f"{'Go' if run.phase is Phase.PLAYING else 'On Go'}: {advice}", GOLD))
