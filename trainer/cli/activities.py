"""Making commands out of the list of activities."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import click

from trainer.app.flag_types import Name
from trainer.app.flags import Command, Decorator, Flags, examples
from trainer.mind.game import flags as game_flags
from trainer.mind.puzzles import flags as puzzles_flags
from trainer.mind.tempo import flags as tempo_flags
from trainer.mindjob.drill import flags as drill_flags
from trainer.mindjob.slap import flags as slap_flags
from trainer.mindjob.stroop import flags as stroop_flags
from trainer.mindjob.table import flags as table_flags

if TYPE_CHECKING:
    from trainer.app.activity import Activities

COMMANDS_OF = {
    "mind": (game_flags.PLAY, game_flags.SIMULATE),
    "puzzles": (puzzles_flags.PLAY, puzzles_flags.SIMULATE),
    "tempo": (tempo_flags.PLAY, tempo_flags.SIMULATE),
    "drill": (drill_flags.PLAY, drill_flags.SIMULATE),
    "slap": (slap_flags.PLAY, slap_flags.SIMULATE),
    "stroop": (stroop_flags.PLAY, stroop_flags.SIMULATE),
    "mindjob": (table_flags.PLAY, table_flags.SIMULATE),
}
"""The command that plays each kind of activity, and the command that simulates it."""
KINDS_OF_THE_MIND = ("mind", "puzzles", "tempo")


def all_activities() -> "Activities":
    from trainer.activities import ACTIVITIES

    return ACTIVITIES


def activities_beside(kind: str) -> "Activities":
    """The activities of the game that this kind belongs to. The other game is not loaded."""
    if kind in KINDS_OF_THE_MIND:
        from trainer.mind.activities import MIND_ACTIVITIES

        return MIND_ACTIVITIES
    from trainer.mindjob.activities import MINDJOB_ACTIVITIES

    return MINDJOB_ACTIVITIES


an_activity = click.argument(
    "game",
    type=Name("game", tuple(COMMANDS_OF)),
    required=False,
    metavar=f"[{'|'.join(COMMANDS_OF)}]",
)


def command_of(
    kind: str, command: Command, act: Callable[[Flags], int | None], *more: Decorator
) -> click.Command:
    def callback(**flags: Any) -> int | None:
        return act(flags)

    for option in reversed((*command.options, *more)):
        option(callback)
    return click.command(kind, help=command.help, epilog=examples(*command.examples))(callback)
