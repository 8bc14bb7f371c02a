"""The MINDJOB table game on the real clock."""

from collections.abc import Sequence

from trainer.games.mindjob import events as e
from trainer.games.mindjob.game import Phase
from trainer.games.mindjob.optional import RULES
from trainer.games.mindjob.settings import TableSettings
from trainer.games.mindjob.skills import SKILLS
from trainer.games.mindjob.table import Table
from trainer.onset import Onset
from trainer.play import choices, lesson
from trainer.play.brief import Brief
from trainer.play.kits import CardActivity
from trainer.play.options import Option
from trainer.play.scene import Lingering
from trainer.play.stage import Stage
from trainer.progress.runs import Run
from trainer.screens import ready, results, rules
from trainer.screens import table as screen
from trainer.screens.answers import Kit
from trainer.seats import PLAYER
from trainer.simulate.clock import play_out
from trainer.storage import recording
from trainer.storage.sessions import TableSession
from trainer.terminal.keys import Key
from trainer.terminal.painter import Page
from trainer.ui.layout import Chapter
from trainer.ui.text import Lines

LAST_LOOK_MS = 3000


class TableScene(Lingering):
    def __init__(self, table: Table, kit: Kit, session: TableSession, watching: bool) -> None:
        self._table, self._game, self._kit = table, table.game, kit
        self._session, self._watching = session, watching

    @property
    def due_ms(self) -> float:
        return min(self._table.due_ms, self.leave_ms)

    @property
    def card(self) -> object:
        game = self._game
        if self._watching:
            return None
        if game.phase is Phase.DUEL:
            return game.duel if PLAYER in game.duel.seats else None
        unanswered = game.phase is Phase.OPEN and game.turn.outcome is None
        return game.turn if unanswered and game.turn.seat == PLAYER else None

    @property
    def steps(self) -> int:
        """It is saved between cards, when no answer or slap is being timed."""
        return sum(type(event) in (e.Closed, e.Won) for event in self._game.events)

    @property
    def offers_sudden_death(self) -> bool:
        return RULES["sudden-death"] not in self._game.rules and not self._table.over

    def page(self, t_ms: float) -> Page:
        return screen.page(
            self._game, self._kit, self._table.settings.skill, watching=self._watching
        )

    def press(self, t_ms: float, key: Key) -> None:
        if not key.deliberate or self._watching:
            return
        if key.name == "enter" and (self._table.over or PLAYER not in self._game.board.standing):
            play_out(self._table)
            self.left = True
        elif not self._table.over and (
            action := screen.action_for(key.name, self._game, self._kit)
        ):
            self._table.act(t_ms, PLAYER, action)
            self._note(t_ms)

    def wake(self, t_ms: float) -> None:
        super().wake(t_ms)
        self._table.wake(t_ms)
        self._note(t_ms)

    def shown(self, onset: Onset) -> None:
        self._table.shown(PLAYER, onset)

    def pause(self, t_ms: float) -> None:
        self._table.pause(t_ms)

    def add_sudden_death(self, t_ms: float) -> None:
        self._table.add_rule(t_ms, RULES["sudden-death"])

    def session(self, t_ms: float) -> TableSession | None:
        recording.update_table(self._session, self._table)
        return None if self._watching else self._session

    def _note(self, t_ms: float) -> None:
        if self._table.over:
            self.leave_ms = min(self.leave_ms, t_ms + LAST_LOOK_MS)


class TableActivity(CardActivity[TableSettings, TableSession]):
    kind = "mindjob"

    def brief(self) -> Brief:
        return ready.for_table(self.settings, self.kit)

    def rules(self) -> Sequence[Chapter]:
        return rules.mindjob(self.kit, self.settings.rules, table=True)

    def options(self) -> list[Option]:
        return [*choices.for_table(), choices.rules(self.kit, for_drill=False), *super().options()]

    def teach(self, stage: Stage) -> None:
        lesson.teach(stage, self.kit, self.settings.rules, slapping=True)

    def play(self, stage: Stage) -> TableSession:
        seed, stand_in = self.seed(), SKILLS[self.settings.skill] if self.watch else None
        table = Table(self.settings, self.kit.decks, seed, stand_in)
        session = self.marked(recording.table_session(table, seed))
        stage.run(TableScene(table, self.kit, session, self.watch), self.rules)
        return session

    def results(self, session: TableSession, run: Run) -> Lines:
        return results.of_table(session, run, self.kit)
