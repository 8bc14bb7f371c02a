"""A scene is whatever has the screen and the keys: a game, a menu, a page of results."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cached_property
from math import inf

from trainer.onset import Onset
from trainer.sound.sounds import Sound
from trainer.storage.sessions import Session
from trainer.terminal.keys import Key
from trainer.terminal.size import Size
from trainer.ui.animation import Animation
from trainer.ui.page import Page
from trainer.ui.text import Lines


class Scene(ABC):
    """Whatever has the screen and the keys for a while. The loop runs one at a time.

    The loop asks it for a page, hands it a key or wakes it, and repeats that until it is `over`.
    Every `t_ms` counts from the scene's start, and stands still while it is paused.
    """

    work: Iterator[object] | None = None
    """Slow work, which the loop advances between keys once the page is drawn.

    It should yield often. When it ends, the loop draws the page again.
    """
    grows = False
    """Whether it uses the room of a large window. If not, it keeps its size, in the middle."""
    has_sound = False
    """Whether it is a game with sounds, or leads to one. It then shows the state of the sound."""

    @cached_property
    def animation(self) -> Animation:
        """The scene's motion. While it runs, the loop asks for a page about 30 times a second."""
        return Animation()

    @property
    @abstractmethod
    def over(self) -> bool:
        """Whether the scene has ended, so that the loop returns."""

    @abstractmethod
    def page(self, t_ms: float, room: Size) -> Page:
        """What to show at this time. `room` is the size that the page's body may take."""

    @abstractmethod
    def legend(self) -> Lines:
        """The rows at the foot of the page, which list the keys in force."""

    @abstractmethod
    def press(self, t_ms: float, key: Key) -> None:
        """Take a key that was pressed at this time."""

    @property
    def due_ms(self) -> float:
        """When the scene next needs `wake`. It is infinite if the scene only waits for keys."""
        return inf

    def sound_changed(self) -> None:  # noqa: B027
        """Take note that the mute key has turned the sound off or on."""

    def wake(self, t_ms: float) -> None:  # noqa: B027
        """Let time pass up to `t_ms`. The loop calls this once `due_ms` has come."""


class GameScene(Scene):
    """A scene in which a game is played.

    The loop pauses it, times its cards and saves its session.
    """

    timed = True
    """Whether the player can lose by not being there. If so, a freeze or a lost focus pauses it."""
    waits_for_the_player = True
    """Whether three cards in a row with no answer pause the game, and are then voided."""
    letters: Collection[str] = ()
    """The letters that the game takes as keys, by which another keyboard layout is noticed."""
    echoes = False
    """Whether the page may be drawn while a card is up, to show what is being typed."""

    @property
    def card(self) -> object:
        """What the player is being timed on, or None. Each new card must be another object.

        While the same card stays up, nothing is saved, and nothing is drawn unless it `echoes`.
        The one exception is the loop's own sign that speech was not recognized.
        """
        return None

    @property
    def deadline_ms(self) -> float:
        """When the time for `card` runs out. An opponent may be due to act before then."""
        return self.due_ms

    @property
    def right_word(self) -> str:
        """The right spoken answer to `card`, by which a word that is often misheard is noticed."""
        return ""

    @property
    def cue_ms(self) -> float | None:
        """The time of the latest cue: an event to which the player races the simulated players.

        When this changes, the loop stops the clock until the terminal has shown the page.
        """
        return None

    @property
    def unanswered(self) -> int:
        """How many things that needed a key have gone by since the last, other than cards.

        In the slap drill these are the others' mistakes. At three, the player is taken to be away.
        """
        return 0

    @property
    def save_point(self) -> int:
        """A count, such as of cards answered.

        The loop saves the session whenever it has changed.
        """
        return 0

    def new_sounds(self) -> Sequence[Sound]:
        """The sounds of what has happened since the loop last asked.

        If there is a word among them and a new cue, the race starts when that word is heard.
        """
        return ()

    def session(self, t_ms: float) -> Session | None:
        """The session to save, brought up to this time. It is None if there is nothing to save."""
        return None

    def shown(self, onset: Onset) -> None:
        """Take note of when `card` reached the player's screen. Their time counts from then."""

    def hear(self, t_ms: float, answer: str | None) -> None:
        """Take a spoken answer to `card`, given at this time. None is one that was not made out."""

    def pause(self, t_ms: float) -> None:
        """Void whatever is in flight, since the game is being paused."""

    def interrupt(self, t_ms: float) -> None:
        """Pause for a fault that is none of the player's doing, such as a frozen computer.

        A game that limits pauses does not hold this one against the player.
        """
        self.pause(t_ms)

    @property
    def pause_warning(self) -> str:
        """What the pause menu says of the cost of pausing, in a game that limits pauses."""
        return ""

    def void_latest(self, cards: int, since_ms: float) -> None:
        """Void the latest cards, for which the player was away. The first came at `since_ms`."""

    def resume(self, t_ms: float) -> None:
        """Go on after a pause."""

    def pause_choices(self, t_ms: float) -> Mapping[str, Callable[[], str]]:
        """Further entries for the pause menu, by name.

        Each action returns what it did, in words.
        """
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
