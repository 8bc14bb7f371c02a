"""The flags of `trainer tempo` and `trainer simulate tempo`."""

from typing import TYPE_CHECKING

import click

from trainer.app.flag_types import Number
from trainer.app.flags import Command, Flags, seed
from trainer.mind.flags import my_noise, pace, paced

if TYPE_CHECKING:
    from trainer.mind.rules.tempo import TempoSettings

ROUNDS = (
    click.option("--rounds", type=Number(1, 500), default=14, metavar="N", help="Default: 14."),
    pace,
    seed,
)

PLAY = Command(
    "Practice the timing of The Mind for two minutes.",
    ("tempo", "tempo --rounds 20 --pace 0.5"),
    ROUNDS,
)
SIMULATE = Command(
    "Simulate tempo drills.",
    ("simulate tempo --my-noise 0.3",),
    (
        *ROUNDS,
        my_noise,
    ),
)


def tempo_settings(flags: Flags) -> "TempoSettings":
    from trainer.mind.rules.tempo import TempoSettings

    return TempoSettings(flags["rounds"], **paced(flags))
