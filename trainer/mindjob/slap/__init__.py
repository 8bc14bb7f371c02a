"""The slap drill: judging other seats' calls."""

from trainer.app.activity import Activity

from .flags import PLAY, SIMULATE

SLAP_DRILL = Activity(
    kind="slap",
    game="mindjob",
    title="Slap drill",
    about="Judge the others' calls: slap the mistakes, and let the rest stand.",
    command=PLAY,
    simulation=SIMULATE,
    package=__name__,
)
