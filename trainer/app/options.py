"""The options menu lets the player choose a game's settings on screen, without knowing any flag."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, Generic

from msgspec import Struct

from trainer.app.loop import Loop
from trainer.app.prompts import Act, Entry, Menu
from trainer.setting import Declared, Row, SettingsT, declared
from trainer.terminal.size import Size
from trainer.ui.bindings import Binding
from trainer.ui.felt import TEAL
from trainer.ui.layout import center_block
from trainer.ui.page import ROOM, TABLE, Host, Page
from trainer.ui.text import GOOD, faint, line


class Value(Struct, Generic[SettingsT], frozen=True):
    """One value that a `Choice` offers."""

    text: str
    settings: SettingsT
    """These are the complete settings that result from choosing this value."""
    about: str = ""
    """This line explains the value, and is shown under the menu."""


class Choice(Struct, Generic[SettingsT], frozen=True):
    """An option that has one of several values, which the left and right arrows step through."""

    label: str
    now: SettingsT
    """These are the current settings. The current value is the one whose settings equal these."""
    values: Sequence[Value[SettingsT]]
    given: str = ""
    """This text is shown if the current setting came from a flag and is not among the values."""

    @property
    def current(self) -> Value[SettingsT] | None:
        return next((value for value in self.values if value.settings == self.now), None)

    def turned(self, by: int) -> SettingsT:
        """Return the settings of the value `by` places after the current one, wrapping at the ends.

        If the current setting is not among the values, return the settings of the first value.
        """
        at = self.values.index(self.current) + by if self.current else 0
        return self.values[at % len(self.values)].settings


class Checklist(Struct, Generic[SettingsT], frozen=True):
    """An option that is a set of items, such as decks, which are ticked on a page of their own."""

    label: str
    items: Mapping[str, tuple[str, str]]
    """This maps each item's id to its title and to a line that describes the item."""
    ticked: tuple[str, ...]
    with_ticked: Callable[[tuple[str, ...]], SettingsT]
    """This function returns the settings in which exactly the given ids are ticked."""
    may_be_empty: bool = True


Option = Choice[SettingsT] | Checklist[SettingsT]


def declared_choices(now: SettingsT, *, personal: bool = False) -> dict[str, Choice[SettingsT]]:
    """Return the menu rows that the settings declare, by field name.

    These are the rows of the personal settings if `personal` is true, and otherwise those of all
    other settings. A setting that the stage decides has no row.
    """
    choices = {}
    for each in declared(type(now)):
        if each.setting.row and each.setting.personal == personal and each.is_open(now):
            choices[each.field] = _choice(each, each.setting.row, now)
    return choices


def _choice(each: Declared, row: Row, now: SettingsT) -> Choice[SettingsT]:
    current, write = each.read(now), row.write or each.write
    on_offer = row.values(now) if callable(row.values) else row.values
    values = []
    for value in on_offer:
        chosen = now if value == current else write(now, value)
        about = row.about(now, value) if callable(row.about) else row.about.get(value, "")
        values.append(Value(row.words(value), chosen, about))
    return Choice(row.label, now, values, row.words(current))


class OptionsMenu(Menu, Generic[SettingsT]):
    """The menu of options. It passes each change to `change`, and then calls `options_of` again."""

    def __init__(
        self,
        loop: Loop,
        options_of: Callable[[], list[Option[SettingsT]]],
        change: Callable[[SettingsT], None],
        title: str = "OPTIONS",
    ) -> None:
        self._title = title
        self._loop, self._options_of, self._change = loop, options_of, change
        self._options = options_of()

    def entries(self) -> list[Entry]:
        return [
            Entry(
                [option.label, _shown(option)],
                self.close if isinstance(option, Choice) else self._turn,
            )
            for option in self._options
        ]

    def bindings(self) -> list[Binding[Act]]:
        return [
            *self.pointing(label=""),
            Binding("left", "change", partial(self._turn, -1)),
            Binding("right", "change", self._turn),
            Binding("space", "", self._turn),
            *self.ways_out("escape", "done"),
        ]

    def draw(self, room: Size) -> Page:
        option, about = self._options[self.at], "Enter opens the list."
        if isinstance(option, Choice):
            about = option.current.about if option.current else ""
        listed = [line(" " * 17, row) for row in self.listing(TABLE.height)]
        return Page(self._title, listed, host=Host("Gizmo", about, TEAL, airy=True))

    def _turn(self, by: int = 1) -> None:
        option = self._options[self.at]
        if isinstance(option, Choice):
            self._change(option.turned(by))
        else:
            menu = ChecklistMenu(option)
            self._loop.run(menu)
            self._change(option.with_ticked(menu.ticked))
        self._options = self._options_of()
        self.at = min(self.at, len(self._options) - 1)


def _shown(option: Option[SettingsT]) -> str:
    if isinstance(option, Choice):
        return f"‹ {option.current.text if option.current else option.given} ›"
    titles = {item: title for item, (title, _) in option.items.items()}
    names = ", ".join(titles.get(item, item) for item in option.ticked) or "none"
    if len(names) > 30:
        names = f"{len(option.ticked)} chosen"
    return f"{names} ›"


class ChecklistMenu(Menu):
    """The page on which the player ticks a checklist's items. The result is in `ticked`."""

    grows = True

    def __init__(self, checklist: Checklist[Any]) -> None:
        self._checklist = checklist
        self.ticked = checklist.ticked

    def entries(self) -> list[Entry]:
        return [
            Entry(
                [title, ("[✓]", GOOD) if item in self.ticked else faint("[ ]")],
                partial(self._tick, item),
            )
            for item, (title, _) in self._checklist.items.items()
        ]

    def bindings(self) -> list[Binding[Act]]:
        done = Binding("enter", "done", self.close)
        return [*self.pointing("space", "tick"), done, *self.ways_out("", "")]

    def draw(self, room: Size) -> Page:
        _, about = list(self._checklist.items.values())[self.at]
        body = center_block(self.listing(TABLE.height + room.height - ROOM.height))
        return Page(self._checklist.label.upper(), body, host=Host("Gizmo", about, TEAL, airy=True))

    def _tick(self, toggled: str) -> None:
        ids = set(self.ticked) ^ {toggled}
        ticked = tuple(item for item in self._checklist.items if item in ids)
        if ticked or self._checklist.may_be_empty:
            self.ticked = ticked
