"""The seats of the MINDJOB table, each with its name and its stack of cards."""

from collections.abc import Mapping
from itertools import repeat

from rich.text import Text

from trainer.mindjob.rules.game import Game, Phase
from trainer.seats import subject
from trainer.ui.layout import center_line
from trainer.ui.text import ACCENT, BAD, BLANK, BOLD, GOLD, GOOD, Lines, faint, line, pad_or_cut
from trainer.ui.words import count_of

LYING, STANDING = {4: "█", 2: "║", 1: "│"}, {4: "█", 2: "═", 1: "─"}
"""The character for the edges of 4, 2 or 1 cards, in a stack that lies and one that stands."""
STACK_WIDTH, WIDEST_SEAT = 7, 24


def edges(cards: int, cells: int) -> list[int]:
    """How many cards each cell of a stack shows: two, or four where it has to."""
    dense = min(max((cards + 1) // 2 - cells, 0), cells)
    rest = max(cards - 4 * dense, 0)
    return [*repeat(4, dense), *repeat(2, rest // 2), *repeat(1, rest % 2)][:cells]


def seats(game: Game, changes: Mapping[int, int], width: int, stack_rows: int) -> Lines:
    """The row of seats. `changes` has the cards that each has just gained."""
    counts = game.board.counts
    seat_width = min(width // len(counts), WIDEST_SEAT)
    columns = [
        [
            *_stack(cards, seat_width, stack_rows),
            _name(game, seat),
            _count(game, seat, changes, seat_width),
        ]
        for seat, cards in enumerate(counts)
    ]
    return [
        center_line(
            *(pad_or_cut(_in_the_middle(cell, seat_width), seat_width) for cell in row), width=width
        )
        for row in zip(*columns, strict=True)
    ]


def _in_the_middle(cell: Text, width: int) -> Text:
    return line(" " * ((width - cell.cell_len) // 2), cell)


def _name(game: Game, seat: int) -> Text:
    active = game.flipper if game.phase is Phase.FLIPPING else game.turn.seat
    style = f"bold reverse {ACCENT}" if seat == active else BOLD
    return line(faint(f"{seat + 1}"), (f" {subject(seat)} ", style))


def _stack(cards: int, width: int, rows: int) -> Lines:
    if rows == 1:
        return [line(("".join(LYING[count] for count in edges(cards, width - 2)), ACCENT))]
    drawn = [line((STANDING[count] * STACK_WIDTH, ACCENT)) for count in edges(cards, rows)]
    return [*[BLANK] * (rows - len(drawn)), *reversed(drawn)]


def _count(game: Game, seat: int, changes: Mapping[int, int], width: int) -> Text:
    if seat not in game.board.standing:
        return line(("out", BAD))
    cards, change = game.board.counts[seat], changes.get(seat, 0)
    count = line(
        (count_of(cards, "card") if width > 12 else str(cards), GOLD if cards <= 3 else "")
    )
    sign = (f" +{change}", f"bold {BAD}") if change > 0 else (f" −{-change}", f"bold {GOOD}")
    return line(count, sign) if change else count
