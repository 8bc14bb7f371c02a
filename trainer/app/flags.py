"""These functions decide which flag wins when the running command's flags contradict each other."""

from typing import Any

import click
from click.core import ParameterSource

from trainer.errors import Refusal

Flags = dict[str, Any]
"""This type maps click's name for each flag to its value. `--my-noise` has the name `my_noise`."""


def either(flags: Flags, first: str, second: str) -> Flags:
    """Resolve two flags that exclude each other, and return the flags with the loser set to None.

    A flag on the command line beats one in config.toml. If both come from the same place, raise a
    `Refusal`.
    """
    if not (flags[first] and flags[second]):
        return flags
    source = click.get_current_context().get_parameter_source
    configured = [name for name in (first, second) if source(name) is ParameterSource.DEFAULT_MAP]
    if len(configured) != 1:
        where = " in config.toml" if configured else ""
        raise Refusal(f"Choose --{first} or --{second}{where}, not both.")
    return flags | {configured[0]: None}


def is_set(name: str) -> bool:
    """Return whether this flag was given, either on the command line or in config.toml."""
    source = click.get_current_context().get_parameter_source(name)
    return source in (ParameterSource.COMMANDLINE, ParameterSource.DEFAULT_MAP)


def on_the_command_line(*names: str) -> list[str]:
    """Return those of the named flags that are on the command line, spelled like `--my-noise`."""
    source = click.get_current_context().get_parameter_source
    typed = (name for name in names if source(name) is ParameterSource.COMMANDLINE)
    return [f"--{name.replace('_', '-')}" for name in typed]


def refuse_beside(why: str, *names: str) -> None:
    """Raise a `Refusal` if any of these flags is on the command line.

    Use this when another flag would leave them without effect. `why` begins the message. A value
    from config.toml is ignored, and not refused.
    """
    if typed := on_the_command_line(*names):
        raise Refusal(f"{why}, so it cannot go with {' or '.join(typed)}.")


def chosen_stage(flags: Flags, *conditions: str) -> int | None:
    """Return the number of the stage to play, or None for a free game.

    `conditions` names the flags whose settings a stage decides. Typing one of them overrides a
    stage in config.toml, and is refused together with a typed `--stage`.
    """
    if not on_the_command_line("stage") and on_the_command_line(*conditions):
        return None  # The command line beats a stage in config.toml.
    if flags["stage"]:
        refuse_beside("--stage sets the conditions of the game", *conditions)
    number: int | None = flags["stage"]
    return number
