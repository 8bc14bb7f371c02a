"""The flags that several commands share, and the flags that a settings struct declares."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from trainer.cli.flag_types import Name, Names, Number

if TYPE_CHECKING:
    from msgspec import Struct

    from trainer.setting import Between, OneOf

Decorator = Callable[[Any], Any]


def examples(*commands: str) -> str:
    """The examples at the end of a command's help. The backspace stops click rewrapping them."""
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
"""This is for the commands that show cards and play none. Those that play declare their own."""


def stage(count: int) -> Decorator:
    """The `--stage` of a game that has this many stages."""
    return click.option(
        "--stage",
        type=Number(1, count),
        metavar=f"1..{count}",
        help="Play that stage of the path, at a table of --players.",
    )


def declared_flags(struct: "type[Struct]", *, personal: bool = False) -> list[Decorator]:
    """The flags that a settings struct declares: those of the activity, or the personal ones."""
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
    """The click type for what a declared flag takes."""
    from trainer.setting import Between, OneOf

    if isinstance(takes, Between):
        return Number(takes.low, takes.high, *takes.words, unit=takes.unit)
    if isinstance(takes, OneOf):
        return Names(takes.what, takes.names) if takes.several else Name(takes.what, takes.names)
    return takes


class Command(NamedTuple):
    """What an activity's command is made from."""

    help: str
    examples: tuple[str, ...]
    """Command lines for its help, each without the leading `trainer`."""
    options: Callable[[], list[Decorator]]
    """Gives its flags. That imports the game's rules, so it waits until the command is used."""
