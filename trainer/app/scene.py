"""A scene is whatever has the screen and the keys, such as a game, a menu or a page of results."""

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
    """Whatever has the screen and the keys for a while. The loop runs one scene at a time.

    The loop asks the scene for a page, passes it a key or wakes it, and repeats that until the
    scene is `over`. Every `t_ms` counts from the scene's start, and stands still during a pause.
    """

    work: Iterator[object] | None = None
    """This iterator does slow work, which the loop advances between keys once the page is drawn.

    The iterator should yield often. When it ends, the loop draws the page again.
    """
    grows = False
    """True if the scene fills a large window. Otherwise it keeps its size, and is centered."""
    has_sound = False
    """True if the scene is a game with sounds, or leads to one.

    Its heading then shows whether sound is on.
    """

    @cached_property
    def animation(self) -> Animation:
        """The scene's animation.

        While it runs, the loop asks for a page about 30 times a second.
        """
        return Animation()

    @property
    @abstractmethod
    def over(self) -> bool:
        """Whether the scene has ended, so that the loop returns."""

    @abstractmethod
    def page(self, t_ms: float, room: Size) -> Page:
        """Return the page to show at this time.

        `room` is the size that the page's body may take.
        """

    @abstractmethod
    def legend(self) -> Lines:
        """Return the rows for the foot of the page, which list the keys that work now."""

    @abstractmethod
    def press(self, t_ms: float, key: Key) -> None:
        """Handle a key that was pressed at this time."""

    @property
    def due_ms(self) -> float:
        """The time at which the loop must next call `wake`, or infinity to wait only for keys."""
        return inf

    def sound_changed(self) -> None:  # noqa: B027
        """React to the mute key, which has just turned the sound off or on."""

    def wake(self, t_ms: float) -> None:  # noqa: B027
        """Advance the scene to `t_ms`. The loop calls this once `due_ms` has been reached."""


class GameScene(Scene):
    """A scene in which a game is played.

    The loop pauses it, times its cards and saves its session.
    """

    timed = True
    """True if the player can lose by being absent.

    A freeze or a lost focus then pauses the game.
    """
    waits_for_the_player = True
    """True if three unanswered cards in a row pause the game, and are then voided."""
    can_restart = False
    """True if the pause menu offers to leave this run and start a new one."""
    letters: Collection[str] = ()
    """The game takes these letters as keys.

    The loop uses them to notice another keyboard layout.
    """
    echoes = False
    """True if the page may be redrawn while a card is up, to show what the player is typing."""

    @property
    def card(self) -> object:
        """The card on which the player is being timed, or None. Each new card must be a new object.

        While the same card stays up, nothing is saved, and nothing is drawn unless the scene
        `echoes`. The one exception is the loop's own sign that speech was not recognized.
        """
        return None

    @property
    def deadline_ms(self) -> float:
        """The time at which the time limit for `card` ends.

        An opponent may be due to act earlier.
        """
        return self.due_ms

    @property
    def right_word(self) -> str:
        """The right spoken answer to `card`.

        The loop uses it to notice a word that is often misheard.
        """
        return ""

    @property
    def cue_ms(self) -> float | None:
        """The time of the latest cue, or None. A cue is an event that starts a race between the
        player and the simulated players.

        When this value changes, the loop stops the clock until the terminal has shown the page.
        """
        return None

    @property
    def unanswered(self) -> int:
        """The number of events, other than cards, that needed a key and have passed since the last
        key.

        In the slap drill, these events are the other seats' mistakes. At three, the loop assumes
        that the player is away.
        """
        return 0

    @property
    def save_point(self) -> int:
        """A number that changes whenever the session should be saved, such as the cards
        answered.
        """
        return 0

    def new_sounds(self) -> Sequence[Sound]:
        """Return the sounds for everything that has happened since the last call.

        If they include a spoken word and there is a new cue, the race starts when that word is
        heard.
        """
        return ()

    def session(self, t_ms: float) -> Session | None:
        """Return the session, updated to this time, or None if there is nothing to save."""
        return None

    def shown(self, onset: Onset) -> None:
        """Record when `card` reached the player's screen. The reaction time counts from then."""

    def hear(self, t_ms: float, answer: str | None) -> None:
        """Handle a spoken answer to `card`, given at this time.

        None is a word that was not identified.
        """

    def pause(self, t_ms: float) -> None:
        """Pause the game, and void whatever is in progress, such as the card that is up."""

    def interrupt(self, t_ms: float) -> None:
        """Pause for a fault that the player did not cause, such as a frozen computer.

        A game that limits pauses does not count this pause against the player.
        """
        self.pause(t_ms)

    @property
    def pause_warning(self) -> str:
        """The pause menu's warning about the cost of pausing, or "" if the game has none."""
        return ""

    def void_latest(self, cards: int, since_ms: float) -> None:
        """Void the last `cards` cards, during which the player was away.

        The first came at `since_ms`.
        """

    def resume(self, t_ms: float) -> None:
        """Continue the game after a pause."""

    def pause_choices(self, t_ms: float) -> Mapping[str, Callable[[], str]]:
        """Return extra entries for the pause menu, as actions by name.

        Each action returns a message that says what it did.
        """
        return {}


class Lingering(GameScene):
    """A game scene that stays up for a last look, until `leave_ms` or until `leave` is called."""

    leave_ms = inf
    left = False

    @property
    def over(self) -> bool:
        return self.left

    @property
    def due_ms(self) -> float:
        return self.leave_ms

    def wake(self, t_ms: float) -> None:
        if t_ms >= self.leave_ms:
            self.left = True

    def leave(self) -> None:
        self.left = True
