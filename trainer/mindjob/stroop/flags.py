"""The flags of `trainer stroop` and `trainer simulate stroop`."""

from typing import TYPE_CHECKING

import click

from trainer.app.flag_types import Number
from trainer.app.flags import Command, Flags
from trainer.mindjob.flags import (
    answer,
    card_options,
    card_settings,
    force_color,
    my_skill,
)

if TYPE_CHECKING:
    from trainer.mindjob.rules.cards import Deck
    from trainer.mindjob.rules.stroop import StroopSettings

STROOP = (
    click.option(
        "--cards",
        type=Number(1, 5000),
        default=96,
        metavar="N",
        help="How many cards, best a multiple of 12. Default: 96.",
    ),
    answer(),
    *card_options(None),
)

PLAY = Command(
    "Measure your own Stroop effect.", ("stroop", "stroop --deck fr"), (*STROOP, force_color)
)
SIMULATE = Command(
    "Simulate Stroop tests, by a player whose effect is known.",
    ("simulate stroop --my-skill expert",),
    (*STROOP, my_skill),
)


def stroop_settings(flags: Flags) -> tuple["StroopSettings", tuple["Deck", ...]]:
    from trainer.mindjob.rules.stroop import StroopSettings

    shared, decks = card_settings(flags)
    return StroopSettings(cards=flags["cards"], answer=flags["answer"], **shared), decks
