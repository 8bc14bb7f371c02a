"""Scenes that are not timed: each waits for a key, and does what its binding says."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from trainer.app.scene import Scene
from trainer.terminal.keys import Key
from trainer.terminal.size import Size
from trainer.ui.bindings import Binding, action_for, legend
from trainer.ui.layout import wrap_wide_lines
from trainer.ui.menus import listing
from trainer.ui.page import Chapter, Page, center_in_width
from trainer.ui.text import Lines, Part, faint, line

Act = Callable[[], object]
"""What a key or a menu entry does. Its result is ignored."""
TICK_MS = 50


class Prompt(Scene):
    """A scene that is not timed.

    A subclass draws its page and lists its keys, until it is closed.
    """

    _closed = False

    @abstractmethod
    def draw(self, room: Size) -> Page:
        """The page, with a body that fits in `room`."""

    @abstractmethod
    def bindings(self) -> Sequence[Binding[Act]]:
        """The keys in force now. They decide both the legend and what a key does."""

    @property
    def over(self) -> bool:
        return self._closed

    def close(self) -> None:
        self._closed = True

    def ways_out(self, key: str, label: str) -> list[Binding[Act]]:
        """Bindings by which both q and Esc close the prompt. The legend names only `key`."""
        return [Binding(name, label if name == key else "", self.close) for name in ("q", "escape")]

    def heeds(self, t_ms: float, key: Key) -> bool:
        """Whether to act on this key. By default, one that was pasted or held down is ignored."""
        return key.crowd == 1 and not key.repeats

    def page(self, t_ms: float, room: Size) -> Page:
        return self.draw(room)

    def legend(self) -> Lines:
        return [legend(self.bindings())]

    def press(self, t_ms: float, key: Key) -> None:
        if self.heeds(t_ms, key) and (act := action_for(self.bindings(), key.name)):
            act()


class Ticking(Prompt):
    """A prompt that shows something live, and so is drawn again and again."""

    _due_ms = 0.0

    @property
    def due_ms(self) -> float:
        return self._due_ms

    def wake(self, t_ms: float) -> None:
        self._due_ms = t_ms + TICK_MS


class Entry(Struct, frozen=True):
    """One row of a menu: a cell for each column, and what choosing it does."""

    cells: Sequence[Part]
    act: Act


class Menu(Prompt):
    """A prompt with a pointer, which the up and down arrows move over its entries."""

    at = 0
    """The index of the entry that the pointer is at."""

    @abstractmethod
    def entries(self) -> Sequence[Entry]: ...

    def pointing(self, key: str = "enter", label: str = "go") -> list[Binding[Act]]:
        """Bindings for the arrows that move the pointer, and for the `key` that chooses."""
        return [
            Binding("up", "choose", partial(self._move, -1)),
            Binding("down", "choose", partial(self._move, 1)),
            Binding(key, label, lambda: self.entries()[self.at].act()),
        ]

    def listing(self, height: int) -> Lines:
        """The entries with the pointer, scrolled to fit in this many rows."""
        return listing([entry.cells for entry in self.entries()], self.at, height)

    def heeds(self, t_ms: float, key: Key) -> bool:
        return key.typed

    def _move(self, by: int) -> None:
        self.at = (self.at + by) % len(self.entries())


class Reader(Prompt):
    """A prompt that shows pages to leaf through. One that is too long goes on overleaf."""

    grows = True

    def __init__(self, pages: Callable[[Size], Iterable[Page]]) -> None:
        self._pages = pages
        self._room: Size | None = None
        self._leaves: list[Page] = []
        self._at = 0

    @classmethod
    def of_chapters(cls, title: str, chapters: Sequence[Chapter]) -> "Reader":
        return cls(
            lambda room: (
                Page(title, center_in_width(body, room.width), name) for name, body in chapters
            )
        )

    def draw(self, room: Size) -> Page:
        if room != self._room:
            self._room = room
            self._leaves = [leaf for page in self._pages(room) for leaf in _leaves(page, room)]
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
    """A page, split into as many pages as it takes to fit the room."""
    lines = wrap_wide_lines(page.body, room.width)
    while len(lines) > room.height + 1:
        yield replace(page, body=lines[: room.height])
        lines = lines[room.height :]
    yield replace(page, body=lines)
