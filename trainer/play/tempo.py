"""The tempo drill on the real clock."""

from collections.abc import Sequence

from trainer.games.mind.tempo import Phase, Tempo, TempoSettings
from trainer.onset import Onset
from trainer.play import choices
from trainer.play.activity import Activity
from trainer.play.guided import guided_level
from trainer.play.options import Option
from trainer.play.scene import GameScene
from trainer.play.stage import Stage
from trainer.progress import tailoring
from trainer.progress.runs import Run
from trainer.screens import ready, results, rules
from trainer.screens import tempo as screen
from trainer.storage import recording
from trainer.storage.sessions import Practice, TempoSession
from trainer.storage.store import Store
from trainer.terminal.keys import Key
from trainer.terminal.painter import Page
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
    def steps(self) -> int:
        return len(self._tempo.rounds)

    def page(self, t_ms: float) -> Page:
        return screen.page(self._tempo)

    def press(self, t_ms: float, key: Key) -> None:
        if key.name == "space" and key.deliberate:
            self._tempo.play(t_ms)

    def wake(self, t_ms: float) -> None:
        self._tempo.wake(t_ms)

    def shown(self, onset: Onset) -> None:
        self._tempo.shown(onset.t_ms)

    def pause(self, t_ms: float) -> None:
        self._tempo.pause(t_ms)

    def resume(self, t_ms: float) -> None:
        self._tempo.resume(t_ms)

    def session(self, t_ms: float) -> TempoSession:
        recording.update_tempo(self._session, self._tempo, t_ms)
        return self._session


class TempoActivity(Activity[TempoSettings, TempoSession]):
    kind = "tempo"

    def brief(self) -> ready.Brief:
        return ready.for_tempo(self.settings)

    def rules(self) -> Sequence[rules.Chapter]:
        return rules.tempo()

    def options(self) -> list[Option]:
        return choices.for_tempo()

    def prepare(self, store: Store) -> None:
        super().prepare(store)
        self.settings = tailoring.with_pace(store, self.settings)

    def practice(self) -> Practice | None:
        return "mistakes" if self.settings.replay else super().practice()

    def teach(self, stage: Stage) -> None:
        guided_level(stage)

    def play(self, stage: Stage) -> TempoSession:
        seed = self.seed()
        tempo = Tempo(self.settings, seed)
        session = self.marked(recording.tempo_session(tempo, seed))
        stage.run(TempoScene(tempo, session), self.rules)
        return session

    def results(self, session: TempoSession, run: Run) -> Lines:
        return results.of_tempo(session, run)
