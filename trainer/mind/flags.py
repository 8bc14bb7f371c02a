"""The flags that the activities of The Mind share."""

import click

from trainer.app.flag_types import Number
from trainer.app.flags import Flags

PACE = Number(0.02, 5.0, unit="seconds")
NOISE = Number(0.0, 2.0)

pace = click.option(
    "--pace",
    type=PACE,
    metavar="SECONDS",
    help="Fix the starting pace, in seconds a number. By default it is near your own.",
)


def paced(flags: Flags) -> Flags:
    """The settings that `--pace` stands for."""
    return {"pace_s": flags["pace"], "pace_fixed": True} if flags["pace"] else {}


my_noise = click.option(
    "--my-noise", type=NOISE, default=0.15, metavar="X", help="The stand-in's noise. Default: 0.15."
)
