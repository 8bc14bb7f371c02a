"""The MINDJOB drill on the real clock."""

from collections.abc import Sequence

from msgspec.structs import replace

from trainer.games.mindjob.cards import keyed, plain, vocabulary
from trainer.games.mindjob.drill import Drill, Phase
from trainer.games.mindjob.settings import DrillSettings
from trainer.onset import Onset
from trainer.play import choices, lesson
from trainer.play.brief import Brief
from trainer.play.kits import CardActivity
from trainer.play.options import Option
from trainer.play.scene import GameScene
from trainer.play.stage import Stage
from trainer.progress import tailoring
from trainer.progress.runs import Run
from trainer.screens import drill as screen
from trainer.screens import ready, results, rules
from trainer.screens.answers import Kit
from trainer.storage import recording
from trainer.storage.sessions import DrillSession, Practice
from trainer.storage.store import Store
from trainer.terminal.keys import Key
from trainer.terminal.painter import Page
from trainer.ui.layout import Chapter
from trainer.ui.text import Lines

LONGEST_TYPED = 30


class DrillScene(GameScene):
    def __init__(self, drill: Drill, kit: Kit, session: DrillSession) -> None:
        self._drill, self._kit, self._session = drill, kit, session
        self._words = vocabulary(kit.decks)
        self._typed = ""

    @property
    def over(self) -> bool:
        return self._drill.over

    @property
    def due_ms(self) -> float:
        return self._drill.due_ms

    @property
    def card(self) -> object:
        return self._drill.card if self._drill.phase is Phase.CARD else None

    @property
    def steps(self) -> int:
        return len(self._drill.trials)

    def page(self, t_ms: float) -> Page:
        return screen.page(self._drill, self._kit, t_ms, self._typed)

    def press(self, t_ms: float, key: Key) -> None:
        drill = self._drill
        if drill.phase is not Phase.CARD:
            return
        if drill.settings.answer == "typed":
            self._type(t_ms, key)
        elif key.deliberate and (answer := self._kit.answer_for(key.name)):
            drill.answer(t_ms, keyed(drill.card, answer))

    def wake(self, t_ms: float) -> None:
        self._typed, self.echoes = "", False
        self._drill.wake(t_ms)

    def shown(self, onset: Onset) -> None:
        self._drill.shown(onset)

    def pause(self, t_ms: float) -> None:
        self._drill.pause(t_ms)

    def resume(self, t_ms: float) -> None:
        self._drill.resume(t_ms)

    def session(self, t_ms: float) -> DrillSession:
        recording.update_drill(self._session, self._drill, t_ms)
        return self._session

    def _type(self, t_ms: float, key: Key) -> None:
        """A whole word finishes by itself, unless it is wrong and the start of a longer one."""
        drill = self._drill
        if key.name == "backspace":
            self._typed = self._typed[:-1]
        elif key.typed and (len(key.name) == 1 or (key.name == "space" and self._typed)):
            self._typed = (self._typed + key.name.replace("space", " "))[:LONGEST_TYPED]
            self.echoes = True
            drill.start_typing(t_ms)
        typed = plain(self._typed)
        answer = self._words.get(typed)
        longer = any(word != typed and word.startswith(typed) for word in self._words)
        entered = key.name == "enter" and key.typed and typed
        if answer == drill.right.expected or (answer and not longer) or entered:
            drill.answer(t_ms, answer or self._typed.strip())


class DrillActivity(CardActivity[DrillSettings, DrillSession]):
    kind = "drill"
    _leaning = ""
    _tailored: DrillSettings
    """The settings with what history adds to them: a deadline to start from, kinds to lean on."""

    def change(self, settings: DrillSettings) -> None:
        super().change(settings)
        self._tailored = settings
        if settings.answer == "typed":
            self.game_keys = "amq"

    def brief(self) -> Brief:
        return ready.for_drill(self._tailored, self.kit, self._leaning)

    def rules(self) -> Sequence[Chapter]:
        return rules.mindjob(self.kit, self.settings.rules, table=False)

    @property
    def adjustable(self) -> bool:
        return not self.settings.replay

    def options(self) -> list[Option]:
        own = [*choices.for_drill(), choices.rules(self.kit, for_drill=True)]
        return super().options() if self.daily else [*own, *super().options()]

    def prepare(self, store: Store) -> None:
        super().prepare(store)
        settings = self.settings
        if settings.adaptive:
            settings = replace(settings, deadline_ms=tailoring.last_deadline_ms(store, settings))
        if settings.focus:
            weak = tailoring.weaknesses(store, settings)
            settings = replace(settings, focus=tailoring.focus_on(weak))
            self._leaning = (
                "Your own cards show that weakness."
                if weak
                else "Your cards show no weak spot yet, and most people find these hard."
            )
        self._tailored = settings

    def practice(self) -> Practice | None:
        if self.settings.replay:
            return "mistakes"
        return "focus" if self.settings.focus else super().practice()

    def teach(self, stage: Stage) -> None:
        lesson.teach(stage, self.kit, self.settings.rules, slapping=False)

    def play(self, stage: Stage) -> DrillSession:
        seed = self.seed()
        drill = Drill(self._tailored, self.kit.decks, seed)
        session = self.marked(recording.drill_session(drill, seed))
        stage.run(DrillScene(drill, self.kit, session), self.rules)
        return session

    def results(self, session: DrillSession, run: Run) -> Lines:
        return results.of_drill(session, run, self.kit)
