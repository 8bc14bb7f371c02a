"""Drawing the table that every activity of The Mind is played on, and the things on it.

`table_layout.py` says where each thing goes. A `progress` runs from 0 to 1 during an animation.
"""

from collections.abc import Collection, Mapping, Sequence
from enum import Enum, auto
from functools import cache, lru_cache
from itertools import pairwise
from math import ceil, pi, sin

from trainer.cast.characters import Mood, character
from trainer.cast.faces import FaceSize, face
from trainer.cast.hands import HAND_WIDTH, Pose, hand
from trainer.mind.cards import (
    CARD_HEIGHT,
    CARD_WIDTH,
    LaidCard,
    draw_card,
    draw_turning_card,
    look_of,
    prop,
)
from trainer.mind.table_layout import LARGE_CARD, TableLayout
from trainer.seats import PLAYER
from trainer.terminal.size import Size
from trainer.ui.animation import glide, part_of
from trainer.ui.canvas import Canvas, Sprite, ink
from trainer.ui.felt import TEAL, Felt, draw_felt, on_felt
from trainer.ui.layout import widest, wrap
from trainer.ui.pixel_letters import lettering
from trainer.ui.playing_cards import blank_card, card_back
from trainer.ui.text import GOLD, Lines, Part, faint, line

PLAYERS_COLORS = (117, 32)
"""The main color and the deep color of the player's hands."""
BANNER_COLOR, DULL_BANNER_COLOR = 220, 250
BUBBLE_COLOR, WIDEST_BUBBLE = 230, 56
MOST_EARLIER_CARDS = 4
CHIPS_IN_A_STACK = 5
LITTLE_BACK = "ww bb bb"
LITTLE_BACK_COLORS = {"w": 231, "b": 75}
DEALT_BY = 0.75
"""The player's cards arrive during this share of the deal. During the rest they turn over."""


class Gesture(Enum):
    """What a seat does with its hands."""

    NONE = auto()
    ON_THE_TABLE = auto()
    RAISED = auto()
    CHEERING = auto()


