"""This module prints lines that stay in the scrollback, with control characters replaced."""

import sys
from collections.abc import Iterable
from contextlib import ExitStack

from rich.segment import Segment, Segments
from rich.style import Style
from rich.text import Text

from trainer.errors import harmless
from trainer.terminal import abilities, windows
from trainer.terminal.blocks import solid


def print_lines(lines: Iterable[Text]) -> None:
    from rich.console import Console  # A game prints nothing until it has ended.

    colored = (sys.stdout.isatty() or abilities.forced()) and not abilities.why_no_colors()
    with ExitStack() as modes:
        legacy = False
        if sys.platform == "win32":
            legacy = not modes.enter_context(windows.escape_codes())
        console = Console(
            color_system="256" if colored else None,
            force_terminal=colored,
            no_color=not colored,
            legacy_windows=legacy,
        )
        for line in lines:
            clean = line.copy()
            clean.plain = harmless(line.plain if colored else line.plain.rstrip())
            pieces = []
            for text, style, _ in clean.render(console, end="\n"):
                pieces += [Segment(*piece) for piece in solid(text, style or Style.null())]
            console.print(Segments(pieces), soft_wrap=True)
