"""The MINDJOB table game on the real clock."""

from trainer.activities.mindjob.answers import CardSet
from trainer.activities.mindjob.table import drawing as screen
from trainer.games.mindjob import events as e
from trainer.games.mindjob.game import Phase
from trainer.games.mindjob.optional import RULES
from trainer.games.mindjob.table import Table
from trainer.onset import Onset
from trainer.play.scene import Lingering
from trainer.play.virtual_clock import play_out
from trainer.seats import PLAYER
from trainer.storage import recording
from trainer.storage.sessions import TableSession
from trainer.terminal.keys import Key
from trainer.terminal.painter import Page

LAST_LOOK_MS = 3000


class TableScene(Lingering):
    def __init__(
        self, table: Table, card_set: CardSet, session: TableSession, watching: bool
    ) -> None:
        self._table, self._game, self._card_set = table, table.game, card_set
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
            self._game, self._card_set, self._table.settings.skill, watching=self._watching
        )

    def press(self, t_ms: float, key: Key) -> None:
        if not key.deliberate or self._watching:
            return
        if key.name == "enter" and (self._table.over or PLAYER not in self._game.board.standing):
            play_out(self._table)
            self.left = True
        elif not self._table.over and (
            action := screen.action_for(key.name, self._game, self._card_set)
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
