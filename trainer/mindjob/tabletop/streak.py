"""A drill's streak of right answers. It fills a row of cards, and makes the spectators smile."""

from trainer.cast.characters import Mood
from trainer.mindjob.tabletop.layout import Layout
from trainer.mindjob.tabletop.surface import BRIGHT, NOTICE, QUIET
from trainer.ui.canvas import Canvas

SLOTS = 20
"""The length of the row. A longer streak fills it again."""
CHEERS_EVERY = 10
SMILE_EVERY = 3
"""One more face smiles for each of this many right answers in a row."""
EMPTY, FILLED_BEFORE, FILLED = 238, 244, 255
FLAME = (226, 220, 214, 208, 202)


def is_milestone(streak: int) -> bool:
    return streak > 0 and streak % CHEERS_EVERY == 0


def mood_at(streak: int, place: int) -> Mood:
    """Return the mood of the spectator at this place, counted from 0."""
    return Mood.HAPPY if streak >= SMILE_EVERY * (place + 1) else Mood.CALM


def draw_streak(canvas: Canvas, layout: Layout, streak: int, *, colored: bool) -> None:
    """Draw the row of cards at the player's edge of the table. They get taller to the right."""
    width = 2 if layout.table_width < 120 else 4
    pitch, tallest = width + 1, 2 * layout.player_rows - 1
    left = layout.middle_x - SLOTS * pitch // 2 + 6
    bottom = 2 * (layout.player_row + layout.player_rows)
    filled = (streak - 1) % SLOTS + 1 if streak else 0
    for slot in range(SLOTS):
        if slot >= filled:
            color = FILLED_BEFORE if streak > SLOTS else EMPTY
        elif colored:
            color = FLAME[slot * len(FLAME) // SLOTS]
        else:
            color = FILLED
        height = max(2, 1 + slot * tallest // SLOTS)
        canvas.fill(left + slot * pitch, bottom - height, width, height, color)
    if streak == 0:
        style = QUIET
    elif colored:
        style = NOTICE
    else:
        style = BRIGHT
    label = f"{streak} in a row"
    canvas.write(left - len(label) - 1, bottom // 2 - 1, (label, style))
