"""Telling a key that a person meant from a paste, or from the repeats of a key held down.

A terminal sends the same bytes for all three, so only their spacing can tell. Each key is held back
for a moment to see what follows it. It keeps the time at which it arrived.
"""

from math import inf

from msgspec import Struct

ARROWS = ("up", "down", "left", "right")
UNFOCUSED = "unfocused"
"""Passed on like the name of a key, when the window loses the focus."""

CROWD_MS = 8
"""Keys closer together than this were not pressed one by one."""
LARGEST_CROWD = 3
"""A slow link can bunch a few typed letters. More than this is a paste, or an input method."""
LONGEST_COMPOSED = 40
"""An input method sends a whole word at once. It is told from a paste by not being ASCII."""
REPEAT_MS = 100
"""Most keyboards repeat every 30 to 90 ms. A finger is that fast only for a tap or two."""
QUICKEST_TAP_MS = 45
"""No finger taps one key twice within this time. A worn key that bounces can."""
MOST_QUICK_TAPS = 2
"""How many quick taps can follow one press. A longer series is taken for a held key."""
SLOW_REPEAT_MS = 130
"""Some repeat as slowly as this, which a finger can match. Then the gap before has to tell."""
EVEN_MS = 3
"""Two gaps that differ by no more than this are a machine's."""
SHORTEST_DELAY_MS = 190
"""The least that a keyboard waits before it starts to repeat."""
FIRST_REPEAT_MS = 1100
"""The longest that a keyboard waits before it starts to repeat."""


class Key(Struct):
    """One key as it arrived, with what is known of how it was pressed."""

    name: str
    """A character in lower case, an arrow, or enter, escape, space, backspace or clear."""
    t_ms: float
    """When it arrived, on the terminal's clock."""
    crowd: int = 1
    """How many keys arrived in one burst with it, counting itself."""
    repeats: int = 0
    """How many times running it has come as fast as a held key does. It is 0 for a fresh press."""
    capital: bool = False
    quick_tap: bool = False
    """Whether it `repeats` a fresh press sooner than any keyboard starts to, and so is a finger's.

    It is not `deliberate`, because in most places a second tap is a slip. A game in which the
    player can mean two taps has to ask for this.
    """

    @property
    def deliberate(self) -> bool:
        """Whether it was pressed once and by itself, as a key must be to answer or play a card."""
        return self.crowd == 1 and not self.repeats and self.name not in ARROWS

    @property
    def typed(self) -> bool:
        """Whether it will do for a menu, where the same key can follow very quickly."""
        return self.repeats <= 1 and self.crowd <= LARGEST_CROWD

    @property
    def written(self) -> bool:
        """Whether it will do for a typed word, which can also come from an input method."""
        return self.typed or self.crowd > LARGEST_CROWD

    @property
    def letter(self) -> str:
        """What it adds to a word, if anything."""
        if self.name == "space":
            return " "
        return "" if len(self.name) > 1 and self.name.isascii() else self.name


class Settling:
    """Holds each key back until its `crowd` and `repeats` are known, and drops pastes."""

    def __init__(self) -> None:
        self._due_ms = inf
        self._last = Key("", -inf)
        self._crowd = 0
        self._composed = False
        self._waiting: list[Key] = []
        self._settled: list[Key] = []
        self._gap_ms = inf
        """The time between the last key and the one before it."""
        self._suspect = False
        """Whether the last key could be the first repeat of a held one."""
        self._escape_ms = -inf
        self._suspect_escape: Key | None = None

    @property
    def due_ms(self) -> float:
        """When a key that is held back will have settled. It is infinite if there is none."""
        return min(self._due_ms, self._escape_ms + SLOW_REPEAT_MS if self._suspect_escape else inf)

    @property
    def _pasting(self) -> bool:
        return self._crowd > LARGEST_CROWD and (
            self._crowd > LONGEST_COMPOSED or not self._composed
        )

    def add(self, typed: str, t_ms: float) -> None:
        name = typed.lower()
        key, last = Key(name, t_ms, capital=name != typed), self._last
        if name == "escape":
            self._add_escape(key)
            return
        self._release_escape()
        self._escape_ms = -inf
        if name in ARROWS:
            self._settled.append(key)
            return
        gap_ms = t_ms - last.t_ms
        if name == last.name and self._is_repeat(gap_ms):
            if self._suspect:
                last.repeats = 2
            key.repeats = last.repeats + 1
            # A key that may be a keyboard's first repeat was given `repeats` just above.
            follows_a_finger = last.repeats == 0 or last.quick_tap
            key.quick_tap = (
                follows_a_finger and gap_ms >= QUICKEST_TAP_MS and key.repeats <= MOST_QUICK_TAPS
            )
        self._suspect = name == last.name and not key.repeats and gap_ms < FIRST_REPEAT_MS
        self._gap_ms = gap_ms
        # A long paste arrives in pieces, and the last piece may be a single character.
        if gap_ms >= (REPEAT_MS if self._pasting else CROWD_MS):
            self._release()
            self._crowd, self._composed = 0, False
        self._composed |= not name.isascii()
        self._last = key
        self._crowd += 1
        self._waiting = [*self._waiting, key] if self._crowd <= LONGEST_COMPOSED else []
        wait_ms = SLOW_REPEAT_MS if self._suspect else CROWD_MS
        self._due_ms = t_ms + wait_ms if self._waiting else inf

    def settled(self, t_ms: float) -> list[Key]:
        """Take the keys that have settled by this time."""
        if t_ms >= self._due_ms:
            self._release()
        if t_ms >= self._escape_ms + SLOW_REPEAT_MS:
            self._release_escape()
        keys, self._settled = self._settled, []
        return keys

    def _is_repeat(self, gap_ms: float) -> bool:
        """Whether the last key, coming again after this long, is held down."""
        if not REPEAT_MS <= gap_ms < SLOW_REPEAT_MS:
            return gap_ms < REPEAT_MS
        like_a_keyboard = self._gap_ms >= SHORTEST_DELAY_MS or abs(gap_ms - self._gap_ms) <= EVEN_MS
        return self._last.repeats > 0 or (self._suspect and like_a_keyboard)

    def _add_escape(self, key: Key) -> None:
        """Escape is never part of a paste, so only a second one soon after the first waits."""
        gap_ms, self._escape_ms = key.t_ms - self._escape_ms, key.t_ms
        if gap_ms < SLOW_REPEAT_MS:
            self._suspect_escape = None
        elif gap_ms < FIRST_REPEAT_MS:
            self._release_escape()
            self._suspect_escape = key
        else:
            self._settled.append(key)

    def _release_escape(self) -> None:
        if self._suspect_escape:
            self._settled.append(self._suspect_escape)
            self._suspect_escape = None

    def _release(self) -> None:
        keys, self._waiting, self._due_ms = self._waiting, [], inf
        for key in keys:
            key.crowd = self._crowd
            if key.crowd > 1:
                key.quick_tap = False
        match keys:
            # A finger caught two keys. Pasted ones come in one read, and so at one time.
            case [first, second] if first.t_ms < second.t_ms and first.name != second.name:
                first.crowd = 1
        if not self._pasting:
            self._settled += keys
