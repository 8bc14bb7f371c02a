"""Lines that are printed and stay in the scrollback, and the cleaning that all output gets."""

import sys
from collections.abc import Iterable

from rich.console import Console
from rich.text import Text

from trainer.errors import harmless
from trainer.terminal import abilities


def print_lines(lines: Iterable[Text]) -> None:
    colored = (sys.stdout.isatty() or abilities.forced()) and not abilities.why_no_colors()
    console = Console(
        color_system="256" if colored else None, force_terminal=colored, no_color=not colored
    )
    for line in lines:
        clean = line.copy()
        clean.plain = harmless(line.plain if colored else line.plain.rstrip())
        console.print(clean, soft_wrap=True)
