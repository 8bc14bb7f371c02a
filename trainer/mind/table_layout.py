"""Where things go on the table of The Mind, in a window of any size.

From the top there are the teammates, the backs of their cards, the pile, a few lines of text and
the player's hand. A larger window gets a larger hand, then a larger pile, then larger faces.
As on a canvas, `x` counts cells, `y` counts pixels, and `row` counts lines of text.
"""

from math import ceil
from typing import NamedTuple

from trainer.cast.faces import FaceSize
from trainer.mind.cards import CARD_HEIGHT, CARD_WIDTH, HAND_CARD_HEIGHT, HAND_CARD_WIDTH
from trainer.seats import PLAYER
from trainer.terminal.size import Size

WIDEST, TALLEST = 150, 46
"""The table grows no further than this, in cells."""
WIDE = 112
"""From this width on, things may be drawn at twice their size."""
WIDE_ENOUGH_FOR_TOKENS = 128
TOKEN_MARGIN = 9
"""The columns at each side of a very wide table that are kept for the lives and the stars."""
LARGE_CARD = (HAND_CARD_WIDTH, HAND_CARD_HEIGHT // 2)
"""The width and the rows of a card with pixel digits."""
SMALLER_CARDS = ((9, 5), (6, 3), (5, 3), (4, 1), (3, 1))
"""The widths and the rows of cards with ordinary text, from the largest to the smallest."""
ARRANGEMENTS = (
    (FaceSize.LARGE, 2, True),
    (FaceSize.NORMAL, 2, True),
    (FaceSize.NORMAL, 1, True),
    (FaceSize.NORMAL, 1, False),
)
"""The size of the faces, the scale of the pile, and whether the hand is large, largest first."""


class Place(NamedTuple):
    """The top left corner of a card, and its size in cells."""

    x: int
    row: int
    width: int
    rows: int
    caption_width: int
    """The columns that a caption below the card may take."""


class TableLayout:
    """The sizes and positions of the things on a table, in the largest arrangement that fits."""

    def __init__(
        self, size: Size, players: int, piles: int, foot_rows: int | None, talk_rows: int
    ) -> None:
        """`foot_rows` of text take the place of the hand. `talk_rows` are added below the seats."""
        rows = min(size.height, TALLEST)
        for face_size, scale, has_large_hand in ARRANGEMENTS:
            seat_rows = face_size.rows + (5 if face_size is FaceSize.LARGE else 3) + talk_rows
            pile_rows = scale * CARD_HEIGHT // 2 + 1
            hand_rows = HAND_CARD_HEIGHT // 2 + 1 if has_large_hand else 3
            spare_rows = rows - seat_rows - pile_rows - (foot_rows or 2 + hand_rows)
            if spare_rows >= 0 and (scale == 1 or size.width >= WIDE):
                break

        self.players, self.piles = players, piles
        self.face_size, self.has_large_hand = face_size, has_large_hand
        self.face_scale = 2 if face_size is FaceSize.LARGE else 1
        self.scale = scale
        """The size of the pile and of the pictures beside it: 1 or 2."""

        self.width = min(size.width, WIDEST)
        self.left_x, self.middle_x = (size.width - self.width) // 2, size.width // 2
        self.has_tokens = scale == 2 and piles == 1 and self.width >= WIDE_ENOUGH_FOR_TOKENS
        """Whether there is room to lay the team's lives and stars along the sides."""
        self.margin = 3 + (TOKEN_MARGIN if self.has_tokens else 0)
        """How many columns at each side of the table are kept free of cards."""

        self.face_row = (size.height - rows) // 2 + max(spare_rows, 0) // 4
        if spare_rows >= 0:
            self.pile_row = self.face_row + seat_rows + (spare_rows + 1) // 3
        else:
            self.pile_row = self.face_row + seat_rows + max(spare_rows, -2)
        self.caption_row = self.pile_row + pile_rows - 1
        self.text_row = self.pile_row + pile_rows + max(spare_rows + 2, 0) // 4
        self.hand_row = (size.height + rows) // 2 - hand_rows
        self.backs_y = 2 * (self.face_row + face_size.rows + 1) + self.face_scale - 1
        """The top of the cards that the teammates hold."""

    @property
    def seat_width(self) -> int:
        return (self.width - 4) // (self.players - 1)

    def seat_x(self, seat: int) -> int:
        """Return the column of the middle of a seat."""
        if seat == PLAYER:
            return self.middle_x
        return self.middle_x + (2 * seat - self.players) * self.seat_width // 2

    def cards_y(self, seat: int) -> int:
        """Return the top of the cards that this seat holds."""
        return 2 * self.hand_row if seat == PLAYER else self.backs_y

    def pile_x(self, pile: int) -> int:
        """Return the left edge of a pile."""
        step = self.scale * CARD_WIDTH + 4
        return self.middle_x - (self.piles * step - 4) // 2 + pile * step

    @property
    def side_width(self) -> int:
        """The width of the free space on each side of the piles."""
        return self.pile_x(0) - self.left_x - self.margin - 1

    @property
    def left_side_x(self) -> int:
        """The middle of the free space to the left of the piles."""
        return self.pile_x(0) - 2 - self.side_width // 2

    @property
    def side_card_size(self) -> tuple[int, int]:
        """The width and the rows of a card beside the piles."""
        return LARGE_CARD if self.scale == 2 else (6, 3)

    def places_to_the_right(self, count: int) -> list[Place]:
        """Return places for cards to the right of the piles. There may be fewer than `count`."""
        left_x = self.pile_x(self.piles - 1) + self.scale * CARD_WIDTH + 3
        return self._places(count, self.side_card_size, left_x, self.side_width, centered=False)

    def places_across(self, count: int, caption_width: int = 0) -> list[Place]:
        """Return places for cards that are spread across the table, where the piles would be.

        The cards lie far enough apart for captions of this width, unless they are too many.
        """
        left_x, room = self.left_x + self.margin, self.width - 2 * self.margin
        places = self._places(count, LARGE_CARD, left_x, room, caption_width, centered=True)
        if len(places) < count:
            return self._places(count, LARGE_CARD, left_x, room, centered=True)
        return places

    def _places(
        self,
        count: int,
        largest: tuple[int, int],
        left_x: int,
        room: int,
        caption_width: int = 0,
        *,
        centered: bool,
    ) -> list[Place]:
        """Arrange cards in rows of even length, at the largest size that fits in `room` columns."""
        pile_rows = self.scale * CARD_HEIGHT // 2
        sizes = [size for size in (LARGE_CARD, *SMALLER_CARDS) if size <= largest]
        for width, rows in sizes:
            step = max(width, caption_width) + 1
            most_across = (room + 1) // step
            most_down = (pile_rows + 1) // (rows + 1)
            if count <= most_across * most_down:
                break
        count = min(count, most_across * most_down)
        if not count:
            return []
        down = ceil(count / most_across)
        across = ceil(count / down)
        used_rows = down * (rows + 1) - 1
        first_row = self.pile_row + (pile_rows - used_rows + 1) // 2
        if centered:
            left_x += (room - across * step + step - width + 1) // 2

        places = []
        for at in range(count):
            line, column = divmod(at, across)
            x, row = left_x + column * step, first_row + line * (rows + 1)
            places.append(Place(x, row, width, rows, step - 1))
        return places
