"""These functions print a command's output as lines, as JSON or as a page."""

import sys
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from rich.text import Text

    from trainer.storage.players import Player
    from trainer.terminal.size import Size
    from trainer.ui.page import Page


def show(lines: Iterable["Text"]) -> None:
    from trainer.terminal.printing import print_lines

    print_lines(lines)


def show_json(data: object) -> None:
    import json

    click.echo(json.dumps(data, indent=2))


def show_page(draw: Callable[["Size"], "Page"], player: "Player") -> None:
    """Print a page with the player's name on it. In a terminal, the page is as large as the window.

    `draw` is called with the room that the page's body may take.
    """
    from shutil import get_terminal_size

    from trainer.storage.players import label_of
    from trainer.terminal.size import SMALLEST_WINDOW, Size, page_size
    from trainer.ui.page import page_lines, with_the_player

    size = page_size(Size(*get_terminal_size()) if sys.stdout.isatty() else SMALLEST_WINDOW)
    lines = page_lines(draw(Size(size.width, size.height - 4)), size.width)
    lines[1] = with_the_player(lines[1], label_of(player), size.width)
    show(lines)
