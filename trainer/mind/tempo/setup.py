"""A tempo drill with its settings chosen."""

from collections.abc import Sequence

from msgspec.structs import replace

from trainer.app.flags import Flags
from trainer.app.loop import Loop
from trainer.app.options import Choice, Option, Value
from trainer.app.seat import Seat
from trainer.app.setup import Brief, Setup
from trainer.mind.cards import load_numerals
from trainer.mind.lesson import PARTS, run_lesson
from trainer.mind.pace import ODD_PACE, pace_choice, with_pace
from trainer.mind.rules.tempo import Tempo, TempoSettings
from trainer.mind.rules.timing import at_a_usual_pace
from trainer.mind.sessions import TempoSession
from trainer.mind.tempo.drawing import KEYS
from trainer.mind.tempo.flags import tempo_settings
from trainer.mind.tempo.rules import tempo_rules
from trainer.mind.tempo.scene import TempoScene
from trainer.progress.history import History
from trainer.storage.sessions import Practice
from trainer.ui.page import Chapter
from trainer.ui.text import GOLD, faint, line
from trainer.ui.words import count_of


class TempoSetup(Setup[TempoSettings, TempoSession]):
    kind = "tempo"

    @classmethod
    def from_flags(cls, flags: Flags, history: History) -> "TempoSetup":
        return cls(tempo_settings(flags), flags["seed"])

    @classmethod
    def from_session(cls, session: TempoSession) -> "TempoSetup":
        return cls(session.settings)

    @classmethod
    def of_mistakes(cls, session: TempoSession, step: int | None = None) -> "TempoSetup | None":
        missed = tuple((round_.top, round_.card) for round_ in session.rounds if round_.missed)
        return cls(replace(session.settings, replay=missed)) if missed else None

    def brief(self) -> Brief:
        return tempo_brief(self.settings)

    def rules(self) -> Sequence[Chapter]:
        return tempo_rules()

    def options(self) -> list[Option[TempoSettings]]:
        now = self.settings
        rounds = [Value(str(count), replace(now, rounds=count)) for count in (7, 14, 21, 28)]
        return [Choice("Rounds", now, rounds, str(now.rounds)), pace_choice(now)]

    def prepare(self, history: History) -> None:
        load_numerals()
        self.settings = with_pace(history, self.settings)

    def why_uncounted(self) -> Practice | None:
        return "mistakes" if self.settings.replay else super().why_uncounted()

    def teach(self, loop: Loop) -> bool:
        return run_lesson(loop, PARTS[:1])

    def play(self, seat: Seat) -> TempoSession:
        seed = self.seed()
        tempo = Tempo(self.settings, seed)
        session = self.stamp(TempoSession.of(tempo, seed))
        seat.play(TempoScene(tempo, session), self.rules)
        return session


def tempo_brief(settings: TempoSettings) -> Brief:
    rounds = count_of(len(settings.replay) or settings.rounds, "round")
    body = tempo_rules()[0][1]
    if not at_a_usual_pace(settings):
        body = [*body, line((f"{ODD_PACE} It sets no record.", GOLD))]
    return Brief("TEMPO", rounds, body, [line(faint("In play:  "), KEYS)])
