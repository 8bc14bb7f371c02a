"""The MINDJOB drill: timed cards, one after another."""

from trainer.app.activity import Activity

from .flags import PLAY, SIMULATE

DRILL = Activity(
    kind="drill",
    game="mindjob",
    title="Drill",
    about="Name the right color, fast, whatever the word says.",
    command=PLAY,
    simulation=SIMULATE,
    package=__name__,
)
