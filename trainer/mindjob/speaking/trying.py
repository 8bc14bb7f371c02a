"""The screen on which to say anything, see what was understood, and enroll a word again."""

from collections import deque
from collections.abc import Sequence
from functools import partial

from trainer.app.prompts import Act, Entry, Menu, Ticking
from trainer.mindjob.speaking.monitor import Monitor, understood
from trainer.terminal.size import Size
from trainer.ui.bindings import Binding
from trainer.ui.layout import center_block, center_line, wrap
from trainer.ui.page import Page
from trainer.ui.text import BAD, BLANK, Part, faint, line, pad_or_cut
from trainer.voice.hearing import Said

SHOWN, WORD_WIDTH = 3, 18


class Trying(Ticking, Menu):
    def __init__(self, monitor: Monitor[Said], words: Sequence[str]) -> None:
        self._monitor, self._words = monitor, words
        self._heard: deque[Part] = deque([""] * SHOWN, maxlen=SHOWN)
        self.chosen: str | None = None
        """The word to enroll again."""

    def entries(self) -> list[Entry]:
        return [
            Entry([pad_or_cut(word.upper(), WORD_WIDTH)], partial(self._choose, word))
            for word in self._words
        ]

    def bindings(self) -> list[Binding[Act]]:
        return [*self.pointing(label="enroll it again"), *self.ways_out("escape", "back")]

    def draw(self, room: Size) -> Page:
        while self._monitor.found:
            self._heard.append(understood(self._monitor.found.popleft()))
        *earlier, latest = map(line, self._heard)
        heard = [*(faint(row.plain) for row in earlier), latest]
        above = [line("Say anything."), BLANK, self._monitor.level(40)]
        above += [*(wrap(self._monitor.trouble, BAD) or heard), BLANK]
        body = [BLANK, *map(center_line, above)]
        return Page("YOUR VOICE", [*body, *center_block(self.listing(room.height - len(body)))])

    def _choose(self, word: str) -> None:
        self.chosen = word
        self.close()
