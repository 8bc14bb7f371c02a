"""Playing the tempo drill: the scene on the real clock, and the setup that leads to it."""

from collections.abc import Sequence

from msgspec.structs import replace

from trainer.app.flags import Flags
from trainer.app.options import Option, declared_choices
from trainer.app.scene import GameScene
from trainer.app.seat import Seat
from trainer.app.setup import FREE_PLAY, Brief, Occasion, Setup
from trainer.app.starter import Starter, occasion_of
from trainer.mind.cards import load_numerals
from trainer.mind.pace import ODD_PACE, with_pace
from trainer.mind.ready_drawing import practice_table
from trainer.mind.rules.tempo import Phase, Tempo, TempoSettings
from trainer.mind.rules.timing import at_a_usual_pace
from trainer.mind.sessions import TempoSession
from trainer.mind.tempo import drawing
from trainer.mind.tempo.drawing import KEYS, tempo_rules
from trainer.onset import Onset
from trainer.setting import with_flags
from trainer.storage.sessions import Practice
from trainer.terminal.keys import Key
from trainer.terminal.size import Size
from trainer.ui.page import Chapter, Page
from trainer.ui.text import GOLD, Lines, faint, line
from trainer.ui.words import count_of

CHIP_MS = 250
"""How long a new chip of the streak takes to drop."""


class TempoScene(GameScene):
    grows = True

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
        return drawing.page(self._tempo, room, self.animation.progress(t_ms))

    def legend(self) -> Lines:
        return [drawing.KEYS_WHILE_WATCHING if self._tempo.demonstrating else drawing.KEYS]

    def press(self, t_ms: float, key: Key) -> None:
        if key.name == drawing.PLAY.key and key.deliberate:
            rounds = len(self._tempo.rounds)
            drawing.PLAY.action(self._tempo, t_ms)
            if len(self._tempo.rounds) > rounds:
                self.animation.start(t_ms, CHIP_MS)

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


class TempoSetup(Setup[TempoSettings, TempoSession]):
    kind = "tempo"

    def brief(self) -> Brief:
        return tempo_brief(self.settings)

    def rules(self) -> Sequence[Chapter]:
        return tempo_rules()

    def options(self) -> list[Option[TempoSettings]]:
        return list(declared_choices(self.settings).values())

    def prepare(self) -> None:
        load_numerals()
        self.settings = with_pace(self.history, self.settings)

    def why_uncounted(self) -> Practice | None:
        return "mistakes" if self.settings.replay else super().why_uncounted()

    def play(self, seat: Seat) -> TempoSession:
        seed = self.occasion.next_seed()
        tempo = Tempo(self.settings, seed)
        session = self.stamp(TempoSession.of(tempo, seed))
        seat.play(TempoScene(tempo, session), self.rules)
        return session


def tempo_brief(settings: TempoSettings) -> Brief:
    rounds = count_of(len(settings.replay) or settings.rounds, "round")
    message = [line("Feel Bolt's pace. Then play your card when Bolt would have.")]
    if not at_a_usual_pace(settings):
        message.append(line((f"{ODD_PACE} It sets no record.", GOLD)))
    return Brief("TEMPO", rounds, practice_table, message, [line(faint("In play:  "), KEYS)])


class TempoStarter(Starter[TempoSettings, TempoSession]):
    def of(self, settings: TempoSettings, occasion: Occasion = FREE_PLAY) -> TempoSetup:
        return TempoSetup(self.history, settings, occasion)

    def from_flags(self, flags: Flags) -> TempoSetup:
        return self.of(with_flags(TempoSettings(), flags), occasion_of(flags))

    def from_session(self, session: TempoSession) -> TempoSetup:
        return self.of(session.settings)

    def of_mistakes(self, session: TempoSession, step: int | None = None) -> TempoSetup | None:
        missed = tuple((round_.top, round_.card) for round_ in session.rounds if round_.missed)
        return self.of(replace(session.settings, replay=missed)) if missed else None
