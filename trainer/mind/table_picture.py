"""The table that every activity of The Mind is drawn on: where things go, and how they look.

From the top there are the teammates, the backs of their cards, the pile, a few lines of text and
the player's hand. A larger window gets a larger hand, then a larger pile, then larger faces.
"""

from collections.abc import Collection, Mapping, Sequence
from enum import Enum, auto
from functools import cache, lru_cache
from itertools import pairwise
from math import ceil, pi, sin
from typing import NamedTuple

from trainer.cast.characters import Mood, character
from trainer.cast.faces import FaceSize, face
from trainer.cast.hands import HAND_WIDTH, Pose, hand
from trainer.mind.cards import (
    CARD_HEIGHT,
    CARD_WIDTH,
    HAND_CARD_HEIGHT,
    HAND_CARD_WIDTH,
    Look,
    card_text,
    hand_card,
    look_of,
    prop,
)
from trainer.seats import PLAYER
from trainer.terminal.size import Size
from trainer.ui.animation import glide, part_of
from trainer.ui.canvas import Canvas, Sprite, ink
from trainer.ui.felt import TEAL, Felt, draw_felt, on_felt
from trainer.ui.layout import widest, wrap
from trainer.ui.pixel_letters import lettering
from trainer.ui.playing_cards import blank_card, card_back, draw_small_card
from trainer.ui.text import GOLD, Lines, Part, faint, line

