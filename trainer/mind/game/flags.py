"""The flags of `trainer mind` and `trainer simulate mind`."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import click

from trainer.app.flag_types import Names, Number
from trainer.app.flags import Command, Flags, chosen_stage, either, seed, stage, watch
from trainer.errors import Refusal
from trainer.mind.flags import NOISE, PACE, pace, paced

if TYPE_CHECKING:
    from trainer.mind.rules.settings import Settings


def _teammates() -> Iterable[str]:
    from trainer.mind.friends.described import described
    from trainer.mind.rules.temperaments import TEMPERAMENTS
    from trainer.storage.players import everyone

    players = everyone()
    return [*TEMPERAMENTS, *described(), *(player.name for player in players if players[1:])]


class TeamNames(Names):
    """The type of `--team`. If a name is unknown because config.toml is broken, it says that."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        from trainer.storage.config import read_config

        try:
            return super().convert(value, param, ctx)
        except Refusal:
            read_config()
            raise


TEAM = TeamNames("teammate", _teammates)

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
            "stubborn, counter, stranger, mirror, another player, or a friend from config.toml."
        ),
    ),
    stage,
    pace,
    click.option(
        "--level",
        type=click.INT,
        default=1,
        metavar="N",
        help="Start there, as practice, with the lives and stars usual by then.",
    ),
    click.option("--last-level", type=click.INT, metavar="N", help="Stop after this level."),
    click.option(
        "--lives",
        type=Number(1, 5),
        metavar="1..5",
        help="Lives to start with. Default: one a seat.",
    ),
    click.option(
        "--stars", type=Number(0, 3), metavar="0..3", help="Stars to start with. Default: 1."
    ),
    click.option("--blind/--no-blind", help="Play every card face down."),
    click.option("--extreme/--no-extreme", help="The Mind Extreme: one pile up, one down."),
    seed,
)

CONDITIONS = ("team", "pace", "level", "last_level", "lives", "stars", "blind", "extreme")
"""The flags that say what game it is, apart from its size."""

PLAY = Command(
    "Play The Mind with simulated teammates.",
    (
        "mind --stage 3",
        "mind --players 3 --team expert,hasty",
        "mind --team stranger --lives 5 --stars 3",
        "mind --extreme --level 4",
    ),
    (
        *TABLE,
        click.option(
            "--resume",
            is_flag=True,
            help="Go on with the last interrupted game, where it was left.",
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
    from msgspec.structs import replace

    from trainer.mind.friends.team import with_team
    from trainer.mind.rules.settings import Settings, check
    from trainer.mind.rules.stages import at_stage

    if number := chosen_stage(flags, *CONDITIONS):
        return at_stage(number, flags["players"])
    flags = either(flags, "blind", "extreme")
    settings = Settings(
        players=flags["players"],
        first_level=flags["level"],
        lives=flags["lives"],
        blind=bool(flags["blind"]),
        extreme=bool(flags["extreme"]),
        **paced(flags),
    )
    settings = with_team(settings, tuple(flags["team"].split(",")))
    check(settings)
    if (last := flags["last_level"]) is not None:
        if not settings.first_level <= last <= settings.final_level:
            raise Refusal(
                f"--last-level is from {settings.first_level} to {settings.final_level} in this "
                "game."
            )
        settings = replace(settings, last_level=last)
    stars = flags["stars"]
    return replace(settings, stars=settings.usual_supplies[1] if stars is None else stars)
