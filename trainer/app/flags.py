"""What a command of an activity is made of, and the flags that any of them can take."""

from collections.abc import Callable
from typing import Any, NamedTuple

import click
from click.core import ParameterSource

from trainer.app.flag_types import Number
from trainer.errors import Refusal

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

Flags = dict[str, Any]
"""The value of each flag of a command, by click's name for it: `--my-noise` is `my_noise`."""

STAGES = 12
"""How many stages each game has. It is repeated here so that `--help` imports no game."""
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
    """Those of the named flags that were typed, spelled as there, such as `--my-noise`."""
    source = click.get_current_context().get_parameter_source
    typed = (name for name in names if source(name) is ParameterSource.COMMANDLINE)
    return [f"--{name.replace('_', '-')}" for name in typed]


def refuse_beside(why: str, *names: str) -> None:
    """Refuse any of these flags that was typed, since another flag leaves it without effect.

    `why` begins the message. A value from config.toml is passed over, and not refused.
    """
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
    """An activity's command as data, from which `cli` builds the click command."""

    help: str
    examples: tuple[str, ...]
    """Command lines for its help, each without the leading `trainer`."""
    options: tuple[Decorator, ...]
    """Its flags, as `click.option` decorators."""
