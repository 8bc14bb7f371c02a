"""The flags of `trainer mind` and `trainer simulate mind`."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

import click

from trainer.activities.mind.flags import NOISE, PACE, pace, paced
from trainer.play.flag_types import Names, Number
from trainer.play.flags import Command, Flags, either, seed, watch

if TYPE_CHECKING:
    from trainer.games.mind.settings import Settings


def _teammates() -> Iterable[str]:
    from trainer.games.mind.temperaments import TEMPERAMENTS

    return TEMPERAMENTS


TEAM = Names("teammate", _teammates)

TABLE = (
    click.option(
        "--players",
        type=Number(2, 4),
        default=2,
        metavar="2..4",
        help="Seats, with yours. Default: 2.",
    ),
    click.option(
        "--team",
        type=TEAM,
        default="expert",
        metavar="A[,B,C]",
        help=(
            "One name for all or one each: novice, casual, expert (default), hasty, hesitant, "
            "stubborn, counter, mirror."
        ),
    ),
    pace,
    click.option(
        "--level", type=click.INT, default=1, metavar="N", help="Start there, as practice."
    ),
    click.option("--blind/--no-blind", help="Play every card face down."),
    click.option("--extreme/--no-extreme", help="The Mind Extreme: one pile up, one down."),
    seed,
)

PLAY = Command(
    "Play The Mind with simulated teammates.",
    ("mind", "mind --players 3 --team expert,hasty", "mind --extreme --level 4"),
    (
        *TABLE,
        click.option(
            "--resume", is_flag=True, help="Go on with the last interrupted game, as it was set up."
        ),
        watch,
    ),
)
SIMULATE = Command(
    "Simulate The Mind.",
    (
        "simulate mind --team casual",
        "simulate mind --my-pace 0.6 --my-noise 0.2 --games 30 --save demo",
    ),
    (
        *TABLE,
        click.option(
            "--my-pace",
            type=PACE,
            metavar="SECONDS",
            help="Seat 0 is a stand-in who keeps to this pace.",
        ),
        click.option(
            "--my-noise",
            type=NOISE,
            metavar="X",
            help="Its noise: the SD of the log of a wait. Default: 0.15.",
        ),
    ),
)


def mind_settings(flags: Flags) -> "Settings":
    from trainer.games.mind.settings import Settings, check

    flags = either(flags, "blind", "extreme")
    settings = Settings(
        players=flags["players"],
        team=tuple(flags["team"].split(",")),
        first_level=flags["level"],
        blind=bool(flags["blind"]),
        extreme=bool(flags["extreme"]),
        **paced(flags),
    )
    check(settings)
    return settings
