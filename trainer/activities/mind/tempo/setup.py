"""A tempo drill with its settings chosen."""

from collections.abc import Sequence

from trainer.activities.mind.cards import load_numerals
from trainer.activities.mind.lesson import guided_level
from trainer.activities.mind.pace import PACE_CHOICE, with_pace
from trainer.activities.mind.rules import tempo_rules
from trainer.activities.mind.tempo.figures import TempoRun
from trainer.activities.mind.tempo.flags import tempo_settings
from trainer.activities.mind.tempo.scene import TempoScene
from trainer.activities.mind.tempo.screens import tempo_brief, tempo_results
from trainer.games.mind.tempo import Tempo, TempoSettings
from trainer.play.brief import Brief
from trainer.play.flags import Flags
from trainer.play.loop import Loop
from trainer.play.options import Option, simple
from trainer.play.setup import Setup
from trainer.storage import recording
from trainer.storage.sessions import Practice, TempoSession
from trainer.storage.store import Store
from trainer.ui.layout import Chapter
from trainer.ui.text import Lines


class TempoSetup(Setup[TempoSettings, TempoSession]):
    kind = "tempo"

    @classmethod
    def from_flags(cls, flags: Flags, store: Store) -> "TempoSetup":
        return cls(tempo_settings(flags), flags["seed"])

    @classmethod
    def like(cls, session: TempoSession) -> "TempoSetup":
        return cls(session.settings)

    @classmethod
    def of_mistakes(cls, session: TempoSession, step: int | None = None) -> "TempoSetup | None":
        missed = tuple((each.top, each.card) for each in session.rounds if each.missed)
        return cls(TempoSettings(replay=missed)) if missed else None

    def brief(self) -> Brief:
        return tempo_brief(self.settings)

    def rules(self) -> Sequence[Chapter]:
        return tempo_rules()

    def options(self) -> list[Option]:
        return tempo_options()

    def prepare(self, store: Store) -> None:
        load_numerals()
        self.settings = with_pace(store, self.settings)

    def practice(self) -> Practice | None:
        return "mistakes" if self.settings.replay else super().practice()

    def teach(self, loop: Loop) -> None:
        guided_level(loop)

    def play(self, loop: Loop) -> TempoSession:
        seed = self.seed()
        tempo = Tempo(self.settings, seed)
        session = self.marked(recording.tempo_session(tempo, seed))
        loop.run(TempoScene(tempo, session), self.rules)
        return session

    def results(self, session: TempoSession) -> Lines:
        return tempo_results(session, TempoRun(session))


def tempo_options() -> list[Option]:
    return [simple("Rounds", "rounds", (7, 14, 21, 28)), PACE_CHOICE]
