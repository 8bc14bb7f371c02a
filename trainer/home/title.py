"""On the title screen, a player who has never played picks one of the two games."""

from functools import partial

from trainer.activities import GAME_NAMES
from trainer.app.prompts import Act, Prompt
from trainer.cast.characters import Mood
from trainer.cast.faces import Tone
from trainer.home import small_table
from trainer.home.small_table import Sitter
from trainer.terminal.keys import Key
from trainer.terminal.size import Size
from trainer.ui.animation import glide, part_of
from trainer.ui.bindings import Binding
from trainer.ui.canvas import Canvas, Sprite, ink
from trainer.ui.felt import GRAY, Felt
from trainer.ui.menus import button
from trainer.ui.page import Page, with_the_player
from trainer.ui.pixel_letters import lettering
from trainer.ui.playing_cards import PAPER, blank_card
from trainer.ui.text import BOLD

PITCHES = {
    "mind": ("Play your numbers in order,", "together, without a word."),
    "mindjob": ("Name the color, not the word.", "Slap whoever slips."),
}
HOSTS = {
    "mind": (Sitter("Bolt", Mood.HAPPY), Sitter("Dial")),
    "mindjob": (Sitter("Gizmo", Mood.SHOCKED), Sitter("Watt", Mood.HAPPY)),
}
NUMBERS = {"12": 24, "47": 61, "83": 90}
"""This maps each number on The Mind's cards to its color."""
BLUE, YELLOW = 26, 226
CARD_HEIGHT = 9
DEAL_MS = 450
TEXT_ROWS = 5
"""This many rows lie below a table's cards: the game's name, a gap, two lines of text and
the rim.
"""


class Title(Prompt):
    """The screen that shows the two games side by side.

    The table that is not chosen is gray, and its characters doze.
    """

    grows = True

    def __init__(self, player_label: str = "", game: str = "mind") -> None:
        self.game = game
        """The pointer is at this game."""
        self.wants_to_play = self.wants_the_menu = False
        self._label, self._t_ms = player_label, 0.0
        self.animation.start(0, DEAL_MS)

    def bindings(self) -> list[Binding[Act]]:
        return [
            Binding("left", "choose", partial(self._point_at, "mind")),
            Binding("right", "choose", partial(self._point_at, "mindjob")),
            Binding("enter", "play", self._play),
            Binding("m", "menu", self._open_the_menu),
            *self.ways_out("q", "quit"),
        ]

    def page(self, t_ms: float, room: Size) -> Page:
        self._t_ms = t_ms
        return self.draw(room)

    def press(self, t_ms: float, key: Key) -> None:
        before = self.game
        super().press(t_ms, key)
        if self.game != before:
            self.animation.start(t_ms, DEAL_MS)

    def draw(self, room: Size) -> Page:
        # The page has no heading, and no line above its keys.
        room = Size(room.width, room.height + 3)
        scale = small_table.scale_for(room)
        canvas = Canvas(*room)
        logo_rows = 4 * scale
        table_rows = small_table.face_rows(scale) + 6 * scale + TEXT_ROWS + scale
        top = (room.height - logo_rows - table_rows) // 2
        small_table.draw_logo(canvas, 2 * top + 2, scale)
        lefts, width = small_table.table_places(room, 2, 44 if scale == 1 else 66)
        for game, x in zip(GAME_NAMES, lefts, strict=True):
            self._draw_game(canvas, game, x, top + logo_rows, Size(width, table_rows), scale)
        first, *rest = canvas.lines()
        return Page("", [with_the_player(first, self._label, room.width), *rest])

    def _draw_game(
        self, canvas: Canvas, game: str, x: int, row: int, size: Size, scale: int
    ) -> None:
        is_chosen = game == self.game
        felt, hosts, dealt = small_table.FELTS[game], HOSTS[game], 1.0
        if is_chosen:
            dealt = self.animation.progress(self._t_ms)
        else:
            felt = GRAY
            hosts = (
                Sitter(hosts[0].name, Mood.FOCUSED, Tone.GRAY),
                Sitter(hosts[1].name, Mood.FOCUSED, Tone.GRAY),
            )
        small_table.draw_table(canvas, x, row, size, felt, hosts, scale)
        middle_x, row = x + size.width // 2, row + small_table.face_rows(scale)
        cards = _number_cards() if game == "mind" else [_word_card()]
        _draw_cards(canvas, middle_x, 2 * row + scale, cards, felt, scale, dealt)
        row += 7 * scale - 1
        name = GAME_NAMES[game].upper()
        canvas.write_centered(middle_x, row, button(name) if is_chosen else (name, BOLD))
        style = "" if is_chosen else ink(felt.faint)
        for at, words in enumerate(PITCHES[game]):
            canvas.write_centered(middle_x, row + 2 + at, (words, style))

    def _point_at(self, game: str) -> None:
        self.game = game

    def _play(self) -> None:
        self.wants_to_play = True
        self.close()

    def _open_the_menu(self) -> None:
        self.wants_the_menu = True
        self.close()


def _draw_cards(
    canvas: Canvas,
    middle_x: int,
    y: int,
    cards: list[Sprite],
    felt: Felt,
    scale: int,
    dealt: float,
) -> None:
    """Draw cards in a row. As `dealt` goes from 0 to 1, they turn face up one after another."""
    step = cards[0].width * scale + 2
    left = middle_x - (len(cards) * step - 2) // 2
    for at, card in enumerate(cards):
        card = card.scaled(scale)
        width = glide(1, card.width, part_of(dealt * (len(cards) + 1), at, at + 2))
        x = left + at * step + (card.width - width) // 2
        canvas.draw(x + 1, y + 1, blank_card(width, card.height, felt.shadow))
        canvas.draw(x, y, card.squeezed(width))


def _number_cards() -> list[Sprite]:
    return [_card(number, 9, PAPER, color) for number, color in NUMBERS.items()]


def _word_card() -> Sprite:

    return _card("RED", 24, BLUE, YELLOW)


def _card(text: str, width: int, paper: int, color: int) -> Sprite:
    letters = lettering(text, color)
    canvas = Canvas(width, (CARD_HEIGHT + 1) // 2)
    canvas.draw(0, 0, blank_card(width, CARD_HEIGHT, paper))
    canvas.draw((width - letters.width) // 2, (CARD_HEIGHT - letters.height) // 2, letters)
    return Sprite(canvas.sprite().rows[:CARD_HEIGHT])
