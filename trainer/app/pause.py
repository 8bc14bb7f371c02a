"""The pause menu."""

from collections.abc import Callable, Mapping
from functools import partial

from msgspec.structs import replace

from trainer.app.prompts import Act, Entry, Menu
from trainer.terminal.size import Size
from trainer.ui.bindings import CAPS, Binding
from trainer.ui.layout import center_block, wrap
from trainer.ui.page import Page
from trainer.ui.text import BLANK, KEY


class Quit(Exception):
    """The player left a game from its pause menu."""


class PauseMenu(Menu):
    """The menu of a paused game: Resume, Rules, whatever the game adds, and Quit.

    `note` says why the game was paused. `choices` gives the added entries by name, and the action
    of each returns the note to show next.
    """

    def __init__(
        self, note: str, show_rules: Act, choices: Callable[[], Mapping[str, Callable[[], str]]]
    ) -> None:
        self._note, self._choices = note, choices
        self._shortcuts: list[Binding[Act]] = [
            Binding("escape", "Resume", self.close),
            Binding("?", "Rules", show_rules),
            Binding("q", "Quit", self._quit),
        ]

    def entries(self) -> list[Entry]:
        *first, last = (
            Entry([shortcut.label, (CAPS.get(shortcut.key, shortcut.key), KEY)], shortcut.action)
            for shortcut in self._shortcuts
        )
        added = [
            Entry([name, ""], partial(self._choose, act)) for name, act in self._choices().items()
        ]
        return [*first, *added, last]

    def bindings(self) -> list[Binding[Act]]:
        return [*self.pointing(), *(replace(shortcut, label="") for shortcut in self._shortcuts)]

    def draw(self, room: Size) -> Page:
        return Page("PAUSED", [*wrap(self._note), BLANK, *center_block(self.listing(10))])

    def _choose(self, act: Callable[[], str]) -> None:
        self._note, self.at = act(), 0

    def _quit(self) -> None:
        raise Quit