class TablePicture:
    """One frame of the table. Call a method for each thing on the table, and then `lines`."""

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
        self.layout = layout = TableLayout(size, players, piles, foot_rows, talk_rows)
        self.scale, self.middle_x = layout.scale, layout.middle_x
        self._felt = felt
        self._said: Sequence[Part] = ()
        far_edge_y = 2 * layout.face_row + 6 * layout.face_scale
        # The near edge is out of view, since the player sits there.
        height = self.canvas.height + 8
        draw_felt(self.canvas, layout.left_x, far_edge_y, layout.width, height, felt)
        if layout.has_tokens:
            self._print_the_cloth()

    def lines(self) -> Lines:
        for row, text in enumerate(self._said, self.layout.text_row):
            self.write(self.middle_x, row, text)
        return self.canvas.lines()

    def seat(
        self,
        seat: int,
        name: str,
        note: Part = "",
        mood: Mood = Mood.CALM,
        gesture: Gesture = Gesture.NONE,
    ) -> None:
        """Draw a teammate, with their name below, and a note too if the seat has room."""
        layout, who = self.layout, character(name)
        size, scale = layout.face_size, layout.face_scale
        x, y = layout.seat_x(seat) - size.width // 2, 2 * layout.face_row
        _prepare_faces(name, size)
        self.canvas.draw(x, y, face(who, mood, size))

        overlap = 2 * (scale - 1)
        hand_xs = (x - HAND_WIDTH * scale + overlap, x + size.width - overlap)
        self._hands(gesture, "down", hand_xs, y + 2 * scale, (who.color, who.deep_color))

        caption = line((name, ink(who.color, bold=True)))
        with_note = line(caption, " ", note)
        if line(note) and with_note.cell_len < layout.seat_width:
            caption = with_note
        self.write(layout.seat_x(seat), layout.face_row + size.rows, caption)

    def backs(self, seat: int, cards: int) -> None:
        """Draw the backs of the cards that a teammate holds."""
        back = card_back(4, 6) if self.layout.face_scale == 2 else _little_back()
        step = back.width + 1
        x = self.layout.seat_x(seat) - (cards * step - 1) // 2
        for at in range(cards):
            self.canvas.draw(x + at * step, self.layout.backs_y, back)

    def open_hand(self, seat: int, cards: Sequence[int], *, on_the_right: bool = False) -> None:
        """Draw a seat's lowest cards face up, and count any that do not fit.

        A teammate's cards lie below the teammate. The player's lie beside the pile.
        """
        if not cards:
            return
        layout = self.layout
        middle_x, row, room = layout.seat_x(seat), layout.backs_y // 2, layout.seat_width
        if seat == PLAYER:
            middle_x, room = layout.left_side_x, layout.side_width
            if on_the_right:
                middle_x = 2 * self.middle_x - middle_x
            row = layout.pile_row + self.scale * CARD_HEIGHT // 4
            self.write(middle_x, row - 1, ("You", ink(PLAYERS_COLORS[0], bold=True)))

        width, rows = (6, 3) if layout.face_scale == 2 else (4, 1)
        step = width + 1
        shown, more = cards, ""
        if step * len(cards) > room:
            shown = cards[: (room - 3) // step]
            more = f"+{len(cards) - len(shown)}"
        x = middle_x - (step * len(shown) + len(more)) // 2
        for at, card in enumerate(shown):
            draw_card(self.canvas, x + step * at, row, card, look_of(card), width, rows)
        self.write(x + step * len(shown) + len(more) // 2, row + rows // 2, faint(more))

    def talk(self, words_by_seat: Mapping[int, str], progress: float = 1.0) -> None:
        """Draw a speech bubble below each of these seats. They are typed out in the given order."""
        layout = self.layout
        seats, row = sorted(words_by_seat), layout.backs_y // 2 + 1
        # Each bubble keeps to its own side of the point halfway to the next speaker.
        halfways = [(layout.seat_x(a) + layout.seat_x(b)) // 2 for a, b in pairwise(seats)]
        edges = [layout.left_x + 1, *halfways, layout.left_x + layout.width - 1]
        letters_left = round(progress * sum(map(len, words_by_seat.values())))
        for seat, words in words_by_seat.items():
            at, seat_x = seats.index(seat), layout.seat_x(seat)
            left_x, right_x = edges[at] + 1, edges[at + 1] - 1
            rows = wrap(words, width=min(right_x - left_x - 2, WIDEST_BUBBLE))
            width = widest(rows) + 2
            x = max(min(seat_x - width // 2, right_x - width), left_x)
            if letters_left > 0:
                self.canvas.fill(seat_x, 2 * row - 2, 1, 1, BUBBLE_COLOR)
                self.canvas.draw(x, 2 * row - 1, blank_card(width, 2 * len(rows) + 2, BUBBLE_COLOR))
            for text_row, text in enumerate(rows, row):
                self.canvas.write(x + 1, text_row, text.plain[: max(letters_left, 0)])
                letters_left -= len(text)

    def pile(self, top: Sprite, caption: Part = "", pile: int = 0, jolt: int = 0) -> None:
        """Draw a pile's top card, with a caption below. `jolt` shifts the card sideways."""
        x, y = self.layout.pile_x(pile), 2 * self.layout.pile_row
        self.canvas.fill(x + jolt + 2, y + 1, top.width - 1, top.height - 1, self._felt.shadow)
        self.canvas.draw(x + jolt, y, top)
        self.write(x + top.width // 2, self.layout.caption_row, caption)

    def empty_pile(self, notes: Sequence[str] = (), pile: int = 0) -> None:
        """Draw the outline that is printed on the cloth for a pile, with some words in it."""
        x, y = self.layout.pile_x(pile), 2 * self.layout.pile_row
        width, height = self.scale * CARD_WIDTH, self.scale * CARD_HEIGHT
        self._outline(x, y, width, height)
        first_row = self.layout.pile_row + (height // 2 - len(notes)) // 2
        for row, note in enumerate(notes, first_row):
            self.write(x + width // 2, row, faint(note))

    def earlier_cards(self, cards: Sequence[int]) -> None:
        """Draw as many of the latest cards as fit to the left of the pile."""
        layout = self.layout
        width, rows = layout.side_card_size
        step = width + 1
        shown = cards[-min(layout.side_width // step, MOST_EARLIER_CARDS) :]
        x = layout.pile_x(0) - 1 - len(shown) * step
        row = layout.pile_row + (self.scale * CARD_HEIGHT // 2 - rows + 1) // 2
        for at, card in enumerate(shown):
            draw_card(self.canvas, x + at * step, row, card, look_of(card, dim=True), width, rows)

    def set_aside(self, cards: Sequence[LaidCard], progress: float = 1.0) -> None:
        """Draw cards to the right of the piles. New ones slide there face down, and turn over."""
        if not cards:
            return
        places = self.layout.places_to_the_right(len(cards))
        slid, turned = part_of(progress, 0, 0.55), part_of(progress, 0.55, 0.9)
        # If even the smallest cards do not fit, the oldest are left out.
        for laid, (x, row, width, rows, _) in zip(cards[-len(places) :], places, strict=True):
            if laid.from_seat is None:
                draw_card(self.canvas, x, row, laid.card, laid.look, width, rows)
            else:
                x = glide(self.layout.seat_x(laid.from_seat) - width // 2, x, slid)
                y = glide(self.layout.cards_y(laid.from_seat), 2 * row, slid)
                draw_turning_card(self.canvas, x, y, laid, width, rows, turned)

        caption = "set aside"
        if len(places) < len(cards):
            caption = f"and {len(cards) - len(places)} more"
        if progress >= 1 or any(laid.from_seat is None for laid in cards):
            row_below = places[-1].row + places[-1].rows
            self.write(places[0].x + len(caption) // 2, row_below, faint(caption))

    def spread(self, cards: Sequence[LaidCard], progress: float = 1.0, name_width: int = 0) -> None:
        """Lay cards out across the table in the place of the piles, and turn them over in order.

        If there is room, the cards lie far enough apart for captions of `name_width` columns.
        """
        places = self.layout.places_across(len(cards), name_width)
        for at, (laid, place) in enumerate(zip(cards, places, strict=True)):
            x, row, width, rows, caption_width = place
            turned = part_of(progress * (len(cards) + 1), at, at + 2)
            draw_turning_card(self.canvas, x, 2 * row, laid, width, rows, turned)
            if turned == 1:
                fitting = (note for note in laid.notes if line(note).cell_len <= caption_width)
                self.write(x + width // 2, row + rows, next(fitting, ""))

    def hand(
        self,
        cards: Sequence[int],
        playable: Collection[int | None] = (),
        gesture: Gesture = Gesture.NONE,
        dealt: float = 1.0,
    ) -> None:
        """Draw the player's cards and hands. The cards that can be played are bright, and raised.

        `dealt` is the progress of the deal.
        """
        layout = self.layout
        width, rows = self._size_in_hand(len(cards))
        step = width + 1
        row = layout.hand_row + 1 if layout.has_large_hand else layout.hand_row
        left_x = self.middle_x - (len(cards) * step - 1) // 2
        turned = part_of(dealt, DEALT_BY, 1)
        for at, card in enumerate(cards):
            if dealt < DEALT_BY * (at + 1) / len(cards):
                break
            x, y, is_playable = left_x + at * step, 2 * row, card in playable
            if layout.has_large_hand and is_playable:
                y -= 2
            laid = LaidCard(card, look_of(card, dim=not is_playable))
            draw_turning_card(self.canvas, x, y, laid, width, rows, turned)
            if not layout.has_large_hand:
                # A strip of cloth keeps a white card apart from a light terminal's background.
                self.canvas.fill(x, y + 5, width, 1, self._felt.cloth)
                if not is_playable:
                    self.canvas.fill(x, y, width, 1, self._felt.cloth)

        hand_xs = (left_x - 2 - HAND_WIDTH * layout.face_scale, left_x + len(cards) * step + 1)
        if hand_xs[0] > layout.left_x:
            y = 2 * row
            if gesture is Gesture.ON_THE_TABLE:
                y -= 3 * layout.face_scale
            self._hands(gesture, "own", hand_xs, y, PLAYERS_COLORS)

    def deal(self, counts: Sequence[int], progress: float) -> None:
        """Draw the cards that are on their way to the seats. `counts` has each seat's number."""
        layout, back = self.layout, card_back(5, 6)
        from_y = 2 * layout.pile_row + (self.scale * CARD_HEIGHT - back.height) // 2
        for seat, count in enumerate(counts):
            dealt = part_of(progress, 0, DEALT_BY) if seat == PLAYER else progress
            arrived, flown = divmod(count * dealt, 1)
            if arrived < count:
                x = glide(self.middle_x, layout.seat_x(seat), flown)
                self.canvas.draw(x - 2, glide(from_y, layout.cards_y(seat), flown), back)

    def tokens(self, lives: int, stars: int) -> None:
        """On a very wide table, lay the team's lives on the left and its stars on the right."""
        layout = self.layout
        if not layout.has_tokens:
            return
        heart, star = prop("life_token"), prop("star_token")
        left_x, right_x = layout.left_x + 3, layout.left_x + layout.width - 3 - star.width
        for token, count, x in ((heart, lives, left_x), (star, stars, right_x)):
            for at in range(count):
                self.canvas.draw(x, 2 * layout.pile_row - 2 + at * (token.height + 1), token)

    def emblem(self, name: str, caption: Part, progress: float = 1.0) -> None:
        """Draw a picture from `props.toml` to the left of the piles. It drops into its place."""
        sprite = prop(name, self.scale)
        if sprite.width > self.layout.side_width:
            sprite = prop(name)
        middle_x, caption_row = self.layout.left_side_x, self.layout.caption_row - 1
        y = 2 * caption_row - 1 - sprite.height
        self.canvas.draw(middle_x - sprite.width // 2, glide(y - 3, y, progress), sprite)
        self.write(middle_x, caption_row, caption)

    def streak(self, count: int, progress: float = 1.0) -> None:
        """Draw a chip for each success in a row, stacked to the left of the piles.

        The latest chip drops onto its stack.
        """
        layout, chip = self.layout, prop("chip", self.scale)
        step = chip.width + self.scale
        most_stacks = (layout.side_width + self.scale) // step
        shown = min(count, CHIPS_IN_A_STACK * most_stacks)
        left_x = layout.left_side_x - (ceil(shown / CHIPS_IN_A_STACK) * step - self.scale) // 2
        for at in range(shown):
            stack, chips_below = divmod(at, CHIPS_IN_A_STACK)
            y = 2 * layout.caption_row - (chips_below + 1) * chip.height
            if at == shown - 1:
                y = glide(y - 6 * self.scale, y, progress)
            self.canvas.draw(left_x + stack * step, y, chip)
        if count > 1:
            words = (f"{count} in a row", f"bold {GOLD}")
            self.write(layout.left_side_x, layout.caption_row, words)

    def flying_star(self, progress: float) -> None:
        """Draw a star that spins across the table."""
        sprite = prop("turned_star" if int(progress * 12) % 2 else "star", self.scale)
        x = round(progress * (self.canvas.width + sprite.width)) - sprite.width
        y = 2 * self.layout.pile_row + round(self.scale * (6 - 9 * sin(pi * progress)))
        self.canvas.draw(x, y, sprite)

    def banner(self, words: str, progress: float = 1.0, *, dull: bool = False) -> None:
        """Draw large words, which rise into the place of the hand."""
        sprite = lettering(words, DULL_BANNER_COLOR if dull else BANNER_COLOR)
        y = 2 * self.layout.hand_row
        if self.layout.has_large_hand:
            y += 2
            if 2 * sprite.width <= self.layout.width - 4:
                sprite = sprite.scaled(2)
        x = self.middle_x - sprite.width // 2
        self.canvas.draw(x, glide(self.canvas.height, y, progress), sprite)

    def say(self, *rows: Part) -> None:
        """Set the text below the pile. `lines` writes the text last, so that nothing covers it."""
        self._said = rows

    def write(self, middle_x: int, row: int, text: Part) -> None:
        """Write on the cloth. The usual colors of text are made light enough to read there."""
        self.canvas.write_centered(middle_x, row, on_felt(text, self._felt))

    def _print_the_cloth(self) -> None:
        """Draw a line around the area where cards are played, which would otherwise look bare."""
        layout = self.layout
        x, y = layout.left_x + layout.margin - 1, 2 * layout.pile_row - 2
        height = 2 * (layout.caption_row + 1) + 1 - y
        self._outline(x, y, layout.width - 2 * (layout.margin - 1), height)

    def _outline(self, x: int, y: int, width: int, height: int) -> None:
        for edge_y in (y, y + height - 1):
            self.canvas.fill(x + 1, edge_y, width - 2, 1, self._felt.marking)
        for edge_x in (x, x + width - 1):
            self.canvas.fill(edge_x, y + 1, 1, height - 2, self._felt.marking)

    def _size_in_hand(self, cards: int) -> tuple[int, int]:
        """Return the width and the rows of each card, in a hand of this many."""
        widest_card = (self.layout.width - 4) // max(cards, 1) - 1
        if self.layout.has_large_hand and widest_card >= LARGE_CARD[0]:
            return LARGE_CARD
        return (6, 3) if widest_card >= 6 else (5, 3)

    def _hands(
        self, gesture: Gesture, resting: Pose, xs: tuple[int, int], y: int, colors: tuple[int, int]
    ) -> None:
        """Draw a seat's hands at two columns. `resting` is their pose on the table."""
        scale = self.layout.face_scale
        if gesture is Gesture.ON_THE_TABLE:
            for x in xs:
                self.canvas.draw(x, y + 4 * scale, hand(resting, *colors, scale))
        elif gesture is Gesture.CHEERING:
            for x in xs:
                self.canvas.draw(x, y, hand("up", *colors, scale))
        elif gesture is Gesture.RAISED:
            self.canvas.draw(xs[1], y, hand("up", *colors, scale))


@cache
def _little_back() -> Sprite:
    return Sprite.from_art(LITTLE_BACK, LITTLE_BACK_COLORS)


@lru_cache(maxsize=16)
def _prepare_faces(name: str, size: FaceSize) -> None:
    """Draw all of a teammate's expressions at once, so that a change of mood delays no card."""
    for mood in Mood:
        face(character(name), mood, size)
