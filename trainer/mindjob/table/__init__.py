"""The MINDJOB table game, against simulated opponents."""

from trainer.app.activity import Activity

from .flags import PLAY, SIMULATE

MINDJOB = Activity(
    kind="mindjob",
    game="mindjob",
    title="MINDJOB",
    about="The party game: answer your cards, and slap the others' mistakes.",
    command=PLAY,
    simulation=SIMULATE,
    package=__name__,
    is_published_game=True,
)
