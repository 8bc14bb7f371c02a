"""The classic Stroop test."""

from trainer.app.activity import Activity

from .flags import PLAY, SIMULATE

STROOP_TEST = Activity(
    kind="stroop",
    game="mindjob",
    title="Stroop test",
    about="Measure how much a color word slows you down.",
    command=PLAY,
    simulation=SIMULATE,
    package=__name__,
    on_the_path=False,
)
