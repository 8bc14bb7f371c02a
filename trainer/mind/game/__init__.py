"""The Mind, in real time beside simulated teammates."""

from trainer.app.activity import Activity

from .flags import PLAY, SIMULATE

THE_MIND = Activity(
    kind="mind",
    game="mind",
    title="The Mind",
    about="Play your cards in order beside simulated teammates, by feel alone.",
    command=PLAY,
    simulation=SIMULATE,
    package=__name__,
    is_published_game=True,
)
