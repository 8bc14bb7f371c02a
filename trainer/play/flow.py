"""The way through an activity: its ready screen, the game, its results, and perhaps another."""

from contextlib import suppress

from trainer.play.activity import Activities
from trainer.play.pause import Quit
from trainer.play.ready import get_ready
from trainer.play.seat import Seat
from trainer.play.setup import AnySetup


def play_through(seat: Seat, activities: Activities, setup: AnySetup | None) -> None:
    with suppress(Quit):
        while setup and (setup := get_ready(seat, setup)):
            from trainer.play.results import Results  # not before the first screen

            results = Results(seat, activities[setup.kind], setup, setup.play(seat))
            seat.loop.run(results)
            setup = results.chosen
