"""The flags of `trainer slap` and `trainer simulate slap`."""

from typing import TYPE_CHECKING

import click

from trainer.app.flag_types import Number
from trainer.app.flags import Command, Flags
from trainer.mindjob.flags import (
    SKILL,
    card_options,
    card_settings,
    force_color,
    limit,
    my_skill,
)

if TYPE_CHECKING:
    from trainer.mindjob.rules.cards import Deck
    from trainer.mindjob.rules.judging.calls import SlapSettings

SLAP = (
    click.option(
        "--cards",
        type=Number(1, 5000),
        default=48,
        metavar="N",
        help="Calls to judge. Default: 48.",
    ),
    click.option(
        "--skill", type=SKILL, default="casual", help="How quick the table is. Default: casual."
    ),
    limit,
    *card_options("slap"),
)

PLAY = Command(
    "Judge other seats' calls, and slap their mistakes.",
    ("slap", "slap --skill expert --rule crossing-swords,point"),
    (*SLAP, force_color),
)
SIMULATE = Command("Simulate slap drills.", ("simulate slap --my-skill novice",), (*SLAP, my_skill))


def slap_settings(flags: Flags) -> tuple["SlapSettings", tuple["Deck", ...]]:
    from trainer.mindjob.rules.judging.calls import SlapSettings
    from trainer.mindjob.rules.limits import usual_limit_ms

    shared, decks = card_settings(flags)
    skill, limit_ms = flags["skill"], flags["limit"] or usual_limit_ms(flags["skill"])
    return SlapSettings(cards=flags["cards"], skill=skill, limit_ms=limit_ms, **shared), decks
