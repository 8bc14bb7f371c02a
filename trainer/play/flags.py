"""What a command of an activity is made of, and the flags that any of them can take."""

from collections.abc import Callable
from typing import Any, NamedTuple

import click
from click.core import ParameterSource

from trainer.errors import Refusal
from trainer.play.flag_types import Number

Decorator = Callable[[Any], Any]


def examples(*commands: str) -> str:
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

Flags = dict[str, Any]

STAGES = 12
stage = click.option(
    "--stage",
    type=Number(1, STAGES),
    metavar=f"1..{STAGES}",
    help="Play that stage of the path, at a table of --players.",
)


def either(flags: Flags, first: str, second: str) -> Flags:
    """Of two flags that exclude each other, one on the command line beats one in config.toml."""
    if not (flags[first] and flags[second]):
        return flags
    source = click.get_current_context().get_parameter_source
    configured = [name for name in (first, second) if source(name) is ParameterSource.DEFAULT_MAP]
    if len(configured) != 1:
        where = " in config.toml" if configured else ""
        raise Refusal(f"Choose --{first} or --{second}{where}, not both.")
    return flags | {configured[0]: None}


def is_set(name: str) -> bool:
    """Whether the running command has this flag from its command line, or from config.toml."""
    source = click.get_current_context().get_parameter_source(name)
    return source in (ParameterSource.COMMANDLINE, ParameterSource.DEFAULT_MAP)


def on_the_command_line(*names: str) -> list[str]:
    """Those of the running command's flags that were typed, as they are spelled there."""
    source = click.get_current_context().get_parameter_source
    typed = (name for name in names if source(name) is ParameterSource.COMMANDLINE)
    return [f"--{name.replace('_', '-')}" for name in typed]


def refuse_beside(why: str, *names: str) -> None:
    """Refuse these flags, which another has left without effect. Config lines are passed over."""
    if typed := on_the_command_line(*names):
        raise Refusal(f"{why}, so it cannot go with {' or '.join(typed)}.")


def chosen_stage(flags: Flags, *conditions: str) -> int | None:
    """The stage that is to be played. `conditions` are the flags that a stage sets by itself."""
    if not on_the_command_line("stage") and on_the_command_line(*conditions):
        return None  # the command line beats a stage in config.toml
    if flags["stage"]:
        refuse_beside("--stage sets the conditions of the game", *conditions)
    number: int | None = flags["stage"]
    return number


class Command(NamedTuple):
    help: str
    examples: tuple[str, ...]
    options: tuple[Decorator, ...]
