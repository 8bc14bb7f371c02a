"""The flags of `trainer mindjob` and `trainer simulate mindjob`."""

from typing import TYPE_CHECKING

import click

from trainer.activities.mindjob.flags import SKILL, card_options, card_settings, force_color
from trainer.play.flag_types import Number
from trainer.play.flags import Command, Flags, watch

if TYPE_CHECKING:
    from trainer.games.mindjob.cards import Deck
    from trainer.games.mindjob.settings import TableSettings

TABLE = (
    click.option(
        "--players",
        type=Number(2, 8),
        default=4,
        metavar="2..8",
        help="Seats, with yours. Default: 4.",
    ),
    click.option("--skill", type=SKILL, default="casual", help="The opponents. Default: casual."),
    *card_options(for_drill=False),
)

PLAY = Command(
    "Play MINDJOB against simulated opponents.",
    ("mindjob --skill novice", "mindjob --players 6 --rule challenge --rule reverse"),
    (*TABLE, watch, force_color),
)
SIMULATE = Command(
    "Simulate MINDJOB table games.",
    ("simulate mindjob --skill novice --my-skill expert",),
    (
        *TABLE,
        click.option(
            "--my-skill", type=SKILL, help="Who sits in seat 0. Default: one more opponent."
        ),
    ),
)


def table_settings(flags: Flags) -> tuple["TableSettings", tuple["Deck", ...]]:
    from trainer.games.mindjob.settings import TableSettings

    shared, decks = card_settings(flags)
    return TableSettings(players=flags["players"], skill=flags["skill"], **shared), decks
