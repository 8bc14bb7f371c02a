"""Printing a command's answer."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from rich.text import Text


def show(lines: Iterable["Text"]) -> None:
    from trainer.terminal.printing import print_lines

    print_lines(lines)


def show_json(data: object) -> None:
    import json

    click.echo(json.dumps(data, indent=2))
