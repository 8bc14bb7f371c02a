"""The outline of a card, whatever is printed on it."""

from rich.cells import cell_len
from rich.text import Text

from trainer.ui.layout import centered
from trainer.ui.text import Lines, faint, line, padded


def empty_place(width: int, height: int, *message: Text) -> Lines:
    """The outline of a card, with some lines of text in its middle."""
    above = [line()] * ((height - 2 - len(message)) // 2)
    inside = [*above, *message, *[line()] * (height - 2 - len(above) - len(message))]
    bar, side = "─" * (width - 2), faint("│")
    rows = [line(side, padded(centered(row, width=width - 2), width - 2), side) for row in inside]
    return [faint(f"╭{bar}╮"), *rows, faint(f"╰{bar}╯")]


def within(row: str, width: int) -> str:
    room = width - cell_len(row)
    return " " * (room // 2) + row + " " * (room - room // 2)


def outlined(rows: list[str], style: str, edge: str) -> Lines:
    bar, side = "─" * cell_len(rows[0]), ("│", edge)
    inside = [line(side, (row, style), side) for row in rows]
    return [line((f"╭{bar}╮", edge)), *inside, line((f"╰{bar}╯", edge))]
