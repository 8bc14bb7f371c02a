"""The real loop on a virtual clock, with a scripted player at a terminal that is only a list."""

from collections import deque
from contextlib import suppress
from math import inf
from random import Random

from tests.rigs import made
from tests.rigs.made import history_of
from trainer.activities import ACTIVITIES
from trainer.app.flow import play_through
from trainer.app.loop import Loop
from trainer.app.seat import Seat
from trainer.onset import Onset
from trainer.terminal.inputs import Leave, Watchdog
from trainer.terminal.keys import Key
from trainer.terminal.probe import Probe
from trainer.terminal.receipts import Receipts
from trainer.terminal.size import Size

BETWEEN_KEYS_MS = 900
MOST_PAGES = 50_000


class VirtualTerminal:
    """`script(terminal)` yields what the player does: a key, `(after_ms, key)`, or a time to wait.

    When it ends, the player has pressed Ctrl-C.
    """

    too_small = False
    animates = False
    """A test of motion turns it on. Any other test sees only the last frame of an animation."""
    link_ms = 0
    """There and back. A script may set it."""

    def __init__(self, script, size=(80, 24)):
        self.size = Size(*size)
        self.t_ms = 0.0
        self.pages = [""]
        self.cards, self.card_ms, self.cue_ms = 0, None, None
        self.loop = None
        self.watchdog, self.probe = Watchdog(), Probe()
        self.receipts = Receipts()
        self._woken = False
        self._script = script(self)
        self._coming = deque()

    @property
    def text(self):
        return self.pages[-1]

    def now_ms(self):
        return self.t_ms

    def show(self, lines):
        assert len(self.pages) < MOST_PAGES, f"it never ends:\n{self.text}"
        self.pages.append("\n".join(line.plain.rstrip() for line in lines))

    def show_frame(self, lines):
        self.show(lines)

    def show_card(self, lines):
        self.show_cue(lines)
        self.cards, self.card_ms = self.cards + 1, self.t_ms

    def show_cue(self, lines):
        self.show(lines)
        self.cue_ms = self.t_ms
        reply = (self.t_ms + self.link_ms, Onset(self.t_ms + self.link_ms, "fence", self.link_ms))
        keys = [each for each in self._coming if not isinstance(each[1], Onset)]
        self._coming = deque(sorted([reply, *keys], key=lambda each: each[0]))

    def wake(self):
        self._woken = True

    def wait(self, until_ms, watchful=False):
        while until_ms > self.t_ms:
            if not self._coming:
                self._coming.append(self._next())
            if self._woken:
                self._woken = False
                break
            if self._coming[0][0] > until_ms:
                self.t_ms = until_ms
                break
            self.t_ms, came = self._coming.popleft()
            if came:
                return Key(came, self.t_ms) if isinstance(came, str) else came
        return None

    def _next(self):
        match next(self._script, None):
            case None:
                raise Leave(2)
            case int(after_ms) | float(after_ms):
                return self.t_ms + after_ms, None
            case (after_ms, came):
                return self.t_ms + after_ms, came
            case came:
                return self.t_ms + BETWEEN_KEYS_MS, came


def in_a_loop(home, script, flow, size=(80, 24)):
    terminal = VirtualTerminal(script, size)
    terminal.loop = Loop(terminal, history_of(made.keep(home)))
    with suppress(Leave):
        flow(terminal.loop)
    return terminal


def play(home, script, command, size=(80, 24), seat=Seat):
    """`command` is what would follow `trainer`."""

    def flow(loop):
        play_through(seat(loop), ACTIVITIES, made.setup_for(loop.history, command))

    return in_a_loop(home, script, flow, size)


def until(terminal, text, step_ms=50):
    while text not in terminal.text:
        assert terminal.t_ms < 10**8, f"no {text!r} in:\n{terminal.text}"
        yield step_ms


def mash(
    terminal,
    end="RESULTS",
    keys=("enter", "enter", "space", "r", "g", "2", "d", "x", "v"),
    most=inf,
):
    """A player who knows no rules, and gets through any game."""
    rng, first = Random(0), len(terminal.pages)
    while end not in terminal.text and len(terminal.pages) < first + most:
        yield BETWEEN_KEYS_MS - 1
        if end not in terminal.text:
            yield from ((1, rng.choice(keys)), 1)


def point_at(terminal, text):
    """Go down a menu, and along the last row of home, until the screen has this text."""
    for _ in range(20):
        along_the_row = ["right"] * 4 if "› Today's practice" in terminal.text else []
        for key in (*along_the_row, "down"):
            if text in terminal.text:
                return
            yield from (key, 1)
    raise AssertionError(f"no {text!r} in:\n{terminal.text}")
