"""This module turns config.toml into click's `default_map`.

A mistake in the file stops only the commands that it affects.
"""

import os
import re
from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, Any, NamedTuple

import click
from click.core import ParameterSource

from trainer.cli import mindjob
from trainer.cli.flag_types import Names
from trainer.errors import Refusal, unknown
from trainer.terminal.streams import warn

if TYPE_CHECKING:
    from trainer.storage.players import Player

OWN_SECTIONS = ("keys", "teammates", "terminal")
TERMINAL_SETTINGS = ("pause-when-unfocused",)


class Fault(NamedTuple):
    """A mistake in config.toml, and the commands that it stops."""

    message: str
    stops: tuple[click.Command, ...] = ()
    option: str | None = None
    """This is the flag that the mistake concerns. Giving the flag on the command line avoids it."""
    teammate: str | None = None
    """This is the friend whom the mistake concerns. Only a game with that friend is stopped."""


class Config:
    """The contents of config.toml, checked against the commands: its defaults and its mistakes."""

    def __init__(self, root: click.Context) -> None:
        from trainer.storage.config import read_config
        from trainer.storage.paths import config_file

        self._defaults: dict[str, Any] = {}
        self.faults: list[Fault] = []
        self._root, self._file = root, config_file()
        try:
            table = read_config()
        except Refusal as refusal:
            # Every game is stopped, because it would be played with the wrong settings.
            playing = (leaf for leaf in _leaves(root.command) if "seed" in _options(leaf))
            self.faults.append(Fault(str(refusal), tuple(playing)))
            return
        self._check_the_files_name()
        self._check_terminal(table.pop("terminal", {}))
        self._check_teammates(table.pop("teammates", {}))
        remapped = table.pop("keys", None)
        self._defaults = self._section(root.command, table, "")
        if remapped is not None:
            self._check_keys(remapped)

    def defaults_for(self, player: "Player") -> dict[str, Any]:
        """Return click's `default_map` for this player.

        Only the first player gets the file's decks.
        """
        return _without_decks(self._defaults) if player.subfolder else self._defaults

    def stop_if_used(self, ctx: click.Context) -> None:
        """Raise a `Refusal` if a mistake in the file affects the command that is about to run."""
        for fault in self.faults:
            given = False
            if fault.option:
                given = ctx.get_parameter_source(fault.option) is ParameterSource.COMMANDLINE
            seated = fault.teammate in str(ctx.params.get("team", "")).split(",")
            if seated or (ctx.command in fault.stops and not given):
                raise Refusal(fault.message)

    def warn(self) -> None:
        for message in dict.fromkeys(fault.message for fault in self.faults):
            warn(message)

    def blamed(self, refusal: Refusal, ctx: click.Context) -> Refusal:
        """Return the refusal, with a pointer to config.toml if it names a flag or value
        from that file.
        """
        section = ctx.command_path.partition(" ")[2].replace(" ", ".")
        for flag, option in _options(ctx.command).items():
            if ctx.get_parameter_source(str(option.name)) is ParameterSource.DEFAULT_MAP:
                value = ctx.params[str(option.name)]
                words = [f"--{flag}", *map(str, value if option.multiple else [value])]
                if any(
                    re.search(rf"(?<!\w){re.escape(word)}(?!\w)", str(refusal)) for word in words
                ):
                    return Refusal(
                        f"{refusal} That is from {flag} under [{section}] in {self._file}."
                    )
        return refusal

    def _note(self, why: object, *stops: click.Command, option: str | None = None) -> None:
        self.faults.append(Fault(f"{self._file}: {str(why).removesuffix('.')}.", stops, option))

    def _section(self, command: click.Command, table: dict[str, Any], path: str) -> dict[str, Any]:
        """Return the defaults that one section sets for a command, and record the
        section's mistakes.
        """
        commands, options, defaults = _commands(command), _options(command), {}
        for name, value in table.items():
            if name in commands and isinstance(value, dict):
                defaults[name] = self._section(commands[name], value, f"{path}.{name}".lstrip("."))
            elif option := options.get(name):
                try:
                    defaults[str(option.name)] = _checked(option, value, self._root)
                except (Refusal, click.BadParameter) as error:
                    self._note(f"{name} under [{path}]: {error}", command, option=option.name)
            elif commands and not isinstance(value, dict):
                takers = [taker for taker, sub in commands.items() if name in _options(sub)]
                section = f"{path}.{(takers or list(commands))[0]}".lstrip(".")
                self._note(f"the setting '{name}' must stand under a command, such as [{section}]")
            elif commands:
                sections = list(commands)
                if not path:
                    sections += OWN_SECTIONS
                self._note(unknown("section", name, sections))
            else:
                self._note(unknown(f"setting under [{path}]:", name, options), command)
        return defaults

    def _check_the_files_name(self) -> None:
        """Report a `config.toml.txt`.

        Notepad and TextEdit add that suffix, and the file is not read.
        """
        as_text = self._file.with_name(f"{self._file.name}.txt")
        if os.path.lexists(as_text) and not os.path.lexists(self._file):
            from trainer.mindjob.decks.files import how_to_rename

            self.faults.append(Fault(how_to_rename(as_text)))

    def _check_terminal(self, table: object) -> None:
        if not isinstance(table, dict):
            table = {"terminal": table}
        for name, value in table.items():
            if name not in TERMINAL_SETTINGS:
                self._note(unknown("setting under [terminal]:", name, TERMINAL_SETTINGS))
            elif not isinstance(value, bool):
                self._note(f"{name} under [terminal] is true or false, without quotes")

    def _check_teammates(self, table: object) -> None:
        if not isinstance(table, dict):
            table = {"teammates": table}
        for name, entry in table.items():
            from trainer.mind.friends.described import friend

            try:
                friend(name, entry)
            except Refusal as refusal:
                self._note(refusal)
                self.faults[-1] = self.faults[-1]._replace(teammate=name)

    def _check_keys(self, remapped: object) -> None:
        from trainer.mindjob.keys import bindings

        commands = _commands(self._root.command)
        for name in mindjob.PLAY:
            usual_layout = _options(commands[name])["keys"].default
            try:
                bindings(self._defaults.get(name, {}).get("keys", usual_layout), remapped)
            except Refusal as refusal:
                self._note(refusal, commands[name], option="keys")


