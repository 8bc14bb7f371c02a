"""The speech bubbles under the opponents' seats."""

from collections.abc import Iterable

from msgspec import Struct
from rich.cells import cell_len

from trainer.mindjob.tabletop.layout import LARGE_CALL_ROWS, Layout
from trainer.ui.canvas import Canvas, Sprite
from trainer.ui.pixel_letters import can_letter, lettering
from trainer.ui.playing_cards import PRINT, blank_card

LARGE_PADDING = 3
"""The columns on each side of the words in a large bubble."""


class Bubble(Struct, frozen=True):
    """What one seat says."""

    x: int
    """The middle of the seat's face, at which the bubble's tail points."""
    words: str
    paper: int
    is_a_call: bool = False
    """Whether it is an answer to a card. A large table writes those in big letters."""
    mark: str = ""
    """One character that stands before the words."""


def draw_bubbles(canvas: Canvas, layout: Layout, bubbles: Iterable[Bubble]) -> None:
    """Draw the bubbles in this order, and leave out any that would touch an earlier one."""
    padding = margin = LARGE_PADDING if layout.large_calls else 1
    taken: set[int] = set()
    for bubble in bubbles:
        text = f"{bubble.mark} {bubble.words}".strip()
        letters = _big_letters(layout, bubble)
        width = 2 * padding + (letters.width if letters else cell_len(text))
        left = max(min(bubble.x - width // 2, canvas.width - width - margin), margin)
        if not taken.isdisjoint(range(left - 1, left + width + 1)):
            continue
        taken.update(range(left, left + width))
        row, style = layout.call_row, f"bold color({PRINT}) on color({bubble.paper})"
        if layout.call_row > layout.row_under_the_seats:
            canvas.fill(bubble.x - 1, 2 * row - 1, 2, 1, bubble.paper)
        if not layout.large_calls:
            canvas.write(left, row, (f" {text} ", style))
            continue
        canvas.fill(bubble.x - 2, 2 * row, 4, 1, bubble.paper)
        if letters:
            canvas.draw(left, 2 * row + 1, blank_card(width, 2 * LARGE_CALL_ROWS - 1, bubble.paper))
            canvas.draw(left + padding, 2 * row + 2, letters)
            canvas.write(left + 1, row + 2, (bubble.mark, style))
        else:
            canvas.draw(left, 2 * row + 1, blank_card(width, 4, bubble.paper))
            canvas.write(left + padding, row + 1, (text, style))


def _big_letters(layout: Layout, bubble: Bubble) -> Sprite | None:
    """Return a call in big letters, or None if the bubble has to make do with ordinary ones."""
    if not (layout.large_calls and bubble.is_a_call and can_letter(bubble.words)):
        return None
    letters = lettering(bubble.words, PRINT)
    return letters if letters.width <= layout.table_width // 2 else None
