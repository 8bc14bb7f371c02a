"""The player's seat holds either the player or, in a watched game, a simulated player."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from trainer.app.loop import Loop, Rules
from trainer.app.scene import GameScene, Lingering
from trainer.sound.sounds import Sound
from trainer.terminal.keys import Key
from trainer.terminal.size import Size
from trainer.ui.bindings import PAUSE, legend
from trainer.ui.page import Page
from trainer.ui.text import Lines, faint, line

PlayerT = TypeVar("PlayerT")
WATCHED_REST_MS = 5000
"""In a watched game, a page between two parts of the game stays up for this long."""


class Seat:
    """The player's seat when the player is playing. A setup runs its scenes through this object."""

    verb = "start"
    """The ready screen labels the Enter key with this word."""
    is_own = True
    """True if the player is playing, and False if the player is watching."""

    def __init__(self, loop: Loop) -> None:
        self.loop = loop

    def stand_in(self, player: PlayerT) -> PlayerT | None:
        """Return the simulated player for this seat: `player` in a watched game, and
        otherwise None.
        """
        return None

    def play(self, scene: GameScene, rules: Rules) -> None:
        """Run a game's scene to its end. The pause menu can show the `rules`."""
        self.loop.run(scene, rules)

    def rest(self, scene: Lingering, rules: Rules) -> None:
        """Show a page between two parts of a game."""
        self.loop.run(scene, rules)


class WatchedSeat(Seat):
    """The seat for `--watch`: a simulated player sits in it, and nothing is saved."""

    verb = "watch"
    is_own = False

    def stand_in(self, player: PlayerT) -> PlayerT:
        return player

    def play(self, scene: GameScene, rules: Rules) -> None:
        watched = _Watched(scene)
        super().play(watched, rules)
        # Only saving brings a session up to date, and the results are drawn from the session.
        scene.session(watched.reached_ms)

    def rest(self, scene: Lingering, rules: Rules) -> None:
        scene.leave_ms = WATCHED_REST_MS
        super().rest(scene, rules)


class _Watched(GameScene):
    """A game's scene, wrapped so that it takes no keys, times no card and saves nothing."""

    timed = False

    def __init__(self, scene: GameScene) -> None:
        self._scene, self.grows = scene, scene.grows
        self.animation, self.has_sound = scene.animation, scene.has_sound
        self.reached_ms = 0.0
        """This is the latest time at which the game was woken."""

    @property
    def over(self) -> bool:
        return self._scene.over

    @property
    def due_ms(self) -> float:
        return self._scene.due_ms

    def page(self, t_ms: float, room: Size) -> Page:
        return self._scene.page(t_ms, room)

    def legend(self) -> Lines:
        return [
            line(legend([PAUSE]), faint("   A simulated player has your seat. Nothing is saved."))
        ]

    def press(self, t_ms: float, key: Key) -> None:
        pass

    def wake(self, t_ms: float) -> None:
        self.reached_ms = t_ms
        self._scene.wake(t_ms)

    def new_sounds(self) -> Sequence[Sound]:
        return self._scene.new_sounds()

    def pause_choices(self, t_ms: float) -> Mapping[str, Callable[[], str]]:
        return self._scene.pause_choices(t_ms)