WIDEST, TALLEST = 150, 46
"""The table grows no further than this, in cells."""
WIDE = 112
"""The width from which things may be drawn at twice their size."""
PLAYERS_COLORS = (117, 32)
BANNER_COLOR, DULL_BANNER_COLOR = 220, 250
BUBBLE_COLOR, WIDEST_BUBBLE = 230, 56
LARGE_CARD = (HAND_CARD_WIDTH, HAND_CARD_HEIGHT // 2)
"""The width and the rows of a card with pixel digits."""
CHIPS_IN_A_STACK = 5
LITTLE_BACK = "ww bb bb"
LITTLE_BACK_COLORS = {"w": 231, "b": 75}


class Gesture(Enum):
    """What a seat does with its hands."""

    NONE = auto()
    ON_THE_TABLE = auto()
    RAISED = auto()
    CHEERING = auto()


class LaidCard(NamedTuple):
    """A card that lies face up beside the pile."""

    card: int
    look: Look
    from_seat: int | None = None
    """The seat that it is coming from, if it has only just been laid down."""
    notes: Sequence[Part] = ()
    """What may stand below it in a spread. The first that is no wider than the card is written."""


class Layout(NamedTuple):
    """The sizes of the things on a table, and the first row of each."""

    width: int
    face_size: FaceSize
    scale: int
    """The size of the pile: 1 or 2."""
    has_large_hand: bool
    face_row: int
    pile_row: int
    text_row: int
    hand_row: int


@lru_cache(maxsize=8)
def _layout(size: Size, foot_rows: int | None, talk_rows: int) -> Layout:
    """The largest arrangement that fits."""
    choices = [
        (FaceSize.LARGE, 2, True),
        (FaceSize.NORMAL, 2, True),
        (FaceSize.NORMAL, 1, True),
        (FaceSize.NORMAL, 1, False),
    ]
    rows = min(size.height, TALLEST)
    for face_size, scale, has_large_hand in choices:
        seat_rows = face_size.rows + (5 if face_size is FaceSize.LARGE else 3) + talk_rows
        pile_rows = scale * CARD_HEIGHT // 2 + 1
        hand_rows = HAND_CARD_HEIGHT // 2 + 1 if has_large_hand else 3
        spare = rows - seat_rows - pile_rows - (foot_rows or 2 + hand_rows)
        if spare >= 0 and (scale == 1 or size.width >= WIDE):
            break
    face_row = (size.height - rows) // 2 + max(spare, 0) // 4
    pile_row = face_row + seat_rows + (spare + 1) // 3
    if spare < 0:
        pile_row = face_row + seat_rows + max(spare, -2)
    text_row = pile_row + pile_rows + max(spare + 2, 0) // 4
    hand_row = (size.height + rows) // 2 - hand_rows
    width = min(size.width, WIDEST)
    return Layout(width, face_size, scale, has_large_hand, face_row, pile_row, text_row, hand_row)


class TablePicture:
    """One frame of the table. Call a method for each thing on it, and then `lines`."""

    def __init__(
        self,
        size: Size,
        players: int = 2,
        felt: Felt = TEAL,
        *,
        piles: int = 1,
        foot_rows: int | None = None,
        talk_rows: int = 0,
    ) -> None:
        """`foot_rows` of text take the place of the hand. `talk_rows` are added below the seats."""
        self.canvas = Canvas(size.width, size.height)
        self.layout = layout = _layout(size, foot_rows, talk_rows)
        self.scale, self.middle_x = layout.scale, size.width // 2
        self._players, self._felt, self._piles = players, felt, piles
        self._left_x = (size.width - layout.width) // 2
        self._face_scale = 2 if layout.face_size is FaceSize.LARGE else 1
        edge_y = 2 * layout.face_row + 6 * self._face_scale
        # The near edge is out of view, since the player sits there.
        draw_felt(self.canvas, self._left_x, edge_y, layout.width, self.canvas.height + 8, felt)

    def lines(self) -> Lines:
        return self.canvas.lines()

    def seat_x(self, seat: int) -> int:
        """The column of the middle of a seat."""
        if seat == PLAYER:
            return self.middle_x
        place_width = (self.layout.width - 4) // (self._players - 1)
        return self.middle_x + (2 * seat - self._players) * place_width // 2

    def seat(
        self,
        seat: int,
        name: str,
        note: Part = "",
        mood: Mood = Mood.CALM,
        gesture: Gesture = Gesture.NONE,
    ) -> None:
        """Draw a teammate, with their name and a note below."""
        who, size, scale = character(name), self.layout.face_size, self._face_scale
        x, y = self.seat_x(seat) - size.width // 2, 2 * self.layout.face_row
        _prepare_faces(name, size)
        self.canvas.draw(x, y, face(who, mood, size))
        colors = (who.color, who.deep_color)
        overlap = 2 * (scale - 1)
        left_x, right_x = x - HAND_WIDTH * scale + overlap, x + size.width - overlap
        self._hands(gesture, left_x, right_x, y + 2 * scale, colors, scale)
        caption = line((name, ink(who.color, bold=True)), " " if note else "", note)
        self.write(self.seat_x(seat), self.layout.face_row + size.rows, caption)

    def backs(self, seat: int, cards: int) -> None:
        """Draw the cards that a teammate holds."""
        back = card_back(4, 6) if self._face_scale == 2 else _little_back()
        step = back.width + 1
        x = self.seat_x(seat) - (cards * step - 1) // 2
        for at in range(cards):
            self.canvas.draw(x + at * step, self._backs_y, back)

    def open_hand(self, seat: int, cards: Sequence[int], *, on_the_right: bool = False) -> None:
        """Draw a seat's lowest cards face up: a teammate's below them, the player's by the pile."""
        middle_x, row = self.seat_x(seat), self._backs_y // 2
        room = (self.layout.width - 4) // (self._players - 1)
        if seat == PLAYER:
            middle_x, room = self._pile_x(0) - 2 - self._side_width // 2, self._side_width
            if on_the_right:
                middle_x = 2 * self.middle_x - middle_x
            row = self.layout.pile_row + self.scale * CARD_HEIGHT // 4
            self.write(middle_x, row - 1, ("You", ink(PLAYERS_COLORS[0], bold=True)))
        width, rows = (6, 3) if self._face_scale == 2 else (4, 1)
        step = width + 1
        shown = cards if step * len(cards) <= room else cards[: (room - 3) // step]
        more = f"+{len(cards) - len(shown)}" if len(shown) < len(cards) else ""
        x = middle_x - (step * len(shown) + len(more)) // 2
        for at, card in enumerate(shown):
            self._card(x + step * at, row, card, look_of(card), width, rows)
        self.write(x + step * len(shown) + len(more) // 2, row + rows // 2, faint(more))

    def talk(self, words_by_seat: Mapping[int, str], progress: float = 1.0) -> None:
        """Draw a speech bubble below each of these seats. The first to speak is typed out first."""
        seats, row = sorted(words_by_seat), self._backs_y // 2 + 1
        edges = [self._left_x + 1, self._left_x + self.layout.width - 1]
        edges[1:1] = [(self.seat_x(a) + self.seat_x(b)) // 2 for a, b in pairwise(seats)]
        letters = round(progress * sum(map(len, words_by_seat.values())))
        for seat, words in words_by_seat.items():
            left_x, right_x = edges[seats.index(seat)] + 1, edges[seats.index(seat) + 1] - 1
            rows = wrap(words, width=min(right_x - left_x - 2, WIDEST_BUBBLE))
            width = widest(rows) + 2
            x = max(min(self.seat_x(seat) - width // 2, right_x - width), left_x)
            if letters > 0:
                self.canvas.fill(self.seat_x(seat), 2 * row - 2, 1, 1, BUBBLE_COLOR)
                self.canvas.draw(x, 2 * row - 1, blank_card(width, 2 * len(rows) + 2, BUBBLE_COLOR))
            for at, text in enumerate(rows):
                self.canvas.write(x + 1, row + at, text.plain[: max(letters, 0)])
                letters -= len(text)

    def pile(self, top: Sprite, caption: Part = "", pile: int = 0, jolt: int = 0) -> None:
        x, y = self._pile_x(pile), 2 * self.layout.pile_row
        self.canvas.fill(x + jolt + 2, y + 1, top.width - 1, top.height - 1, self._felt.shadow)
        self.canvas.draw(x + jolt, y, top)
        self.write(x + top.width // 2, self.caption_row, caption)

    def empty_pile(self, notes: Sequence[str] = (), pile: int = 0) -> None:
        """Draw the place that is printed on the cloth for a pile, with some words in it."""
        x, y = self._pile_x(pile), 2 * self.layout.pile_row
        width, height = self.scale * CARD_WIDTH, self.scale * CARD_HEIGHT
        self.canvas.fill(x + 1, y, width - 2, height, self._felt.marking)
        self.canvas.fill(x, y + 1, width, height - 2, self._felt.marking)
        self.canvas.fill(x + 1, y + 1, width - 2, height - 2, self._felt.cloth)
        first_row = self.layout.pile_row + (height // 2 - len(notes)) // 2
        for row, note in enumerate(notes, first_row):
            self.write(x + width // 2, row, faint(note))

    def earlier_cards(self, cards: Sequence[int]) -> None:
        """Draw as many of the latest cards as fit to the left of the pile."""
        width, rows = self._side_card_size
        shown = cards[-min(self._side_width // (width + 1), 4) :]
        x = self._pile_x(0) - 1 - len(shown) * (width + 1)
        row = self.layout.pile_row + (self.scale * CARD_HEIGHT // 2 - rows + 1) // 2
        for at, card in enumerate(shown):
            self._card(x + at * (width + 1), row, card, look_of(card, dim=True), width, rows)

    def set_aside(self, cards: Sequence[LaidCard], progress: float = 1.0) -> None:
        """Draw cards to the right of the piles. New ones slide there face down, and turn over."""
        if not cards:
            return
        left_x = self._pile_x(self._piles - 1) + self.scale * CARD_WIDTH + 3
        places = self._places(len(cards), left_x, self._side_width, centered=False)
        # If even the smallest cards do not fit, the oldest are left out.
        for laid, (x, row, width, rows) in zip(cards[-len(places) :], places, strict=True):
            if laid.from_seat is None or progress >= 1:
                self._card(x, row, laid.card, laid.look, width, rows)
                continue
            from_y = 2 * self.layout.hand_row if laid.from_seat == PLAYER else self._backs_y
            slide = part_of(progress, 0, 0.55)
            x = glide(self.seat_x(laid.from_seat) - width // 2, x, slide)
            y = glide(from_y, 2 * row, slide)
            self._turning_card(x, y, laid, width, rows, part_of(progress, 0.55, 0.9))
        caption = "set aside"
        if len(places) < len(cards):
            caption = f"and {len(cards) - len(places)} more"
        if progress >= 1 or any(laid.from_seat is None for laid in cards):
            last_row = places[-1][1] + places[-1][3]
            self.write(left_x + len(caption) // 2, last_row, faint(caption))

    def spread(self, cards: Sequence[LaidCard], progress: float = 1.0) -> None:
        """Lay cards out across the table in the place of the piles, and turn them over in order."""
        places = self._places(len(cards), self._left_x + 3, self.layout.width - 6, centered=True)
        for at, (laid, (x, row, width, rows)) in enumerate(zip(cards, places, strict=True)):
            turned = part_of(progress * (len(cards) + 1), at, at + 2)
            self._turning_card(x, 2 * row, laid, width, rows, turned)
            if turned == 1:
                fitting = (note for note in laid.notes if line(note).cell_len <= width)
                self.write(x + width // 2, row + rows, next(fitting, ""))

    def hand(
        self,
        cards: Sequence[int],
        playable: Collection[int | None] = (),
        gesture: Gesture = Gesture.NONE,
        dealt: float = 1.0,
    ) -> None:
        """Draw the player's hand. The cards that can be played are bright, and stand out."""
        room = self.layout.width - 4
        width, rows, row = HAND_CARD_WIDTH, HAND_CARD_HEIGHT // 2, self.layout.hand_row
        if not self.layout.has_large_hand or len(cards) * (width + 1) > room:
            width, rows = (6 if len(cards) * 7 <= room else 5), 3
        if self.layout.has_large_hand:
            row += 1
        left_x = self.middle_x - (len(cards) * (width + 1) - 1) // 2
        for at, card in enumerate(cards):
            x, is_playable = left_x + at * (width + 1), card in playable
            laid = LaidCard(card, look_of(card, dim=not is_playable))
            turned = part_of(dealt, 0.75, 1)
            if dealt < 0.75 * (at + 1) / len(cards):
                continue
            if self.layout.has_large_hand:
                self._turning_card(x, 2 * (row - is_playable), laid, width, rows, turned)
            else:
                self._turning_card(x, 2 * row, laid, width, rows, turned)
                # A strip of cloth keeps a white card apart from a light terminal's background.
                self.canvas.fill(x, 2 * row + 5, width, 1, self._felt.cloth)
                if not is_playable:
                    self.canvas.fill(x, 2 * row, width, 1, self._felt.cloth)
        scale = self._face_scale
        right_x = left_x + len(cards) * (width + 1) + 1
        if left_x - 2 - HAND_WIDTH * scale > self._left_x:
            y = 2 * row - (3 * scale if gesture is Gesture.ON_THE_TABLE else 0)
            self._hands(gesture, left_x - 2 - HAND_WIDTH * scale, right_x, y, PLAYERS_COLORS, scale)

    def deal(self, counts: Sequence[int], progress: float) -> None:
        """Draw the cards that are on their way from the middle of the table to the seats."""
        back = card_back(5, 6)
        from_y = 2 * self.layout.pile_row + (self.scale * CARD_HEIGHT - back.height) // 2
        for seat, count in enumerate(counts):
            arrived = count * (part_of(progress, 0, 0.75) if seat == PLAYER else progress)
            if arrived < count:
                to_y = 2 * self.layout.hand_row if seat == PLAYER else self._backs_y
                x = glide(self.middle_x, self.seat_x(seat), arrived % 1)
                self.canvas.draw(x - 2, glide(from_y, to_y, arrived % 1), back)

    def emblem(self, name: str, caption: Part, progress: float = 1.0) -> None:
        """Draw a picture from `props.toml` to the left of the piles. It drops into its place."""
        sprite = prop(name, self.scale)
        middle_x = self._pile_x(0) - 2 - self._side_width // 2
        bottom_row = self.caption_row - 1
        y = 2 * bottom_row - 1 - sprite.height
        self.canvas.draw(middle_x - sprite.width // 2, glide(y - 3, y, progress), sprite)
        self.write(middle_x, bottom_row, caption)

    def streak(self, count: int, progress: float = 1.0) -> None:
        """Draw a chip for each success in a row, stacked to the left of the piles.

        The latest one drops onto its stack.
        """
        if not count:
            return
        chip = prop("chip", self.scale)
        step = chip.width + self.scale
        shown = min(count, CHIPS_IN_A_STACK * ((self._side_width + self.scale) // step))
        middle_x = self._pile_x(0) - 2 - self._side_width // 2
        left_x = middle_x - (ceil(shown / CHIPS_IN_A_STACK) * step - self.scale) // 2
        for at in range(shown):
            stack, height = divmod(at, CHIPS_IN_A_STACK)
            y = 2 * self.caption_row - (height + 1) * chip.height
            if at == shown - 1:
                y = glide(y - 6 * self.scale, y, progress)
            self.canvas.draw(left_x + stack * step, y, chip)
        if count > 1:
            self.write(middle_x, self.caption_row, (f"{count} in a row", f"bold {GOLD}"))

    def flying_star(self, progress: float) -> None:
        """Draw a star that spins across the table."""
        sprite = prop("turned_star" if int(progress * 12) % 2 else "star", self.scale)
        x = round(progress * (self.canvas.width + sprite.width)) - sprite.width
        y = 2 * self.layout.pile_row + round(self.scale * (6 - 9 * sin(pi * progress)))
        self.canvas.draw(x, y, sprite)

    def banner(self, words: str, progress: float = 1.0, *, dull: bool = False) -> None:
        """Draw large words, which rise into the place of the hand."""
        sprite = lettering(words, DULL_BANNER_COLOR if dull else BANNER_COLOR)
        if self.layout.has_large_hand and 2 * sprite.width <= self.layout.width - 4:
            sprite = sprite.scaled(2)
        y = 2 * self.layout.hand_row + (2 if self.layout.has_large_hand else 0)
        x = self.middle_x - sprite.width // 2
        self.canvas.draw(x, glide(self.canvas.height, y, progress), sprite)

    def say(self, *rows: Part) -> None:
        """Write lines of text below the pile."""
        for row, text in enumerate(rows, self.layout.text_row):
            self.write(self.middle_x, row, text)

    def write(self, middle_x: int, row: int, text: Part) -> None:
        """Write on the cloth. The usual colors of text are made light enough to read there."""
        self.canvas.write_centered(middle_x, row, on_felt(text, self._felt))

    @property
    def _backs_y(self) -> int:
        return 2 * (self.layout.face_row + self.layout.face_size.rows + 1) + self._face_scale - 1

    @property
    def caption_row(self) -> int:
        return self.layout.pile_row + self.scale * CARD_HEIGHT // 2

    @property
    def _side_width(self) -> int:
        return self._pile_x(0) - self._left_x - 4

    @property
    def _side_card_size(self) -> tuple[int, int]:
        """The width and the rows of a card beside the pile."""
        return LARGE_CARD if self.scale == 2 else (6, 3)

    def _pile_x(self, pile: int) -> int:
        step = self.scale * CARD_WIDTH + 4
        return self.middle_x - (self._piles * step - 4) // 2 + pile * step

    def _places(
        self, count: int, left_x: int, room: int, *, centered: bool
    ) -> list[tuple[int, int, int, int]]:
        """The x, row, width and rows of each of so many cards, at the largest size that fits."""
        all_rows = self.scale * CARD_HEIGHT // 2
        largest = LARGE_CARD if centered else self._side_card_size
        for width, rows in (largest, (6, 3), (5, 3), (4, 1), (3, 1)):
            across, down = (room + 1) // (width + 1), (all_rows + 1) // (rows + 1)
            if count <= across * down:
                break
        count = min(count, across * down)
        used_rows = ceil(count / across) * (rows + 1) - 1
        first_row = self.layout.pile_row + (all_rows - used_rows + 1) // 2
        if centered:
            left_x += (room + 1 - min(count, across) * (width + 1)) // 2
        return [
            (left_x + at % across * (width + 1), first_row + at // across * (rows + 1), width, rows)
            for at in range(count)
        ]

    def _card(self, x: int, row: int, card: int, look: Look, width: int, rows: int) -> None:
        if width == HAND_CARD_WIDTH:
            self.canvas.draw(x, 2 * row, hand_card(card, look))
            if card < 0:
                self.canvas.write(x + width // 2, row + rows - 1, "▼")
        else:
            text, (paper, color) = card_text(card), look
            draw_small_card(
                self.canvas, x, row, text, paper=paper, color=color, width=width, rows=rows
            )

    def _turning_card(
        self, x: int, y: int, laid: LaidCard, width: int, rows: int, turned: float
    ) -> None:
        """Draw a card that is face down when `turned` is 0, and face up when it is 1."""
        if turned >= 1:
            self._card(x, y // 2, laid.card, laid.look, width, rows)
            return
        narrow = max(round(width * abs(1 - 2 * turned)), 1)
        x += (width - narrow) // 2
        if turned < 0.5:
            self.canvas.draw(x, y, card_back(width, 2 * rows).squeezed(narrow))
        else:
            self.canvas.fill(x, y, narrow, 2 * rows, laid.look.paper)

    def _hands(
        self,
        gesture: Gesture,
        left_x: int,
        right_x: int,
        y: int,
        colors: tuple[int, int],
        scale: int,
    ) -> None:
        if gesture is Gesture.ON_THE_TABLE:
            pose: Pose = "own" if colors == PLAYERS_COLORS else "down"
            for x in (left_x, right_x):
                self.canvas.draw(x, y + 4 * scale, hand(pose, *colors, scale))
        elif gesture is not Gesture.NONE:
            for x in (left_x, right_x) if gesture is Gesture.CHEERING else (right_x,):
                self.canvas.draw(x, y, hand("up", *colors, scale))


@cache
def _little_back() -> Sprite:
    return Sprite.from_art(LITTLE_BACK, LITTLE_BACK_COLORS)


@lru_cache(maxsize=16)
def _prepare_faces(name: str, size: FaceSize) -> None:
    """Draw all of a teammate's expressions at once, so that a change of mood delays no card."""
    for mood in Mood:
        face(character(name), mood, size)
