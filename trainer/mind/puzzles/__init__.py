"""Rated puzzles: a few seconds of The Mind at a time."""

from trainer.app.activity import Activity

from .flags import PLAY, SIMULATE

PUZZLES = Activity(
    kind="puzzles",
    game="mind",
    title="Puzzles",
    about="Rated moments from The Mind, and your own mistakes.",
    command=PLAY,
    simulation=SIMULATE,
    package=__name__,
)
