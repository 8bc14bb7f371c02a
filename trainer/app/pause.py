"""This module has the pause menu, and the messages that say why a game paused by itself."""

import unicodedata
from collections.abc import Callable, Iterable, Mapping
from functools import partial

from msgspec.structs import replace

from trainer.app.prompts import Act, Entry, Menu
from trainer.terminal.keys import Key
from trainer.terminal.size import Size
from trainer.ui.bindings import Binding
from trainer.ui.layout import center_block, center_line, wrap
from trainer.ui.page import TABLE, Host, Page
from trainer.ui.text import BLANK

SILENT_CARDS = 3
"""A game pauses after this many cards in a row get no answer, or no recognized answer."""
AWAY = "Are you still there? The last three went by with no answer, so they do not count."
UNHEARD = (
    "Three answers running were not recognized, and do not count. Is the room noisy, or are you "
    "further from the microphone than when you enrolled?"
)
LOST = (
    "Some sound was lost as you spoke, so that card does not count. If it happens again, close "
    "busy programs, or try a wired microphone."
)
REFUSED = "{} was not recognized three times running. Those cards do not count."
HOST = Host("Dial", "A break... how lovely. No hurry.", airy=True)
"""Every pause has the same host, so that no face or remark can give away anything of the game."""


def _script(character: str) -> str | None:
    """Return the script of a letter, such as "LATIN" or "CYRILLIC", or None for a non-letter."""
    if unicodedata.category(character)[0] not in "LM":
        return None
    name = unicodedata.name(character, "").partition(" ")[0]
    if name in ("COMBINING", "MODIFIER", "MASCULINE", "FEMININE", "MICRO"):
        return None  # Accents and signs such as º and µ belong to no script.
    return name


def other_layout(key: Key, letters: Iterable[str]) -> str | None:
    """Return a message for the player if this key seems to come from another keyboard layout.

    That is so if the key's script differs from the scripts of all the game's `letters`. Otherwise
    return None.
    """
    script = _script(key.letter[0]) if key.letter else None
    taken = {_script(letter[0]) for letter in letters} - {None}
    if script is None or not taken or script in taken:
        return None
    return (
        f"The key '{key.letter}' is from another keyboard layout than this game's keys. Switch the "
        "layout, or give the answers keys of your own under [keys] in config.toml."
    )


class Quit(Exception):
    """The player left a game from its pause menu."""


class Restart(Exception):
    """The player left a game from its pause menu, to start a new one with the same settings."""


class PauseMenu(Menu):
    """The menu of a paused game: Resume, perhaps Restart, Rules, the game's own entries, and Quit.

    `note` says why the game was paused. `choices` returns the added entries, as actions by name.
    Each action returns the note to show next.
    """

    def __init__(
        self,
        note: str,
        show_rules: Act,
        choices: Callable[[], Mapping[str, Callable[[], str]]],
        *,
        can_restart: bool = False,
    ) -> None:
        self._note, self._choices = note, choices
        self._shortcuts: list[Binding[Act]] = [
            Binding("escape", "Resume", self.close),
            Binding("?", "Rules", show_rules),
            Binding("q", "Quit", self._quit),
        ]
        if can_restart:
            self._shortcuts.insert(1, Binding("r", "Restart", self._restart))

    def entries(self) -> list[Entry]:
        *first, last = (Entry([shortcut.label], shortcut.action) for shortcut in self._shortcuts)
        added = [Entry([name], partial(self._choose, act)) for name, act in self._choices().items()]
        return [*first, *added, last]

    def bindings(self) -> list[Binding[Act]]:
        shortcuts = [replace(each, label=each.label.lower()) for each in self._shortcuts]
        return [*self.pointing(), *shortcuts]

    def draw(self, room: Size) -> Page:
        body = center_block(self.listing(10))
        if not self._note:
            return Page("PAUSED", body, host=HOST)
        note = map(center_line, wrap(self._note, width=TABLE.width))
        return Page("PAUSED", [*note, BLANK, *body], host=Host(HOST.name))

    def _choose(self, act: Callable[[], str]) -> None:
        self._note, self.at = act(), 0

    def _quit(self) -> None:
        raise Quit

    def _restart(self) -> None:
        raise Restart
