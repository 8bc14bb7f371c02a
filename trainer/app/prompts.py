"""A prompt is a scene that is not timed. It waits for a key, and runs the action bound to it."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from trainer.app.scene import Scene
from trainer.terminal.keys import Key
from trainer.terminal.size import WIDTH, Size
from trainer.ui.bindings import Binding, action_for, legend
from trainer.ui.layout import center_block, wrap_wide_lines
from trainer.ui.menus import listing
from trainer.ui.page import Chapter, Host, Page
from trainer.ui.text import Lines, Part, faint, line

Act = Callable[[], object]
"""This is the type of the action of a key or a menu entry. The action's result is ignored."""
TICK_MS = 50
RULES_HOST = Host("Cog", "Take your time. I know these by heart.")
DETAILS_HOST = Host("Hex", "I keep notes on everything.")
NOTICE_HOST = Host("Relay")
"""This host stands behind any page of a `Reader` that has none of its own."""


class Prompt(Scene):
    """A scene that is not timed, and runs until `close` is called.

    A subclass implements `draw` and `bindings`.
    """

    _closed = False

    @abstractmethod
    def draw(self, room: Size) -> Page:
        """Return the page, with a body that fits in `room`."""

    @abstractmethod
    def bindings(self) -> Sequence[Binding[Act]]:
        """Return the keys that work now. They determine both the legend and what each key does."""

    @property
    def over(self) -> bool:
        return self._closed

    def close(self) -> None:
        self._closed = True

    def ways_out(self, key: str, label: str) -> list[Binding[Act]]:
        """Return bindings by which both q and Esc close the prompt. The legend shows only `key`."""
        return [Binding(name, label if name == key else "", self.close) for name in ("q", "escape")]

    def heeds(self, t_ms: float, key: Key) -> bool:
        """Return whether to act on this key. By default, a pasted or held key is ignored."""
        return key.crowd == 1 and not key.repeats

    def page(self, t_ms: float, room: Size) -> Page:
        return self.draw(room)

    def legend(self) -> Lines:
        return [legend(self.bindings())]

    def press(self, t_ms: float, key: Key) -> None:
        if not self.heeds(t_ms, key):
            return
        act = action_for(self.bindings(), key.name)
        if act:
            act()


class Ticking(Prompt):
    """A prompt that shows something live, and is therefore redrawn every `TICK_MS`."""

    _due_ms = 0.0

    @property
    def due_ms(self) -> float:
        return self._due_ms

    def wake(self, t_ms: float) -> None:
        self._due_ms = t_ms + TICK_MS


class Entry(Struct, frozen=True):
    """One row of a menu: a cell for each column, and the action that runs when the row is
    chosen.
    """

    cells: Sequence[Part]
    act: Act


class Menu(Prompt):
    """A prompt with a pointer, which the up and down arrows move over its entries."""

    at = 0
    """The pointer is at the entry with this index."""

    @abstractmethod
    def entries(self) -> Sequence[Entry]: ...

    def pointing(self, key: str = "enter", label: str = "go") -> list[Binding[Act]]:
        """Return bindings for the arrows that move the pointer, and for the `key` that
        chooses an entry.
        """
        return [
            Binding("up", "choose", partial(self._move, -1)),
            Binding("down", "choose", partial(self._move, 1)),
            Binding(key, label, lambda: self.entries()[self.at].act()),
        ]

    def listing(self, height: int) -> Lines:
        """Return the entries as lines with the pointer, scrolled to fit in `height` rows."""
        return listing([entry.cells for entry in self.entries()], self.at, height)

    def heeds(self, t_ms: float, key: Key) -> bool:
        return key.typed

    def _move(self, by: int) -> None:
        self.at = (self.at + by) % len(self.entries())


class Reader(Prompt):
    """A prompt that shows several pages in turn.

    Each page is laid out for the smallest window. One that is too long is split into more pages.
    """

    grows = True

    def __init__(self, pages: Sequence[Page]) -> None:
        self._pages = pages
        self._room: Size | None = None
        self._leaves: list[Page] = []
        self._at = 0

    @classmethod
    def of_rules(cls, chapters: Sequence[Chapter]) -> "Reader":
        return cls([Page("RULES", body, name, host=RULES_HOST) for name, body in chapters])

    @classmethod
    def of_details(cls, chapters: Sequence[Chapter]) -> "Reader":
        pages = [
            Page("DETAILS", center_block(body), name, host=DETAILS_HOST) for name, body in chapters
        ]
        return cls(pages)

    def draw(self, room: Size) -> Page:
        if room != self._room:
            self._room = room
            self._leaves = [leaf for page in self._pages for leaf in _leaves(page, room)]
            self._turn(0)
        return self._leaves[self._at]

    def bindings(self) -> list[Binding[Act]]:
        last = self._at == len(self._leaves) - 1
        turn = "turn the page" if len(self._leaves) > 1 else ""
        return [
            Binding("left", turn, partial(self._turn, -1)),
            Binding("right", turn, partial(self._turn, 1)),
            Binding("enter", "go on", self.close if last else partial(self._turn, 1)),
            *self.ways_out("escape", "back"),
        ]

    def legend(self) -> Lines:
        place = f"   page {self._at + 1} of {len(self._leaves)}" if len(self._leaves) > 1 else ""
        return [line(legend(self.bindings()), faint(place))]

    def _turn(self, by: int) -> None:
        self._at = max(0, min(self._at + by, len(self._leaves) - 1))


def _leaves(page: Page, room: Size) -> Iterator[Page]:
    """Yield a page, split into as many pages as are needed to fit the room."""
    page = replace(page, host=page.host or NOTICE_HOST)
    lines = wrap_wide_lines(page.body, WIDTH)
    while len(lines) > room.height + 1:
        yield replace(page, body=lines[: room.height])
        lines = lines[room.height :]
    yield replace(page, body=lines)
