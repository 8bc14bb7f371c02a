"""The flags of the running command, and which of them win when they contradict each other."""

from typing import Any

import click
from click.core import ParameterSource

from trainer.errors import Refusal

Flags = dict[str, Any]
"""The value of each flag of a command, by click's name for it: `--my-noise` is `my_noise`."""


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
