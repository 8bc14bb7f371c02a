"""Listening for the screens that are not timed, and the meter that shows the sound level."""

from collections import deque
from collections.abc import Callable

from rich.text import Text

from trainer.ui.charts import bar
from trainer.ui.text import BOLD, Part, cut_name, faint, line, pad_or_cut
from trainer.voice.finder import Finder, Found
from trainer.voice.hearing import Said
from trainer.voice.listener import SILENT, Listener

METER_DB, FALL_DB = (-70, 0), 4
LOSING = "Some sound was lost as you spoke. Close busy programs, or try a wired microphone."


class Monitor(Listener[Found]):
    """A listener that queues what it finds, for a screen to take.

    As in a game, speech is dropped if some of its sound was lost.
    """

    def __init__(
        self, finder: Finder[Found], microphone: str | None, now_ms: Callable[[], float]
    ) -> None:
        super().__init__(finder, microphone, now_ms)
        self.found: deque[Found] = deque()
        self._trouble, self._level_db = "", float(METER_DB[0])
        self._losing = False
        self.settled_ms = now_ms()
        """Whatever was said before this time is in `found`, or has been taken from there."""

    def spoke(self, found: Found, onset_ms: float, *, timed: bool) -> None:
        self._losing = not timed
        if timed:
            self.found.append(found)

    def troubled(self, note: str) -> None:
        self._trouble = note

    def settled(self, until_ms: float) -> None:
        self.settled_ms = until_ms

    @property
    def trouble(self) -> str:
        """Return a message about a problem with the microphone, or "" if there is none."""
        if self._trouble:
            return self._trouble
        if self.silence.lasts:
            return SILENT
        return LOSING if self._losing else ""

    def level(self, width: int) -> Text:
        """Return the level meter. The level falls slowly, so that a short word stays visible."""
        low, high = METER_DB
        self._level_db = max(self.finder.detector.level_db, self._level_db - FALL_DB)
        share = max(0, min((self._level_db - low) / (high - low), 1))
        return line(faint("level "), meter(share, width))


def meter(share: float, width: int) -> Text:
    return line(faint("["), pad_or_cut(bar(share, width), width), faint("]"))


def understood(said: Said) -> Part:
    if said.word:
        word = (cut_name(said.word.upper(), 18), BOLD)
        remark = ": no answer" if said.kind == "aside" else ""
        return line("heard ", word, faint(remark))
    return "heard no clear word" if said.kind == "unclear" else "heard no word of the game"
