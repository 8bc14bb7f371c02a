"""Telling a key that a person meant from a paste, or from the repeats of a key held down.

A terminal sends the same bytes for all three, so only their spacing can tell. Each key is held back
for a moment to see what follows it. It keeps the time at which it arrived.
"""

from math import inf

from msgspec import Struct

ARROWS = ("up", "down", "left", "right")

CROWD_MS = 8
"""Keys closer together than this were not pressed one by one."""
LARGEST_CROWD = 3
"""A slow link can bunch a few typed letters. More than this is a paste."""
REPEAT_MS = 100
"""Keyboards repeat every 30 to 90 ms. Nobody taps one key that fast."""
FIRST_REPEAT_MS = 1100
"""The longest that a keyboard waits before it starts to repeat."""


class Key(Struct):
    name: str
    """A character in lower case, or `enter`, `escape`, `space`, `backspace` or an arrow."""
    t_ms: float
    crowd: int = 1
    repeats: int = 0

    @property
    def deliberate(self) -> bool:
        """Pressed once and by itself, as a key must be to answer or play a card."""
        return self.crowd == 1 and not self.repeats and self.name not in ARROWS

    @property
    def typed(self) -> bool:
        """Good enough for a menu or a typed word, where a double letter can be very quick."""
        return self.repeats <= 1


class Settling:
    def __init__(self) -> None:
        self.due_ms = inf
        self._last = Key("", -inf)
        self._crowd = 0
        self._waiting: list[Key] = []
        self._settled: list[Key] = []
        self._suspect = False
        """Whether the last key could be the first repeat of a held one."""

    def add(self, name: str, t_ms: float) -> None:
        key, last = Key(name, t_ms), self._last
        if name in (*ARROWS, "escape"):
            self._settled.append(key)
            return
        gap_ms = t_ms - last.t_ms
        if name == last.name and gap_ms < REPEAT_MS:
            if self._suspect:
                last.repeats = 2
            key.repeats = last.repeats + 1
        self._suspect = name == last.name and REPEAT_MS <= gap_ms < FIRST_REPEAT_MS
        # A long paste arrives in pieces, and the last piece may be a single character.
        if gap_ms >= (REPEAT_MS if self._crowd > LARGEST_CROWD else CROWD_MS):
            self._release()
            self._crowd = 0
        self._last = key
        self._crowd += 1
        self._waiting = [*self._waiting, key] if self._crowd <= LARGEST_CROWD else []
        self.due_ms = t_ms + (REPEAT_MS if self._suspect else CROWD_MS) if self._waiting else inf

    def settled(self, t_ms: float) -> list[Key]:
        if t_ms >= self.due_ms:
            self._release()
        keys, self._settled = self._settled, []
        return keys

    def _release(self) -> None:
        for key in self._waiting:
            key.crowd = self._crowd
        self._settled += self._waiting
        self._waiting, self.due_ms = [], inf
