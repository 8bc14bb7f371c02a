"""config.toml as click's `default_map`, with every name and value checked against its flag."""

from typing import Any

import click

from trainer.errors import Refusal, unknown
from trainer.play.flag_types import Names


def defaults_for(root: click.Context) -> dict[str, Any]:
    from trainer.storage.config import read_config
    from trainer.storage.keys import answer_keys
    from trainer.storage.paths import config_file

    config = read_config()
    if not config:
        return {}
    from trainer.storage.toml import naming

    with naming(config_file()):
        defaults = _section(
            root.command,
            {k: v for k, v in config.items() if k not in ("keys", "terminal")},
            root,
            "",
        )
    assert isinstance(root.command, click.Group)
    for name, command in root.command.commands.items():
        if layout := _options(command).get("keys"):
            answer_keys(defaults.get(name, {}).get("keys", layout.default))
    return defaults


def _section(
    command: click.Command, table: dict[str, Any], ctx: click.Context, path: str
) -> dict[str, Any]:
    commands = command.commands if isinstance(command, click.Group) else {}
    options = _options(command)
    defaults = {}
    for name, value in table.items():
        if name in commands and isinstance(value, dict):
            defaults[name] = _section(commands[name], value, ctx, f"{path}.{name}".lstrip("."))
        elif name in options:
            defaults[str(options[name].name)] = _checked(
                options[name], value, ctx, f"{name} under [{path}]"
            )
        elif commands and not isinstance(value, dict):
            takers = [each for each, sub in commands.items() if name in _options(sub)]
            section = f"{path}.{(takers or list(commands))[0]}".lstrip(".")
            raise Refusal(f"the setting '{name}' must stand under a command, such as [{section}]")
        else:
            known = [*commands, *options, *([] if path else ["keys"])]
            raise unknown("section" if commands else f"setting under [{path}]:", name, known)
    return defaults


def _options(command: click.Command) -> dict[str, click.Option]:
    """By the name of the flag."""
    return {
        max(param.opts, key=len).lstrip("-"): param
        for param in command.params
        if isinstance(param, click.Option) and param.expose_value
    }


def _checked(option: click.Option, value: Any, ctx: click.Context, where: str) -> Any:
    if option.multiple:
        value = value if isinstance(value, list) else [value]
    elif isinstance(option.type, Names) and isinstance(value, list):
        value = ",".join(map(str, value))
    elif isinstance(value, list | dict):
        raise Refusal(f"{where} takes one value")
    value = list(map(str, value)) if option.multiple else str(value)
    try:
        option.type_cast_value(ctx, value)
    except (Refusal, click.BadParameter) as error:
        raise Refusal(f"{where}: {error}") from error
    return click.BOOL(value) if option.is_flag else value
