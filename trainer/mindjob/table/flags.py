"""The flags of `trainer mindjob` and `trainer simulate mindjob`."""

from typing import TYPE_CHECKING

import click

from trainer.app.flag_types import Number
from trainer.app.flags import Command, Flags, chosen_stage, stage, watch
from trainer.errors import Refusal
from trainer.mindjob.flags import (
    MIX,
    SKILL,
    answer,
    card_options,
    card_settings,
    force_color,
    limit,
)

if TYPE_CHECKING:
    from trainer.mindjob.rules.cards import Deck
    from trainer.mindjob.rules.settings import TableSettings

TABLE = (
    click.option(
        "--players",
        type=Number(2, 8),
        default=4,
        metavar="2..8",
        help="Seats, with yours. Default: 4.",
    ),
    click.option(
        "--skill",
        type=MIX,
        default="casual",
        metavar="A[,B]",
        help=(
            "The opponents, slowest first: sleepy, novice, learner, casual (default), sharp, "
            "expert, master. A mix is dealt round."
        ),
    ),
    limit,
    stage,
    answer(),
    *card_options("mindjob"),
)

PLAY = Command(
    "Play MINDJOB against simulated opponents.",
    (
        "mindjob --stage 3",
        "mindjob --skill expert --limit 900",
        "mindjob --players 6 --skill novice,expert --rule challenge",
    ),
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
    from msgspec.structs import replace

    from trainer.mindjob.rules.limits import usual_limit_ms
    from trainer.mindjob.rules.settings import TableSettings
    from trainer.mindjob.rules.stages import at_stage

    shared, decks = card_settings(flags)
    if number := chosen_stage(flags, "skill", "limit", "rule"):
        del shared["rules"]
        return replace(at_stage(number, flags["players"]), answer=flags["answer"], **shared), decks
    names = flags["skill"].split(",")
    if len(names) >= flags["players"]:
        raise Refusal(
            f"--skill names {len(names)} opponents, and the table has {flags['players'] - 1}."
        )
    skill = names[0] if len(set(names)) == 1 else flags["skill"]
    return TableSettings(
        players=flags["players"],
        skill=skill,
        answer=flags["answer"],
        limit_ms=flags["limit"] or usual_limit_ms(skill),
        **shared,
    ), decks
