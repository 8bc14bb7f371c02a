"""Choosing a game's settings on screen, so that nobody needs to know a flag."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from trainer.play.loop import Loop
from trainer.play.scene import LEAVING, Menu
from trainer.terminal.painter import Page
from trainer.ui import layout, menus
from trainer.ui.layout import centered, middle
from trainer.ui.text import BLANK, GOOD, Part, faint, line

SettingsT = TypeVar("SettingsT", bound=Struct)


class Value(Struct, frozen=True):
    text: str
    changes: Mapping[str, Any]
    about: str = ""


class Choice(Struct, frozen=True):
    """One of some values. A setting that came from a flag may be none of them."""

    label: str
    values: Sequence[Value]

    def current(self, settings: Struct) -> int | None:
        def holds(value: Value) -> bool:
            return all(getattr(settings, name) == each for name, each in value.changes.items())

        return next((at for at, value in enumerate(self.values) if holds(value)), None)


class Checklist(Struct, frozen=True):
    label: str
    field: str
    items: Mapping[str, tuple[str, str]]
    """The title of each id, and what it does."""
    may_be_empty: bool = True


Option = Choice | Checklist


def choose(
    loop: Loop,
    options_of: Callable[[], list[Option]],
    settings: SettingsT,
    change: Callable[[SettingsT], None],
) -> None:
    at = 0
    while True:
        options = options_of()
        keys = ("left", "right", "space", "enter", *LEAVING)
        menu = Menu(_drawing(options, settings), len(options), keys, min(at, len(options) - 1))
        key = loop.ask(menu)
        at, option = menu.at, options[menu.at]
        if key in LEAVING or (key == "enter" and isinstance(option, Choice)):
            return
        if isinstance(option, Checklist):
            ticked = _tick(loop, option, getattr(settings, option.field))
            settings = replace(settings, **{option.field: ticked})
        else:
            current = option.current(settings)
            turned = 0 if current is None else current + (-1 if key == "left" else 1)
            settings = replace(settings, **option.values[turned % len(option.values)].changes)
        change(settings)


def _drawing(options: list[Option], settings: Struct) -> Callable[[int], Page]:
    def shown(option: Option) -> Value:
        if isinstance(option, Checklist):
            ticked = getattr(settings, option.field)
            text = ", ".join(ticked) if len(ticked) < 3 else f"{len(ticked)} chosen"
            return Value(f"{text or 'none'} …", {}, "Enter opens the list.")
        at = option.current(settings)
        value = Value("as given", {}) if at is None else option.values[at]
        return replace(value, text=f"‹ {value.text} ›")

    values = [shown(option) for option in options]
    rows = [[option.label, value.text] for option, value in zip(options, values, strict=True)]

    def draw(at: int) -> Page:
        listed = [line(" " * 18, row) for row in menus.listing(rows, at)]
        body = [BLANK, *layout.exactly(12, listed), centered(faint(values[at].about))]
        keys = layout.keys(("↑↓", "choose"), ("←→", "change"), ("Esc", "done"))
        return layout.frame(layout.heading("OPTIONS"), body, keys)

    return draw


def _tick(loop: Loop, checklist: Checklist, ticked: tuple[str, ...]) -> tuple[str, ...]:
    ids = list(checklist.items)

    def draw(at: int) -> Page:
        rows: list[list[Part]] = [
            [title, ("[✓]", GOOD) if each in ticked else faint("[ ]")]
            for each, (title, _) in checklist.items.items()
        ]
        body = [
            BLANK,
            *middle(menus.listing(rows, at)),
            BLANK,
            centered(checklist.items[ids[at]][1]),
        ]
        keys = layout.keys(("↑↓", "choose"), ("Space", "tick"), ("Enter", "done"))
        return layout.frame(layout.heading(checklist.label.upper()), body, keys)

    at = 0
    while loop.ask(menu := Menu(draw, len(ids), ("space", "enter", *LEAVING), at)) == "space":
        at = menu.at
        toggled = tuple(each for each in ids if (each in ticked) != (each == ids[at]))
        ticked = toggled if toggled or checklist.may_be_empty else ticked
    return ticked


def simple(label: str, field: str, values: Mapping[Any, str] | Iterable[Any]) -> Choice:
    abouts = values if isinstance(values, Mapping) else dict.fromkeys(values, "")
    return Choice(label, [Value(str(each), {field: each}, about) for each, about in abouts.items()])