def configure(root: click.Command) -> None:
    """Wrap each command so that a mistake in config.toml stops it or gives a warning."""

    def heeding(callback: Callable[..., object]) -> Callable[..., object]:
        @wraps(callback)
        def checked(**flags: Any) -> object:
            ctx = click.get_current_context()
            config: Config = ctx.obj
            config.stop_if_used(ctx)
            config.warn()
            try:
                return callback(**flags)
            except Refusal as refusal:
                raise config.blamed(refusal, ctx) from None

        return checked

    for command in _leaves(root):
        if command.callback and command.name != "doctor":  # doctor lists the faults itself.
            command.callback = heeding(command.callback)


def _without_decks(defaults: dict[str, Any]) -> dict[str, Any]:
    return {
        name: _without_decks(value) if isinstance(value, dict) else value
        for name, value in defaults.items()
        if name != "deck"
    }


def _commands(command: click.Command) -> dict[str, click.Command]:
    return dict(command.commands) if isinstance(command, click.Group) else {}


def _leaves(command: click.Command) -> list[click.Command]:
    """Return every command under this one that is not a group, or else the command itself."""
    leaves = []
    for subcommand in _commands(command).values():
        leaves += _leaves(subcommand)
    return leaves or [command]


def _options(command: click.Command) -> dict[str, click.Option]:
    """Return a command's options, keyed by the long name of each flag without its dashes."""
    return {
        max(param.opts, key=len).lstrip("-"): param
        for param in command.params
        if isinstance(param, click.Option) and param.expose_value
    }


def _checked(option: click.Option, value: Any, ctx: click.Context) -> Any:
    """Return a value from config.toml as a default for this option, or raise if it is invalid."""
    if option.multiple:
        value = value if isinstance(value, list) else [value]
    elif isinstance(option.type, Names) and isinstance(value, list):
        value = ",".join(map(str, value))
    elif isinstance(value, list | dict):
        raise Refusal("it takes one value")
    value = list(map(str, value)) if option.multiple else str(value)
    option.type_cast_value(ctx, value)
    return click.BOOL(value) if option.is_flag else value
