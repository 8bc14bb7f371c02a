"""This celebration replaces the results when a game has cleared a stage.

The characters from that game cheer across the table. The stages lie on the table as a row of cards,
and the card of the cleared stage turns to gold.
"""

from collections.abc import Sequence
from math import pi, sin

from trainer.cast.characters import Mood, character
from trainer.cast.faces import FaceSize, face
from trainer.cast.hands import HAND_WIDTH, hand
from trainer.progress.ladder import STAGES
from trainer.terminal.size import Size
from trainer.ui.animation import glide, part_of
from trainer.ui.canvas import Canvas, ink
from trainer.ui.confetti import draw_confetti
from trainer.ui.felt import PLUM, draw_felt, on_felt
from trainer.ui.pixel_letters import lettering
from trainer.ui.playing_cards import PAPER, PRINT, draw_small_card
from trainer.ui.text import BOLD, Lines, Part

CELEBRATION_MS = 2500
GOLD_COLOR, BUBBLE_COLOR = 220, 230
PICTURE_ROWS = 17
"""In the smallest window, this many rows reach from the faces to the mark below the stages."""
LARGE_ROOM = Size(124, 37)
"""A room of at least this size gets everything at twice the size."""
WIDEST = 150
WAVES = 6
"""The characters wave their hands this many times during the animation."""


def celebration(
    room: Size, stage: int, offered: int, company: Sequence[str], words: Lines, progress: float
) -> Lines:
    """Draw one frame of the celebration for a cleared `stage`, with some `words` at its foot.

    `offered` is the stage that the player is at now. `progress` runs from 0 to 1.
    """
    canvas = Canvas(room.width, room.height)
    is_large = room.width >= LARGE_ROOM.width and room.height >= LARGE_ROOM.height
    scale = 2 if is_large else 1
    spare_rows = max(room.height - scale * PICTURE_ROWS - len(words), 0)
    top_row = spare_rows // 2
    width = min(room.width, WIDEST)
    edge_y = 2 * top_row + 6 * scale
    draw_felt(canvas, (room.width - width) // 2, edge_y, width, canvas.height + 8, PLUM)

    draw_confetti(canvas, progress, 140 * scale)
    _draw_company(canvas, company, stage, top_row + 5 * scale, width, scale, progress)
    banner = lettering(_banner(stage), GOLD_COLOR)
    if is_large and 2 * banner.width <= width - 4:
        banner = banner.scaled(2)
    banner_y = 2 * top_row + 18 * scale
    banner_y = glide(banner_y + 4, banner_y, part_of(progress, 0, 0.15))
    canvas.draw((room.width - banner.width) // 2, banner_y, banner)
    _draw_stages(canvas, stage, offered, top_row + 13 * scale, scale, progress)
    for row, text in enumerate(words, top_row + scale * PICTURE_ROWS + min(spare_rows, 1)):
        _write(canvas, room.width // 2, row, text)
    return canvas.lines()


def _banner(stage: int) -> str:
    return "ALL CLEAR!" if stage == STAGES else f"STAGE {stage} CLEAR"


def _draw_company(
    canvas: Canvas,
    company: Sequence[str],
    stage: int,
    name_row: int,
    width: int,
    scale: int,
    progress: float,
) -> None:
    """Draw the cheering characters above `name_row`. One of them congratulates the player."""
    place_width = (width - 4) // len(company)
    size = FaceSize.SMALL
    if scale == 2 and place_width >= FaceSize.LARGE.width:
        size = FaceSize.LARGE
    elif place_width >= FaceSize.NORMAL.width:
        size = FaceSize.NORMAL
    hand_scale = 2 if size is FaceSize.LARGE else 1
    hand_width = HAND_WIDTH * hand_scale
    overlap = 2 * (hand_scale - 1)
    has_room_for_hands = place_width >= size.width + 2 * (hand_width - overlap)

    for at, name in enumerate(company):
        who = character(name)
        middle_x = canvas.width // 2 + (2 * at + 1 - len(company)) * place_width // 2
        x, y = middle_x - size.width // 2, 2 * (name_row - size.rows)
        canvas.draw(x, y, face(who, Mood.HAPPY, size))
        if has_room_for_hands:
            raised = hand("up", who.color, who.deep_color, hand_scale)
            hand_y = y + hand_scale * (2 - round(2 * abs(sin(pi * WAVES * progress))))
            canvas.draw(x - hand_width + overlap, hand_y, raised)
            canvas.draw(x + size.width - overlap, hand_y, raised)
        _write(canvas, middle_x, name_row, (name, ink(who.color, bold=True)))
        if at == stage % len(company):
            _draw_bubble(canvas, middle_x, name_row + 2, who.say("stage_cleared", stage))


def _draw_bubble(canvas: Canvas, speaker_x: int, row: int, words: str) -> None:
    width = len(words) + 2
    x = max(min(speaker_x - width // 2, canvas.width - width - 2), 2)
    canvas.fill(speaker_x, 2 * row - 1, 1, 1, BUBBLE_COLOR)
    canvas.fill(x, 2 * row, width, 2, BUBBLE_COLOR)
    canvas.write(x + 1, row, words)


def _draw_stages(
    canvas: Canvas, cleared: int, offered: int, row: int, scale: int, progress: float
) -> None:
    """Draw a card for each stage, and mark the one on offer. Cleared ones are gold, with a star."""
    width, rows = (9, 5) if scale == 2 else (5, 3)
    left_x = (canvas.width - STAGES * (width + 1) + 1) // 2
    turned = part_of(progress, 0.2, 0.45)
    for stage in range(1, STAGES + 1):
        x = left_x + (stage - 1) * (width + 1)
        if stage == cleared and 0 < turned < 1:
            narrow = max(round(width * abs(1 - 2 * turned)), 1)
            paper = PAPER if turned < 0.5 else GOLD_COLOR
            canvas.fill(x + (width - narrow) // 2, 2 * row, narrow, 2 * rows, paper)
            continue
        text, paper, color = str(stage), PLUM.marking, PLUM.faint
        if stage < cleared or (stage == cleared and turned == 1):
            text, paper, color = f"★{stage}", GOLD_COLOR, PRINT
        elif stage in (cleared, offered):
            paper, color = PAPER, PRINT
        draw_small_card(canvas, x, row, text, paper=paper, color=color, width=width, rows=rows)
        canvas.write_centered(x + width // 2, row + rows // 2 - 1, ("stage", ink(color)))

    from_x, to_x = (left_x + (stage - 1) * (width + 1) + width // 2 for stage in (cleared, offered))
    mark_x = glide(from_x, to_x, part_of(progress, 0.5, 0.8))
    words = f"you are at stage {offered} of {STAGES}"
    if offered <= STAGES // 2:
        canvas.write(mark_x, row + rows, on_felt((f"▲ {words}", BOLD), PLUM))
    else:
        canvas.write(mark_x - len(words) - 1, row + rows, on_felt((f"{words} ▲", BOLD), PLUM))


def _write(canvas: Canvas, middle_x: int, row: int, text: Part) -> None:
    canvas.write_centered(middle_x, row, on_felt(text, PLUM))
