"""The tempo drill on the real clock."""

from trainer.app.scene import GameScene
from trainer.mind.rules.tempo import Phase, Tempo
from trainer.mind.sessions import TempoSession
from trainer.mind.tempo import drawing
from trainer.onset import Onset
from trainer.terminal.keys import Key
from trainer.terminal.size import Size
from trainer.ui.page import Page
from trainer.ui.text import Lines


class TempoScene(GameScene):
    def __init__(self, tempo: Tempo, session: TempoSession) -> None:
        self._tempo, self._session = tempo, session

    @property
    def over(self) -> bool:
        return self._tempo.over

    @property
    def due_ms(self) -> float:
        return self._tempo.due_ms

    @property
    def card(self) -> object:
        return self._tempo if self._tempo.phase is Phase.ROUND else None

    @property
    def save_point(self) -> int:
        return len(self._tempo.rounds)

    def page(self, t_ms: float, room: Size) -> Page:
        return drawing.page(self._tempo)

    def legend(self) -> Lines:
        return [drawing.KEYS]

    def press(self, t_ms: float, key: Key) -> None:
        if key.name == drawing.PLAY.key and key.deliberate:
            drawing.PLAY.action(self._tempo, t_ms)

    def wake(self, t_ms: float) -> None:
        self._tempo.wake(t_ms)

    def shown(self, onset: Onset) -> None:
        self._tempo.shown(onset.t_ms)

    def pause(self, t_ms: float) -> None:
        self._tempo.pause(t_ms)

    def void_latest(self, cards: int, since_ms: float) -> None:
        self._tempo.void_latest(cards)

    def resume(self, t_ms: float) -> None:
        self._tempo.resume(t_ms)

    def session(self, t_ms: float) -> TempoSession:
        self._session.update(self._tempo, t_ms)
        return self._session
