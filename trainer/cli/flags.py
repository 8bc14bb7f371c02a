"""This module defines the flags that commands share, and builds flags from declared settings."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from trainer.cli.flag_types import Name, Names, Number

if TYPE_CHECKING:
    from msgspec import Struct

    from trainer.setting import Between, OneOf

Decorator = Callable[[Any], Any]


def examples(*commands: str) -> str:
    """Return the examples for the end of a command's help.

    The `\\b` stops click from rewrapping them.
    """
    return "\b\nExamples:\n" + "\n".join(f"  trainer {command}".rstrip() for command in commands)


seed = click.option(
    "--seed",
    type=Number(-(2**63), 2**63 - 1),
    metavar="N",
    help="Deal the same cards again. A game played so is practice.",
)
as_json = click.option("--json", is_flag=True, help="Print JSON and nothing else.")
watch = click.option(
    "--watch", is_flag=True, help="Watch a simulated player in your seat. Nothing is saved."
)
sound = click.option(
    "--sound/--no-sound", default=None, help="Hear the game, or not, for this run. Tab mutes."
)
palette = click.option(
    "--palette",
    type=Name("palette", ("standard", "colorblind")),
    default="standard",
    help="The colors that are dealt.",
)
"""This flag is for commands that only show cards. Commands that play declare their own."""


def stage(count: int) -> Decorator:
    """Return the `--stage` flag for a game with this many stages."""
    return click.option(
        "--stage",
        type=Number(1, count),
        metavar=f"1..{count}",
        help="Play that stage of the ladder, at a table of --players.",
    )


def declared_flags(struct: "type[Struct]", *, personal: bool = False) -> list[Decorator]:
    """Return the click options that a settings struct declares.

    These are the options of the personal settings if `personal` is true, and otherwise those of all
    the other settings.
    """
    from trainer.setting import declared

    options = []
    for each in declared(struct):
        flag = each.setting.flag
        if flag and each.setting.personal == personal:
            option = click.option(
                flag.spelling,
                type=type_of(flag.takes),
                default=each.default if flag.has_default else None,
                metavar=flag.metavar,
                help=flag.help.format(default=each.default),
            )
            options.append(option)
    return options


def type_of(takes: "Between | OneOf | type") -> Any:
    """Return the click type for the values that a declared flag takes."""
    from trainer.setting import Between, OneOf

    if isinstance(takes, Between):
        return Number(takes.low, takes.high, *takes.words, unit=takes.unit)
    if isinstance(takes, OneOf):
        return Names(takes.what, takes.names) if takes.several else Name(takes.what, takes.names)
    return takes


class Command(NamedTuple):
    """The help, the examples and the flags from which an activity's command is built."""

    help: str
    examples: tuple[str, ...]
    """These command lines are shown in the help. Each is written without the leading `trainer`."""
    options: Callable[[], list[Decorator]]
    """This function returns the flags. It imports the game's rules, so it is called only on use."""
