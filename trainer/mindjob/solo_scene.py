"""What the scenes of the drill and the slap drill share: their clock, and their pauses."""

from typing import Generic, Protocol, TypeVar

from trainer.app.scene import GameScene
from trainer.mindjob.pauses import pause_warning


class SoloDrill(Protocol):
    """The rules of a drill for one player, with an allowance of pauses."""

    @property
    def over(self) -> bool: ...
    @property
    def due_ms(self) -> float: ...
    @property
    def pauses(self) -> int: ...
    def wake(self, t_ms: float) -> None: ...
    def pause(self, t_ms: float, *, chosen: bool = True) -> None: ...
    def resume(self, t_ms: float) -> None: ...


DrillT = TypeVar("DrillT", bound=SoloDrill)


class SoloScene(GameScene, Generic[DrillT]):
    """A scene that passes time and pauses on to its drill. A subclass adds keys and drawing."""

    grows = True

    def __init__(self, drill: DrillT) -> None:
        self._drill = drill

    @property
    def over(self) -> bool:
        return self._drill.over

    @property
    def due_ms(self) -> float:
        return self._drill.due_ms

    @property
    def pause_warning(self) -> str:
        return pause_warning(self._drill.pauses)

    def wake(self, t_ms: float) -> None:
        self._drill.wake(t_ms)

    def pause(self, t_ms: float) -> None:
        self._drill.pause(t_ms)

    def interrupt(self, t_ms: float) -> None:
        self._drill.pause(t_ms, chosen=False)

    def resume(self, t_ms: float) -> None:
        self._drill.resume(t_ms)
