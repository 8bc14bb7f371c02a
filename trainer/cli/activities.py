"""This module builds a click command for each activity."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any

import click

from trainer.app.flags import Flags
from trainer.cli import mind, mindjob
from trainer.cli.flag_types import Name
from trainer.cli.flags import Command, Decorator, examples

if TYPE_CHECKING:
    from trainer.app.activity import Activities
    from trainer.app.stand_in import StandIn

PLAY = mind.PLAY | mindjob.PLAY
"""This maps each kind of activity to the command that plays it."""
SIMULATE = mind.SIMULATE | mindjob.SIMULATE
"""This maps each kind of activity to the command that simulates it."""


def all_activities() -> "Activities":
    from trainer.activities import ACTIVITIES

    return ACTIVITIES


def activities_beside(kind: str) -> "Activities":
    """Return the activities of the game that this kind belongs to, without loading the
    other game.
    """
    if kind in mind.PLAY:
        from trainer.mind.activities import MIND_ACTIVITIES

        return MIND_ACTIVITIES
    from trainer.mindjob.activities import MINDJOB_ACTIVITIES

    return MINDJOB_ACTIVITIES


def stand_in_of(kind: str) -> "type[StandIn[Any]]":
    """Return the class of the simulated player who plays this kind of activity in `simulate`."""
    game = mind if kind in mind.SIMULATE else mindjob
    stand_in: type[StandIn[Any]] = game.stand_ins()[kind]
    return stand_in


an_activity = click.argument(
    "game",
    type=Name("game", tuple(PLAY)),
    required=False,
    metavar=f"[{'|'.join(PLAY)}]",
)


class ActivityCommand(click.Command):
    """A command that builds its flags only when it is used, so that `trainer --help`
    loads no game.
    """

    def __init__(
        self, kind: str, command: Command, act: Callable[[Flags], int | None], *more: Decorator
    ) -> None:
        """`act` is called with the values of all flags: the command's own, and those in `more`."""

        def callback(**flags: Any) -> int | None:
            return act(flags)

        epilog = examples(*command.examples)
        super().__init__(kind, callback=callback, help=command.help, epilog=epilog)
        del self.params  # The empty list that click has set would hide the property below.
        self._command, self._more = command, more

    @cached_property
    def params(self) -> list[click.Parameter]:  # type: ignore[override]
        collector = click.Command(self.name)
        for option in (*self._command.options(), *self._more):
            option(collector)
        return collector.params
