"""A whole game of The Mind, and the games that can follow from one."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from trainer.games.mind.game import Game, supplies_after
from trainer.games.mind.record import LevelRecord
from trainer.games.mind.settings import Settings
from trainer.games.mind.table import Table
from trainer.play import choices
from trainer.play.activity import Activity
from trainer.play.guided import guided_level
from trainer.play.level import Debrief, LevelScene
from trainer.play.options import Option
from trainer.play.stage import Stage
from trainer.progress import tailoring
from trainer.progress.runs import Run
from trainer.screens import ready, results, rules
from trainer.simulate.par import Par
from trainer.storage import recording
from trainer.storage.sessions import MindSession, Practice
from trainer.storage.store import Store
from trainer.ui.text import Lines


class MindActivity(Activity[Settings, MindSession]):
    kind = "mind"
    _resumed: MindSession | None = None
    _par: Par | None = None

    @classmethod
    def resuming(cls, session: MindSession) -> "MindActivity":
        activity = cls(session.settings)
        activity._resumed = session
        return activity

    def brief(self) -> ready.Brief:
        if self._resumed:
            return ready.for_mind(
                replace(self.settings, first_level=self._resumed.levels[-1].level)
            )
        return ready.for_mind(self.settings)

    def rules(self) -> Sequence[rules.Chapter]:
        return rules.mind()

    @property
    def adjustable(self) -> bool:
        return super().adjustable and not self._resumed

    def options(self) -> list[Option]:
        return choices.for_mind(self.settings)

    def prepare(self, store: Store) -> None:
        super().prepare(store)
        if not self._resumed and not self.settings.hands:
            self.settings = tailoring.with_mirror(store, tailoring.with_pace(store, self.settings))
            last = next(store.sessions("mind", newest_first=True), None)
            offered = self.adjustable and not self.watch
            self.interrupted = (
                self.resuming(last) if offered and tailoring.resumable(last) else None
            )

    def practice(self) -> Practice | None:
        if self.settings.hands:
            return "mistakes"
        return "level" if self.settings.first_level > 1 and not self.daily else super().practice()

    def teach(self, stage: Stage) -> None:
        guided_level(stage)

    def play(self, stage: Stage) -> MindSession:
        game, session = self._resume() if self._resumed else self._start()
        table: Table | None = game.deal()
        while table:
            scene = LevelScene(game, table, session, self.watch)
            stage.run(scene, self.rules)
            stage.run(Debrief(game, scene, self.watch), self.rules)
            table = scene.next
        self._par = Par(game.settings, session.levels)
        return session

    def work_on_results(self, session: MindSession) -> Iterable[object]:
        return self._par.steps() if self._par else ()

    def results(self, session: MindSession, run: Run) -> Lines:
        return results.of_mind(session, self._par)

    def _start(self) -> tuple[Game, MindSession]:
        game = Game(
            self.settings, self.seed(), self.settings.temperament(0) if self.watch else None
        )
        return game, self.marked(recording.mind_session(game))

    def _resume(self) -> tuple[Game, MindSession]:
        session, self._resumed = self._resumed, None
        assert session is not None
        session.abandoned.append(session.levels[-1])
        game = Game(session.settings, session.seed)
        game.resume(session.levels, redeals=len(session.abandoned))
        return game, session


def blind_after(session: MindSession) -> MindActivity | None:
    """After a whole base game is won: from level 1 again, with the lives and stars left."""
    settings = session.settings
    if session.result != "won" or settings.mode != "base" or settings.last_level:
        return None
    lives, stars = supplies_after(session.levels[-1])
    return MindActivity(replace(settings, blind=True, first_level=1, lives=lives, stars=stars))


def same_deal(settings: Settings, level: LevelRecord) -> MindActivity:
    number, hands = level.level, tuple(tuple(sorted(hand)) for hand in level.hands)
    return MindActivity(
        replace(
            settings,
            players=len(hands),
            first_level=number,
            last_level=number,
            hands=hands,
            lives=level.lives,
            stars=level.stars,
            pace_s=level.team_pace_s or settings.pace_s,
            pace_fixed=True,
        )
    )
