"""A scene is whatever has the screen and the keys: a game, a menu, a page of results."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Mapping
from math import inf

from trainer.onset import Onset
from trainer.storage.sessions import Session
from trainer.terminal.keys import Key
from trainer.terminal.size import Size
from trainer.ui.page import Page
from trainer.ui.text import Lines


class Scene(ABC):
    """Its times count from its start, and stand still while it is paused."""

    work: Iterator[object] | None = None
    """Done bit by bit once the page is drawn, so that the player never waits for it."""
    grows = False
    """Whether it uses the room of a large window. If not, it keeps its size, in the middle."""

    @property
    @abstractmethod
    def over(self) -> bool: ...

    @abstractmethod
    def page(self, t_ms: float, room: Size) -> Page: ...

    @abstractmethod
    def legend(self) -> Lines:
        """The keys in force."""

    @abstractmethod
    def press(self, t_ms: float, key: Key) -> None: ...

    @property
    def due_ms(self) -> float:
        return inf

    def wake(self, t_ms: float) -> None:  # noqa: B027
        """Called once `due_ms` has come."""


class GameScene(Scene):
    """A scene that can be paused, and that has something to save."""

    timed = True
    """Whether the player can lose by not being there."""
    letters: Collection[str] = ()
    """The letters that it takes, by which another keyboard layout is noticed."""
    echoes = False
    """Whether the page may be drawn while a card is up, to show what is being typed."""

    @property
    def card(self) -> object:
        """What the player is being timed on, if anything. While it stays, nothing is drawn."""
        return None

    @property
    def right_word(self) -> str:
        """What is to be said to `card`."""
        return ""

    @property
    def cue_ms(self) -> float | None:
        """When the latest thing happened that the player races others from. It is fenced."""
        return None

    @property
    def unanswered(self) -> int:
        """How many things have gone by since the last key that needed one, other than cards."""
        return 0

    @property
    def save_point(self) -> int:
        """The session is saved whenever this has changed."""
        return 0

    def session(self, t_ms: float) -> Session | None:
        return None

    def shown(self, onset: Onset) -> None:
        """The terminal's word on when `card` was seen."""

    def hear(self, t_ms: float, answer: str | None) -> None:
        """An answer to `card` that was given at this time, and not with a key. None is unclear."""

    def pause(self, t_ms: float) -> None:
        """Void whatever is in flight."""

    def void_latest(self, cards: int, since_ms: float) -> None:
        """The player was away for these, the first of which came at this time."""

    def resume(self, t_ms: float) -> None:
        """The player is ready again."""

    def pause_choices(self, t_ms: float) -> Mapping[str, Callable[[], str]]:
        """More for the pause menu, by name. Each says in a sentence what it has done."""
        return {}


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

    def leave(self) -> None:
        self.left = True
