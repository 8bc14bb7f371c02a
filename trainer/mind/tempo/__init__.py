"""The tempo drill: one card at a time, to a partner's pace."""

from trainer.app.activity import Activity

from .flags import PLAY, SIMULATE

TEMPO = Activity(
    kind="tempo",
    game="mind",
    title="Tempo",
    about="Two minutes on the timing that The Mind needs.",
    command=PLAY,
    simulation=SIMULATE,
    package=__name__,
    on_the_path=False,
)
