"""Making commands out of the list of activities."""

from collections.abc import Callable
from typing import Any

import click

from trainer.activities import ACTIVITIES
from trainer.app.flag_types import Name
from trainer.app.flags import Command, Decorator, Flags, examples

an_activity = click.argument(
    "game",
    type=Name("game", tuple(ACTIVITIES)),
    required=False,
    metavar=f"[{'|'.join(ACTIVITIES)}]",
)


def command_of(
    kind: str, command: Command, act: Callable[[Flags], int | None], *more: Decorator
) -> click.Command:
    def callback(**flags: Any) -> int | None:
        return act(flags)

    for option in reversed((*command.options, *more)):
        option(callback)
    return click.command(kind, help=command.help, epilog=examples(*command.examples))(callback)
