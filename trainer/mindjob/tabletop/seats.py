"""Drawing the seats: each opponent's face, name, cards and words, and the player's own hand."""

from collections.abc import Sequence

from msgspec import Struct
from rich.text import Text

from trainer.cast.characters import Mood, character
from trainer.cast.faces import Tone, face
from trainer.mindjob.tabletop.bubbles import Bubble, draw_bubbles
from trainer.mindjob.tabletop.layout import Layout
from trainer.mindjob.tabletop.sprites import fan, stacks
from trainer.mindjob.tabletop.surface import BRIGHT, LOSS, QUIET, WALL, WIN
from trainer.ui.canvas import Canvas, ink
from trainer.ui.text import Part, line
from trainer.ui.words import count_of

CALL_PAPER, CAUGHT_PAPER, EARLIER_CALL_PAPER = 255, 217, 245
HIGHLIGHT = f"bold color(234) on color({CALL_PAPER})"
PLAYERS_FAN_WIDTH = 26
LAST_CARD = "LAST CARD"
THINKING = "· · ·"
"""What stands in the place of a call that has not come yet."""


class SeatLook(Struct, frozen=True):
    """All that is shown of one seat."""

    name: str
    cards: int | None = None
    """How many cards the seat holds. It is None where nobody holds any, as in a drill."""
    mood: Mood = Mood.CALM
    active: bool = False
    """Whether it is this seat's turn."""
    out: bool = False
    last_card: bool = False
    gained: int = 0
    """The cards that the seat has just taken, less those that it has just given away."""
    call: str = ""
    """What the seat has called."""
    caught: bool = False
    """Whether that call was wrong, and has been slapped."""
    earlier_call: str = ""
    """What the seat called aloud on an earlier card, which can no longer be slapped."""
    remark: str = ""
    """What the character says while the clock is stopped."""
    key: str = ""
    """The key that picks this seat, while there is a reason to pick one."""


def draw_opponents(
    canvas: Canvas, layout: Layout, looks: Sequence[SeatLook], *, colored: bool
) -> None:
    for x, look in zip(layout.face_xs, looks, strict=True):
        tone = Tone.BRIGHT_GRAY if look.active else Tone.GRAY
        if colored and not look.out:
            tone = Tone.COLOR
        left = x - layout.face.width // 2
        sprite = face(character(look.name), look.mood, layout.face, tone)
        canvas.draw(left, 2 * layout.face_row, sprite)
        if layout.plates_beside:
            _draw_plate_beside(canvas, layout, left + layout.face.width + 1, look, colored=colored)
        else:
            _draw_plate_under(canvas, layout, x, look, colored=colored)
    _draw_bubbles(canvas, layout, looks)


def draw_player(
    canvas: Canvas, layout: Layout, look: SeatLook, note: Part = "", *, colored: bool
) -> None:
    """Draw the player's hand at the near edge, with their call above it and `note` beside it."""
    widest = PLAYERS_FAN_WIDTH + (layout.table_width - 78) // 2
    hand = fan(look.cards or 0, widest, layout.player_rows + 1, colored=colored)
    left = layout.middle_x - hand.width // 2
    canvas.draw(left, 2 * layout.player_row + 1, hand)
    row = layout.player_row + layout.player_rows // 2
    name = (f" {look.name} ", HIGHLIGHT if look.active else BRIGHT)
    plate = line(name, " ", _count(look, in_words=True), _gain(look))
    canvas.write(left - plate.cell_len - 2, row, plate)
    if look.call:
        canvas.write_centered(layout.middle_x, layout.player_row - 1, (f" {look.call} ", HIGHLIGHT))
        canvas.fill(layout.middle_x - 1, 2 * layout.player_row, 2, 1, CALL_PAPER)
    canvas.write(min(left + hand.width + 2, canvas.width - line(note).cell_len), row, note)


def _name_style(look: SeatLook, *, colored: bool) -> str:
    if colored and not look.out:
        return ink(character(look.name).color, bold=True)
    return BRIGHT if look.active else QUIET


def _count(look: SeatLook, *, in_words: bool) -> Text:
    if look.out:
        return line(("out", QUIET))
    if look.last_card:
        return line((LAST_CARD if in_words else "LAST", HIGHLIGHT))
    if look.cards is None:
        return line()
    return line(count_of(look.cards, "card") if in_words else str(look.cards))


def _gain(look: SeatLook) -> Text:
    if look.gained > 0:
        return line((f" +{look.gained}", LOSS))
    if look.gained < 0:
        return line((f" −{-look.gained}", WIN))
    return line()


def _draw_plate_beside(
    canvas: Canvas, layout: Layout, x: int, look: SeatLook, *, colored: bool
) -> None:
    count_row = layout.face_row + layout.face.rows - 1
    hand_row = count_row - layout.hand_rows
    name = line((look.name, _name_style(look, colored=colored)), _gain(look))
    if look.key:
        name = line((f" {look.key} ", HIGHLIGHT), " ", name)
    canvas.write(x, hand_row - 1, name)
    if look.cards:
        widest = layout.plate_width - 2
        canvas.draw(x, 2 * hand_row, stacks(look.cards, widest, layout.hand_rows, colored=colored))
    canvas.write(x, count_row, _count(look, in_words=True))


def _draw_plate_under(
    canvas: Canvas, layout: Layout, x: int, look: SeatLook, *, colored: bool
) -> None:
    row = layout.face_row + layout.face.rows
    name = (look.name, _name_style(look, colored=colored))
    count = _count(look, in_words=layout.seat_width > 16)
    canvas.write_centered(x, row, line(name, " ", count) if count else name)
    if look.key:
        canvas.write(x - layout.face.width // 2, layout.face_row, (f" {look.key} ", HIGHLIGHT))
    gain = _gain(look)
    if gain:
        left = x + layout.face.width // 2 - gain.cell_len
        canvas.fill(left, 2 * layout.face_row, gain.cell_len, 2, WALL)
        canvas.write(left, layout.face_row, gain)
    if look.cards and layout.hand_rows:
        hand = stacks(look.cards, layout.seat_width - 4, layout.hand_rows, colored=colored)
        canvas.draw(x - hand.width // 2, 2 * row + 2, hand)


def _draw_bubbles(canvas: Canvas, layout: Layout, looks: Sequence[SeatLook]) -> None:
    """Draw the calls, then the remarks, then the earlier calls, each only if its place is free."""
    seats = list(zip(layout.face_xs, looks, strict=True))
    bubbles = []
    for x, look in seats:
        if look.call:
            bubbles.append(_call_bubble(x, look))
    for x, look in seats:
        if look.remark:
            bubbles.append(Bubble(x, look.remark, character(look.name).color))
    for x, look in seats:
        if look.earlier_call:
            bubbles.append(Bubble(x, f"said {look.earlier_call}", EARLIER_CALL_PAPER))
    draw_bubbles(canvas, layout, bubbles)


def _call_bubble(x: int, look: SeatLook) -> Bubble:
    if look.caught:
        return Bubble(x, look.call, CAUGHT_PAPER, is_a_call=True, mark="✗")
    return Bubble(x, look.call, CALL_PAPER, is_a_call=True)
