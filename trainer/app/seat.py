"""The player's seat, with the player in it or, to be watched, a simulated one."""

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
"""How long a page between two parts of a watched game stays up."""


class Seat:
    """The player's place at a game, with the player in it. A setup runs its scenes through this."""

    verb = "start"
    """What the ready screen says that Enter does."""
    is_own = True
    """Whether the player is playing, and not watching."""

    def __init__(self, loop: Loop) -> None:
        self.loop = loop

    def stand_in(self, player: PlayerT) -> PlayerT | None:
        """The simulated player to put in this seat: `player` if it is watched, or else None."""
        return None

    def play(self, scene: GameScene, rules: Rules) -> None:
        """Run a game's scene to its end. `rules` are for the pause menu."""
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
        """The latest time at which the game was woken."""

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
