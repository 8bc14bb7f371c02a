"""Keys. A binding holds a key, its label and its action, so a legend cannot tell a lie."""

from collections.abc import Iterable
from itertools import groupby
from typing import Generic, TypeVar

from msgspec import Struct
from rich.text import Text

from trainer.terminal.size import WIDTH
from trainer.ui.text import KEY, Part, joined, line

ActionT_co = TypeVar("ActionT_co", covariant=True)

CAPS = {"enter": "Enter", "space": "Space", "escape": "Esc", "tab": "Tab"}
"""What is printed for a key, as on its cap, where that is not its name."""
CAPS |= {"left": "←", "right": "→", "up": "↑", "down": "↓"}


class Binding(Struct, Generic[ActionT_co], frozen=True):
    """A key, its label in the legend, and what it does."""

    key: str
    """The key's name, as in `Key.name`."""
    label: str
    """What the legend says of it.

    Without a label it is left out, as a second key for a thing is.
    """
    action: ActionT_co
    cap: Part = ""
    """How the key is drawn, if not by its name."""


PAUSE = Binding("escape", "pause", None)
"""The key that pauses every game. It has no action, because the loop itself acts on it."""


def action_for(bindings: Iterable[Binding[ActionT_co]], key: str) -> ActionT_co | None:
    return next((binding.action for binding in bindings if binding.key == key), None)


def legend(bindings: Iterable[Binding[object]], width: int = WIDTH) -> Text:
    """The row that lists these keys. Neighbors with one label share it, as in `←→ step`."""
    shown = (binding for binding in bindings if binding.label)
    parts = [
        line(_cap(list(alike)), f" {label}")
        for label, alike in groupby(shown, key=lambda binding: binding.label)
    ]
    rows = [joined(parts, " " * gap) for gap in (3, 2, 1)]
    return next((row for row in rows if row.cell_len <= width), rows[-1])


def _cap(bindings: list[Binding[object]]) -> Part:
    names = [CAPS.get(binding.key, binding.key) for binding in bindings]
    if len(names) > 1 and names[0].isdigit():
        return f"{names[0]}-{names[-1]}", KEY
    return bindings[0].cap or ("".join(names), KEY)
