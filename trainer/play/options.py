"""Choosing a game's settings on screen, so that nobody needs to know a flag."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, Generic, TypeVar

from msgspec import Struct

from trainer.play.loop import Loop
from trainer.play.prompts import Act, Entry, Menu
from trainer.terminal.size import Size
from trainer.ui.bindings import Binding
from trainer.ui.layout import center_block, center_line, wrap
from trainer.ui.page import Page, with_foot
from trainer.ui.text import BLANK, GOOD, faint, line

SettingsT = TypeVar("SettingsT", bound=Struct)


class Value(Struct, Generic[SettingsT], frozen=True):
    text: str
    settings: SettingsT
    """As they are once this is chosen."""
    about: str = ""


class Choice(Struct, Generic[SettingsT], frozen=True):
    """One of some values."""

    label: str
    now: SettingsT
    values: Sequence[Value[SettingsT]]
    given: str = ""
    """The setting in words, for when it came from a flag and is none of the values."""

    @property
    def current(self) -> Value[SettingsT] | None:
        return next((value for value in self.values if value.settings == self.now), None)

    def turned(self, by: int) -> SettingsT:
        at = self.values.index(self.current) + by if self.current else 0
        return self.values[at % len(self.values)].settings


class Checklist(Struct, Generic[SettingsT], frozen=True):
    label: str
    items: Mapping[str, tuple[str, str]]
    """The title of each id, and what it does."""
    ticked: tuple[str, ...]
    with_ticked: Callable[[tuple[str, ...]], SettingsT]
    may_be_empty: bool = True


Option = Choice[SettingsT] | Checklist[SettingsT]


class OptionsMenu(Menu, Generic[SettingsT]):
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
                [each.label, _shown(each)], self.close if isinstance(each, Choice) else self._turn
            )
            for each in self._options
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
        listed = [line(" " * 18, row) for row in self.listing(12)]
        return Page(self._title, with_foot([BLANK, *listed], [center_line(faint(about))], 14))

    def _turn(self, by: int = 1) -> None:
        option = self._options[self.at]
        if isinstance(option, Choice):
            self._change(option.turned(by))
        else:
            self._loop.run(menu := ChecklistMenu(option))
            self._change(option.with_ticked(menu.ticked))
        self._options = self._options_of()


def _shown(option: Option[SettingsT]) -> str:
    if isinstance(option, Choice):
        return f"‹ {option.current.text if option.current else option.given} ›"
    names = ", ".join(option.ticked) or "none"
    return f"{names if len(names) <= 30 else f'{len(option.ticked)} chosen'} ›"


class ChecklistMenu(Menu):
    def __init__(self, checklist: Checklist[Any]) -> None:
        self._checklist = checklist
        self.ticked = checklist.ticked

    def entries(self) -> list[Entry]:
        return [
            Entry(
                [title, ("[✓]", GOOD) if each in self.ticked else faint("[ ]")],
                partial(self._tick, each),
            )
            for each, (title, _) in self._checklist.items.items()
        ]

    def bindings(self) -> list[Binding[Act]]:
        done = Binding("enter", "done", self.close)
        return [*self.pointing("space", "tick"), done, *self.ways_out("", "")]

    def draw(self, room: Size) -> Page:
        _, about = list(self._checklist.items.values())[self.at]
        body = [BLANK, *center_block(self.listing(15)), BLANK, *map(center_line, wrap(about))]
        return Page(self._checklist.label.upper(), body)

    def _tick(self, item: str) -> None:
        ticked = tuple(
            each for each in self._checklist.items if (each in self.ticked) != (each == item)
        )
        if ticked or self._checklist.may_be_empty:
            self.ticked = ticked
