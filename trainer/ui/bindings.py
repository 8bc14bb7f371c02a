"""A binding holds a key with its label and its action, so the legend always matches the keys."""

from collections.abc import Iterable
from itertools import groupby
from typing import Generic, TypeVar

from msgspec import Struct
from rich.text import Text

from trainer.terminal.size import WIDTH
from trainer.ui.text import KEY, Part, joined, line

ActionT_co = TypeVar("ActionT_co", covariant=True)

CAPS = {"enter": "Enter", "space": "Space", "escape": "Esc", "tab": "Tab"}
"""This maps a key's name to the text that the legend shows for it, where the two differ."""
CAPS |= {"left": "←", "right": "→", "up": "↑", "down": "↓"}


class Binding(Struct, Generic[ActionT_co], frozen=True):
    """A key, with its label in the legend and the action that it triggers."""

    key: str
    """This is the key's name, as in `Key.name`."""
    label: str
    """The legend shows this label.

    A binding with an empty label is left out of the legend, which suits a second key for the same
    action.
    """
    action: ActionT_co
    cap: Part = ""
    """If this is given, the legend shows it in place of the key's name."""


PAUSE = Binding("escape", "pause", None)
"""This key pauses every game. The binding has no action, because the loop handles the key."""


def action_for(bindings: Iterable[Binding[ActionT_co]], key: str) -> ActionT_co | None:
    return next((binding.action for binding in bindings if binding.key == key), None)


def legend(bindings: Iterable[Binding[object]], width: int = WIDTH) -> Text:
    """Return the row of the legend that lists these keys, with smaller gaps if the width needs it.

    Neighboring bindings with the same label share that label, as in `←→ step`.
    """
    shown = (binding for binding in bindings if binding.label)
    parts = [
        line(_cap(list(alike)), f" {label}")
        for label, alike in groupby(shown, key=lambda binding: binding.label)
    ]
    for gap in (3, 2, 1):
        row = joined(parts, " " * gap)
        if row.cell_len <= width:
            break
    return row


def _cap(bindings: list[Binding[object]]) -> Part:
    """Return the keys that share one label, as the legend shows them, such as `←→` or `1-4`."""
    names = [CAPS.get(binding.key, binding.key) for binding in bindings]
    if len(names) > 1 and names[0].isdigit():
        return f"{names[0]}-{names[-1]}", KEY
    return bindings[0].cap or ("".join(names), KEY)
