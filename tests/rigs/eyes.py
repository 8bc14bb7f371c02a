"""Playing by looking at the screen, with the rules written out again as a player knows them."""

import re
import time
from functools import cache
from typing import NamedTuple

import pyfiglet

COLORS = {
    "ff0000": "red",
    "d70000": "red",
    "ff8700": "orange",
    "ffff00": "yellow",
    "00af00": "green",
    "0087ff": "blue",
    "af00ff": "purple",
    **dict.fromkeys(("00ff00", "00d700", "008700"), "green"),
    **dict.fromkeys(("0000ff", "0000d7", "005fd7", "00afff"), "blue"),
    "af0000": "red",
    "8700d7": "purple",
    "ffffff": "white",
    "000000": "black",
}
COLOR_WORDS = ("RED", "ORANGE", "YELLOW", "GREEN", "BLUE", "PURPLE", "WHITE")
SWEAR_WORDS = ("DARN", "HECK", "SHOOT", "DRAT", "RATS", "MEANIE", "ROOSTER", "KITTY")
F_BOMB = "FUDGE"
REACTION_S = 0.33


class Seen(NamedTuple):
    word: str
    ink: str
    background: str

    @property
    def answer(self):
        if self.word in SWEAR_WORDS:
            return self.word.lower()
        return self.background if self.ink == "black" else self.ink

    @property
    def key(self):
        return "s" if self.word in SWEAR_WORDS else self.answer[0]

    @property
    def wrong_key(self):
        return "b" if self.key == "r" else "r"


def _shape(cells):
    left, top = min(x for x, _, _ in cells), min(y for _, y, _ in cells)
    return frozenset((x - left, y - top, mark) for x, y, mark in cells)


@cache
def word_shapes():
    figlet = pyfiglet.Figlet("mono9", width=200)
    shapes = {}
    for word in (*COLOR_WORDS, *SWEAR_WORDS, F_BOMB):
        rows = enumerate(figlet.renderText(word).splitlines())
        shapes[_shape([(x, y, c) for y, row in rows for x, c in enumerate(row) if c != " "])] = word
    return shapes


def card_on(window):
    """The big card of the clean deck that is on the screen, if one is."""
    inked = [
        (x, y, cell)
        for y, row in window.screen.buffer.items()
        for x, cell in row.items()
        if cell.data in "▀▄█" and cell.bg in COLORS and cell.fg in COLORS
    ]
    word = inked and word_shapes().get(_shape([(x, y, cell.data) for x, y, cell in inked]))
    halves = (cell for *_, cell in inked if cell.data != "█")
    return next((Seen(word, COLORS[cell.fg], COLORS[cell.bg]) for cell in halves if word), None)


def next_card(window, number):
    """Wait for the card that ends with this many fences, and as long as a person takes."""
    card = window.until(lambda: window.fences >= number and card_on(window), f"card {number}")
    window.idle(REACTION_S)
    return card


def play_drill(window, cards, miss=(), first=1):
    seen = []
    for number in range(first, first + cards):
        card = next_card(window, number)
        window.press(card.wrong_key if number in miss else card.key)
        seen.append(card)
    return seen


def hand_on(window):
    """The numbers of the cards in the player's hand in The Mind, two rows above the keys."""
    row = window.text.splitlines()[20]
    return [int(number) for number in re.findall(r"\d+", row)]


def pile_on(window):
    top = re.search(r"(\d+) from \w+", window.text)
    return int(top[1]) if top else 0


def play_level(window, pace_s):
    """Play The Mind at a pace until the level's debrief shows."""
    top, since_s = None, 0

    def step():
        nonlocal top, since_s
        text, hand = window.text, hand_on(window)
        if "when you are ready" in text or "Enter skips" in text:
            window.press("enter")
            window.idle(0.1)  # The next change of the screen may be only a frame of an animation.
            window.until(lambda: window.text != text)
            top = None
        elif hand and re.search(r"Go\.|wants a star|already on", text):
            if pile_on(window) != top:
                top, since_s = pile_on(window), time.monotonic()
            if time.monotonic() - since_s > 0.4 + pace_s * (hand[0] - top):
                window.press("space")
                window.until(lambda: hand_on(window) != hand or "Enter when" in window.text)
        return re.search(r"[✓✗] Level \d+ (cleared|lost)", window.text)

    return window.until(step, "the end of the level")[1]
