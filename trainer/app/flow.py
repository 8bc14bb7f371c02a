"""The way through an activity: its ready screen, the game, its results, and perhaps another."""

from contextlib import suppress

from trainer.app.activity import Activities
from trainer.app.pause import Quit
from trainer.app.ready import get_ready
from trainer.app.seat import Seat
from trainer.app.setup import AnySetup


def play_through(seat: Seat, activities: Activities, setup: AnySetup | None) -> None:
    """Play this setup, and then whatever is chosen from its results, until the player leaves."""
    counted_in = False
    with suppress(Quit):
        while setup and (counted_in or (setup := get_ready(seat, activities[setup.kind], setup))):
            from trainer.app.countdown import count_in  # neither before the first screen
            from trainer.app.results import Results

            results = Results(seat, activities, setup, setup.play(seat))
            seat.loop.run(results)
            again = results.chosen is setup and setup.restarts_at_once
            counted_in, setup = again and count_in(seat, setup), results.chosen
