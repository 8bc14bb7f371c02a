"""Where everything lies on the table, for a window of any size."""

from functools import lru_cache

from msgspec import Struct

from trainer.cast.faces import FaceSize
from trainer.mindjob.cards import CARD_ROWS
from trainer.seats import PLAYER
from trainer.terminal.size import Size

LARGEST = Size(136, 41)
NARROWEST_PLATE, WIDEST_PLATE = 12, 17
"""The columns that a name and a hand of cards take beside a face."""
WIDEST_SEAT = 46
TALL = 24
"""From this many rows on, the keys are shown under the card, since the foot is too far away."""
ROWS_UNDER_THE_CALLS = 5 + CARD_ROWS
"""These are a gap, the card, two rows of text, and two rows for the player's hand."""
ROWS_BESIDE_LARGE_FACES = 4
"""Large faces are used only if they leave this many rows to spare."""
LARGE_CALL_ROWS = 4
WIDE, ROWS_FOR_LARGE_CALLS = 100, 8
"""Large speech bubbles need a table of this width, and this many rows to spare."""


class Layout(Struct, frozen=True):
    """The places on a table. An `x` counts cells, and a row counts lines of text."""

    size: Size
    table_width: int
    face: FaceSize
    plates_beside: bool
    """Whether a seat's plate, which has its name and cards, is beside its face or else under it."""
    plate_width: int
    seat_width: int
    face_xs: tuple[int, ...]
    """The middle of each opponent's face."""
    face_row: int
    hand_rows: int
    """The height of an opponent's hand of cards. It is 0 where there is no room for one."""
    row_under_the_seats: int
    call_row: int
    large_calls: bool
    """Whether the speech bubbles are large, with each call in big letters."""
    row_under_the_calls: int
    card_row: int
    text_row: int
    """The first of the two rows that tell what is happening."""
    keys_row: int | None
    player_row: int
    player_rows: int

    @property
    def middle_x(self) -> int:
        return self.size.width // 2

    @property
    def middle(self) -> tuple[int, int]:
        """The pixel in the middle of the card."""
        return self.middle_x, 2 * self.card_row + CARD_ROWS - 1

    def place_of(self, seat: int) -> tuple[int, int]:
        """Return the pixel to which a seat's cards travel, and from which its hand slaps."""
        if seat == PLAYER:
            return self.middle_x, 2 * self.player_row + 3
        return self.face_xs[seat - 1], 2 * (self.face_row + self.face.rows)


def keys_under_the_card(room: Size) -> bool:
    return room.height >= TALL


@lru_cache(maxsize=16)
def lay_out(
    size: Size,
    opponents: int,
    *,
    with_keys: bool = False,
    with_hands: bool = True,
    watching: bool = False,
) -> Layout:
    """Lay out a table.

    `with_keys` adds a row for the answer keys under the card. Without `with_hands`, the opponents
    hold no cards, and their names stand under their faces. Opponents who are only `watching` need
    room for neither cards nor calls.
    """
    with_hands = with_hands and not watching
    width, rows = min(size.width, LARGEST.width), min(size.height, LARGEST.height)
    seat_width = min(width // opponents, WIDEST_SEAT)
    call_rows = 0 if watching else 1
    key_rows = 1 if with_keys else 0
    spare = rows - ROWS_UNDER_THE_CALLS - call_rows - key_rows
    face, beside = _largest_face(seat_width, spare, with_hands=with_hands)
    seat_rows = face.rows if beside else face.rows + 1
    spare = max(spare - seat_rows, 0)

    # The spare rows go first to the bubbles, then to the hands, and the rest to the gaps.
    large_calls = not watching and width >= WIDE and spare >= ROWS_FOR_LARGE_CALLS
    if large_calls:
        spare -= LARGE_CALL_ROWS - call_rows
        call_rows = LARGE_CALL_ROWS

    hand_rows = 0
    if beside:
        hand_rows = 5 if face is FaceSize.LARGE else 3
    elif spare >= 4 and with_hands:
        hand_rows = 2
        seat_rows, spare = seat_rows + hand_rows, spare - hand_rows
    player_rows = 2 + min(spare // 3, 3)
    spare -= player_rows - 2
    gap = spare // 6

    face_row = (size.height - rows) // 2 + gap
    call_row = face_row + seat_rows + min(gap, 1)
    card_row = call_row + call_rows + 1 + spare // 4
    text_row = card_row + CARD_ROWS + min(gap, 1)
    first_x = (size.width - opponents * seat_width + seat_width) // 2
    plate_width = min(seat_width - face.width, WIDEST_PLATE)
    if beside:
        first_x -= plate_width // 2
    return Layout(
        size=size,
        table_width=width,
        face=face,
        plates_beside=beside,
        plate_width=plate_width,
        seat_width=seat_width,
        face_xs=tuple(first_x + at * seat_width for at in range(opponents)),
        face_row=face_row,
        hand_rows=hand_rows,
        row_under_the_seats=face_row + seat_rows,
        call_row=call_row,
        large_calls=large_calls,
        row_under_the_calls=call_row + call_rows,
        card_row=card_row,
        text_row=text_row,
        keys_row=text_row + 2 + min(gap, 1) if with_keys else None,
        player_row=(size.height + rows) // 2 - player_rows,
        player_rows=player_rows,
    )


def _largest_face(seat_width: int, rows: int, *, with_hands: bool) -> tuple[FaceSize, bool]:
    """Return the largest face that fits a seat, and whether its plate fits beside the face."""
    for face in (FaceSize.LARGE, FaceSize.NORMAL):
        rows_needed = face.rows
        if face is FaceSize.LARGE:
            rows_needed += ROWS_BESIDE_LARGE_FACES
        if with_hands and face.width + NARROWEST_PLATE <= seat_width and rows_needed <= rows:
            return face, True
        if face.width < seat_width and rows_needed < rows:
            return face, False
    return FaceSize.SMALL, False
