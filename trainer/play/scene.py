"""A scene is whatever has the screen and the keys: a game, a menu, a page of results."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from math import inf

from trainer.onset import Onset
from trainer.storage.sessions import Session
from trainer.terminal.keys import Key
from trainer.terminal.painter import Page
from trainer.ui import layout, menus
from trainer.ui.layout import middle
from trainer.ui.text import BLANK, Lines, Part, line

LEAVING = ("q", "escape")


class Scene(ABC):
    """Its times count from its start, and stand still while it is paused."""

    work: Iterator[object] | None = None
    """Done bit by bit once the page is drawn, so that the player never waits for it."""

    @property
    @abstractmethod
    def over(self) -> bool: ...

    @abstractmethod
    def page(self, t_ms: float) -> Page: ...

    @abstractmethod
    def press(self, t_ms: float, key: Key) -> None: ...

    @property
    def due_ms(self) -> float:
        return inf

    def wake(self, t_ms: float) -> None:  # noqa: B027
        """Called once `due_ms` has come."""


class GameScene(Scene):
    """A scene that can be paused, and that has something to save."""

    echoes = False
    """Whether the page may be drawn while a card is up, to show what is being typed."""

    @property
    def card(self) -> object:
        """The card that the player is being timed on, if any."""
        return None

    @property
    def steps(self) -> int:
        """The session is saved whenever this has changed."""
        return 0

    @property
    def offers_sudden_death(self) -> bool:
        return False

    def session(self, t_ms: float) -> Session | None:
        return None

    def shown(self, onset: Onset) -> None:
        """The terminal's word on when `card` was seen."""

    def pause(self, t_ms: float) -> None:
        """Void whatever is in flight."""

    def resume(self, t_ms: float) -> None:
        """The player is ready again."""

    def add_sudden_death(self, t_ms: float) -> None:
        """Only if it is offered."""


class Lingering(GameScene):
    """A game scene that stays up for a last look, until `leave_ms` or until it is `left`."""

    leave_ms = inf
    left = False

    @property
    def over(self) -> bool:
        return self.left

    @property
    def due_ms(self) -> float:
        return self.leave_ms

    def wake(self, t_ms: float) -> None:
        self.left |= t_ms >= self.leave_ms


class Prompt(Scene):
    """A page that waits for one of some keys."""

    def __init__(
        self,
        draw: Callable[[], Page],
        keys: Collection[str],
        work: Iterable[object] | None = None,
        late_keys: Collection[str] = (),
    ) -> None:
        """`late_keys` are ignored at first: they may have been meant for the game just ended."""
        self.choice = ""
        self.work = None if work is None else iter(work)
        self._draw, self._keys, self._late_keys = draw, keys, late_keys

    @property
    def over(self) -> bool:
        return bool(self.choice)

    def page(self, t_ms: float) -> Page:
        return self._draw()

    def press(self, t_ms: float, key: Key) -> None:
        late = key.name in self._late_keys and t_ms < 800
        if key.name in self._keys and key.crowd == 1 and not key.repeats and not late:
            self.choice = key.name


class Menu(Prompt):
    """A prompt with a pointer, which the up and down arrows move."""

    def __init__(
        self,
        draw: Callable[[int], Page],
        length: int,
        keys: Collection[str] = ("enter", *LEAVING),
        at: int = 0,
        work: Iterable[object] | None = None,
    ) -> None:
        super().__init__(lambda: draw(self.at), keys, work)
        self.at, self._length = at, length

    @classmethod
    def of(
        cls,
        head: Lines,
        rows: Sequence[Sequence[Part]],
        note: str = "",
        shortcuts: Collection[str] = LEAVING,
    ) -> "Menu":
        def draw(at: int) -> Page:
            body = [line(note), BLANK, *middle(menus.listing(rows, at))]
            return layout.frame(
                head, body, layout.keys(("↑↓", "choose"), ("Enter", "go"), ("Esc", "back"))
            )

        return cls(draw, len(rows), ("enter", *shortcuts))

    def press(self, t_ms: float, key: Key) -> None:
        self.at = (self.at + {"up": -1, "down": 1}.get(key.name, 0)) % self._length
        if key.name in self._keys and key.typed:
            self.choice = key.name
