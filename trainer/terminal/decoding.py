"""This module converts prompt_toolkit's key presses to key names, and filters out other input."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from math import inf

from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from trainer.terminal.keys import LARGEST_CROWD, UNFOCUSED

NAMES: dict[str, str] = {
    Keys.ControlM: "enter",
    Keys.ControlJ: "enter",
    Keys.ControlI: "tab",
    Keys.ControlH: "backspace",
    Keys.ControlU: "clear",
    Keys.ControlW: "clear",
    Keys.ControlC: "ctrl-c",
    Keys.ControlZ: "ctrl-z",
    Keys.Up: "up",
    Keys.Down: "down",
    Keys.Left: "left",
    Keys.Right: "right",
}
UNFINISHED = re.compile(r"\[[0-?]*|P>?|P>\|.{0,200}")
"""This matches what follows Escape in a sequence whose end has not arrived yet."""
MODEL = re.compile(r"\[>[\d;]*c")
"""This matches what follows Escape in the terminal's reply about its model."""
SPLIT_MS = 500
"""The rest of an escape sequence may arrive this long after its start."""


class Decoder:
    """Turns prompt_toolkit's key presses into the names of keys, and the terminal's replies.

    A focus report, or any sequence that prompt_toolkit does not know, comes out of that library as
    Escape and then letters. Those must neither pause the game nor answer a card.
    """

    def __init__(self) -> None:
        self._sequence: str | None = None
        """What has arrived since an Escape, or None outside an escape sequence."""
        self._since_ms = -inf

    @staticmethod
    def split_off_paste(presses: Sequence[KeyPress]) -> tuple[str, Sequence[KeyPress]]:
        """Split the key presses of one read into the pasted text and the remaining presses.

        Most terminals mark a paste with brackets. For the other terminals, a read counts as a paste
        if it has more characters than a person could have typed at once.
        """
        is_all_text = all(press.data.isprintable() or press.data.isspace() for press in presses)
        if is_all_text and len(presses) > LARGEST_CROWD:
            return "".join(press.data for press in presses), []
        text = "".join(press.data for press in presses if press.key is Keys.BracketedPaste)
        return text, [press for press in presses if press.key is not Keys.BracketedPaste]

    def names(self, presses: Sequence[KeyPress], t_ms: float) -> Iterator[str]:
        """Yield the name of each key in one read.

        The terminal's replies about its cursor position, name or model are yielded as the raw
        escape sequence, and a loss of focus is yielded as `UNFOCUSED`.
        """
        if not UNFINISHED.fullmatch(self._sequence or "") or t_ms - self._since_ms > SPLIT_MS:
            self._sequence = None
        for press in presses:
            is_text = not isinstance(press.key, Keys)
            if is_text and self._sequence is not None:
                self._sequence += press.data
                if self._sequence == "[O":
                    yield UNFOCUSED
                    self._sequence = None
                elif self._sequence == "[I":  # The window has the focus again.
                    self._sequence = None
                elif MODEL.fullmatch(self._sequence):
                    yield f"\x1b{self._sequence}"
                    self._sequence = None
                continue
            if self._sequence and self._sequence.startswith("P>|"):
                yield f"\x1b{self._sequence}"
            with_alt = self._sequence == ""  # Alt sends a bare Escape before its key.
            self._sequence = None
            if with_alt and press.key is Keys.ControlH:
                yield "clear"
                continue
            if with_alt:
                yield "escape"
            if press.key is Keys.Escape:
                self._sequence, self._since_ms = press.data[1:], t_ms
            elif press.key is Keys.CPRResponse:
                yield press.data
            elif press.key in NAMES:
                yield NAMES[press.key]
            elif is_text and press.data.isspace():
                yield "space"
            elif is_text and press.data.isprintable():
                yield _narrow(press.data)
        if self._sequence == "":
            yield "escape"


def _narrow(character: str) -> str:
    """Convert a full-width character, as an East Asian input method sends, to its usual form."""
    wide = unicodedata.east_asian_width(character[0]) == "F"
    return unicodedata.normalize("NFKC", character) if wide else character
