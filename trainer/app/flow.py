"""This module leads through an activity: its ready screen or a countdown, the game, and
its results.
"""

from contextlib import closing, suppress

from trainer.app.activity import Activities
from trainer.app.pause import Quit, Restart
from trainer.app.prompts import Act, Prompt
from trainer.app.ready import get_ready
from trainer.app.results import Results
from trainer.app.seat import Seat
from trainer.app.setup import AnySetup
from trainer.errors import Refusal
from trainer.terminal.size import WIDTH, Size
from trainer.ui.bindings import Binding
from trainer.ui.layout import center_block
from trainer.ui.letters import big
from trainer.ui.page import Page
from trainer.ui.text import BLANK, KEY, line

COUNT, BEAT_MS = 3, 450


def count_in(seat: Seat, setup: AnySetup) -> bool:
    """Prepare a run, show a countdown if the setup has one, and return whether it can start.

    If this returns False, the caller should show the ready screen instead.
    """
    try:
        setup.prepare()
    except Refusal:
        return False
    setup.tune_in(seat.loop)
    if not setup.counts_down:
        for _ in setup.read_history(seat.loop.terminal.probe.link.cause()):
            pass
        return True
    countdown = Countdown(seat, setup)
    seat.loop.run(countdown)
    return not countdown.left


class Countdown(Prompt):
    """The screen that counts 3, 2, 1, while the setup reads the history in the background."""

    def __init__(self, seat: Seat, setup: AnySetup) -> None:
        self.left = COUNT
        """This number is on screen.

        It is above 0 at the end only if the player left the countdown.
        """
        self.work = setup.read_history(seat.loop.terminal.probe.link.cause())
        self._brief = setup.brief()

    @property
    def due_ms(self) -> float:
        return (COUNT - self.left + 1) * BEAT_MS

    def wake(self, t_ms: float) -> None:
        self.left -= 1
        if not self.left:
            for _ in self.work or ():
                pass
            self.close()

    def bindings(self) -> list[Binding[Act]]:
        return self.ways_out("escape", "wait")

    def draw(self, room: Size) -> Page:
        number = center_block([line((row, KEY)) for row in big(str(self.left), WIDTH)])
        return Page(self._brief.title, [*[BLANK] * 4, *number], self._brief.detail)


def play_through(seat: Seat, activities: Activities, setup: AnySetup | None) -> None:
    """Play this setup, and then whatever is chosen from its results, until the player leaves."""
    counted_in, way_back = False, None
    with suppress(Quit), closing(seat.loop.speaker):
        while setup:
            if not counted_in:
                setup = get_ready(seat, setup)
                if setup is None:
                    return
            setup.tune_in(seat.loop)
            try:
                session = setup.play(seat)
            except Restart:
                counted_in = count_in(seat, setup)
                continue
            results_screen = setup.results_screen or Results
            results = results_screen(seat, activities, setup, session, way_back)
            seat.loop.run(results)
            way_back = results.way_back
            if seat.is_own:
                setup.after_results(seat.loop, session, results.chosen)
            counted_in = False
            if results.chosen is setup and setup.restarts_at_once:
                counted_in = count_in(seat, setup)
            setup = results.chosen
