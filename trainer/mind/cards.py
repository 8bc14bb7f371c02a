"""Drawing the number cards of The Mind."""

from collections.abc import Sequence
from functools import cache

from rich.text import Text

from trainer.ui.layout import beside, outlined, within
from trainer.ui.letters import big
from trainer.ui.text import ACCENT, BAD, BLANK, FAINT, Lines, faint, line

NUMBER_WIDTH = 25
NUMBER_HEIGHT = 9
FACES = {
    "base": "color(231) on color(24)",
    "white": "color(16) on color(255)",
    "red": "color(231) on color(124)",
    "star": "color(16) on color(214)",
}
HALVES = {"█": "██", "▀": "█ ", "▄": " █"}
"""The upper and the lower half of a block."""


@cache
def number_card(card: int | None, face: str = "base", scale: int = 1) -> Sequence[Text]:
    """A big card of The Mind. None is the back of one."""
    inner = NUMBER_WIDTH - 2
    rows = ["▒" * (inner - 2)] * 7 if card is None else big(str(abs(card)), inner)
    rows = [within(row, inner) for row in rows]
    if scale == 2:
        halves = ([HALVES.get(block, 2 * block) for block in row] for row in rows)
        rows = ["".join(2 * block[half] for block in row) for row in halves for half in (0, 1)]
    return outlined(rows, FACES[face], FACES[face])


def small_cards(cards: Sequence[int], playable: Sequence[int | None] = ()) -> Lines:
    """A hand of The Mind, left to right. The cards that can be played have a heavy edge."""
    rows: tuple[Lines, ...] = ([], [], [])
    for card in cards:
        top, side, bottom = (
            ("┏━━━━┓", "┃", "┗━━━━┛") if card in playable else ("╭────╮", "│", "╰────╯")
        )
        edge = BAD if card < 0 else ACCENT if card in playable else FAINT
        number = (
            f"{abs(card):>3}{'▼' if card < 0 else ' '}",
            f"bold {BAD}" if card < 0 else "bold",
        )
        rows[0].append(line((top, edge)))
        rows[1].append(line((side, edge), number, (side, edge)))
        rows[2].append(line((bottom, edge)))
    return [line(*row) for row in rows]


def short(card: int) -> Text:
    """A card in as little room as it can take. A red one is marked as going down."""
    return line((f"{-card}▼", BAD)) if card < 0 else line(str(card))


def mind_example() -> Lines:
    hands = beside(
        [faint("the pile"), *small_cards([23])],
        [faint("your hand"), *small_cards([26, 71], [26])],
        [
            BLANK,
            line("26 is near the pile: play it soon."),
            line("71 is far: then sit out a long wait."),
        ],
        gap=3,
    )
    return [line("  ", row) for row in hands]


def load_numerals() -> None:
    """Load the font of the big cards ahead of play, so that the first card is not delayed."""
    number_card(0)
