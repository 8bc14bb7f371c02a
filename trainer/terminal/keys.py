"""This module tells a deliberate key from a paste, or from the repeats of a key held down.

A terminal sends the same bytes for all three, so only their spacing can tell. Each key is held back
for a moment to see what follows it. The key keeps the time at which it arrived.
"""

from math import inf

from msgspec import Struct

ARROWS = ("up", "down", "left", "right")
UNFOCUSED = "unfocused"
"""This is passed on like the name of a key when the window loses the focus."""

CROWD_MS = 8
"""Keys that arrive closer together than this were not pressed one by one, and form a crowd."""
LARGEST_CROWD = 3
"""A slow link can bunch up this many typed letters. More come from a paste or an input method."""
LONGEST_COMPOSED = 40
"""An input method sends a whole word at once.

A crowd of up to this size that has a character outside ASCII counts as such a word, and not as a
paste.
"""
REPEAT_MS = 100
"""A key that comes again within this time counts as a repeat.

Most keyboards repeat every 30 to 90 ms, and a finger is that fast only for a tap or two.
"""
QUICKEST_TAP_MS = 45
"""No finger taps one key twice within this time. A worn key that bounces can."""
MOST_QUICK_TAPS = 2
"""At most this many quick taps can follow one press. A longer series counts as a held key."""
SLOW_REPEAT_MS = 130
"""Some keyboards repeat as slowly as this, which a finger can match.

At such a speed, the previous gap decides whether the key is held.
"""
EVEN_MS = 3
"""Two gaps that differ by no more than this come from a keyboard's repeat, not from a finger."""
SHORTEST_DELAY_MS = 190
"""Every keyboard waits at least this long before it starts to repeat a key."""
FIRST_REPEAT_MS = 1100
"""Every keyboard waits at most this long before it starts to repeat a key."""


class Key(Struct):
    """One key as it arrived, with what is known about how it was pressed."""

    name: str
    """The name is a character in lower case, an arrow such as "up", or one of "enter",
    "escape", "space", "tab", "backspace" and "clear".
    """
    t_ms: float
    """The key arrived at this time on the terminal's clock."""
    crowd: int = 1
    """This many keys arrived in the same burst, including this key."""
    repeats: int = 0
    """The key has come this many times in a row at the speed of a held key. A fresh press has 0."""
    capital: bool = False
    quick_tap: bool = False
    """True if the key follows a fresh press sooner than any keyboard starts to repeat.

    A finger must then have tapped it. Such a tap is not `deliberate`, because in most places a
    second tap is a slip. A game in which the player can mean two taps has to check this field.
    """

    @property
    def deliberate(self) -> bool:
        """Whether the key was pressed once and alone, as it must be to answer or to play a card."""
        return self.crowd == 1 and not self.repeats and self.name not in ARROWS

    @property
    def typed(self) -> bool:
        """Whether the key is acceptable in a menu, where a key may be pressed twice quickly."""
        return self.repeats <= 1 and self.crowd <= LARGEST_CROWD

    @property
    def written(self) -> bool:
        """Whether the key is acceptable in a typed word, which may come from an input method."""
        return self.typed or self.crowd > LARGEST_CROWD

    @property
    def letter(self) -> str:
        """The character that the key adds to a typed word, or "" for a key such as Enter."""
        if self.name == "space":
            return " "
        is_a_named_key = len(self.name) > 1 and self.name.isascii()
        return "" if is_a_named_key else self.name


class Settling:
    """A buffer that holds each key until its `crowd` and `repeats` are known, and drops pastes."""

    def __init__(self) -> None:
        self._due_ms = inf
        self._last = Key("", -inf)
        self._crowd = 0
        self._composed = False
        self._waiting: list[Key] = []
        self._settled: list[Key] = []
        self._gap_ms = inf
        """This is the time between the last key and the key before it."""
        self._suspect = False
        """True if the last key could be the first repeat of a held key."""
        self._escape_ms = -inf
        self._suspect_escape: Key | None = None

    @property
    def due_ms(self) -> float:
        """The time at which a held-back key will settle, or infinity if no key is held back."""
        if self._suspect_escape:
            return min(self._due_ms, self._escape_ms + SLOW_REPEAT_MS)
        return self._due_ms

    @property
    def _pasting(self) -> bool:
        could_be_a_composed_word = self._composed and self._crowd <= LONGEST_COMPOSED
        return self._crowd > LARGEST_CROWD and not could_be_a_composed_word

    def add(self, typed: str, t_ms: float) -> None:
        """Add a key that arrived at this time. `settled` returns it once it has been judged."""
        name = typed.lower()
        key = Key(name, t_ms, capital=name != typed)
        last = self._last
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
        crowd_ends_after_ms = REPEAT_MS if self._pasting else CROWD_MS
        if gap_ms >= crowd_ends_after_ms:
            self._release()
            self._crowd, self._composed = 0, False
        if not name.isascii():
            self._composed = True
        self._last = key
        self._crowd += 1
        self._waiting = [*self._waiting, key] if self._crowd <= LONGEST_COMPOSED else []
        wait_ms = SLOW_REPEAT_MS if self._suspect else CROWD_MS
        self._due_ms = t_ms + wait_ms if self._waiting else inf

    def settled(self, t_ms: float) -> list[Key]:
        """Remove and return the keys that have settled by this time."""
        if t_ms >= self._due_ms:
            self._release()
        if t_ms >= self._escape_ms + SLOW_REPEAT_MS:
            self._release_escape()
        keys, self._settled = self._settled, []
        return keys

    def _is_repeat(self, gap_ms: float) -> bool:
        """Return whether the last key, arriving again after `gap_ms`, is being held down."""
        if gap_ms < REPEAT_MS:
            return True
        if gap_ms >= SLOW_REPEAT_MS:
            return False
        like_a_keyboard = self._gap_ms >= SHORTEST_DELAY_MS or abs(gap_ms - self._gap_ms) <= EVEN_MS
        return self._last.repeats > 0 or (self._suspect and like_a_keyboard)

    def _add_escape(self, key: Key) -> None:
        """Add a press of Escape.

        Escape is never part of a paste. The key is therefore held back only if it follows another
        Escape closely enough to be a repeat.
        """
        gap_ms = key.t_ms - self._escape_ms
        self._escape_ms = key.t_ms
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
        """Settle the keys of the crowd that has just ended, or drop them if they were pasted."""
        keys, self._waiting = self._waiting, []
        self._due_ms = inf
        for key in keys:
            key.crowd = self._crowd
            if key.crowd > 1:
                key.quick_tap = False
        match keys:
            # One finger hit two keys. Pasted keys would have come in one read, with the same time.
            case [first, second] if first.t_ms < second.t_ms and first.name != second.name:
                first.crowd = 1
        if not self._pasting:
            self._settled += keys
