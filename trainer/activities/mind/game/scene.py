"""One level of The Mind on the real clock, and the talk that follows it."""

from math import inf

from trainer.activities.mind import timeline
from trainer.activities.mind.game import drawing as screen
from trainer.activities.mind.par import Par
from trainer.chance import stream
from trainer.games.mind import events as e
from trainer.games.mind.game import Game
from trainer.games.mind.level import Phase
from trainer.games.mind.table import Table
from trainer.games.mind.talk import remark
from trainer.games.mind.view import View
from trainer.play.scene import Lingering
from trainer.play.virtual_clock import play_out
from trainer.seats import PLAYER, subject
from trainer.storage import recording
from trainer.storage.sessions import MindSession
from trainer.terminal.keys import Key
from trainer.terminal.painter import Page
from trainer.ui import layout
from trainer.ui.layout import wrapped
from trainer.ui.text import ACCENT, BLANK, GOLD, line

LAST_LOOK_MS = 1300
WATCHED_DEBRIEF_MS = 5000


class LevelScene(Lingering):
    """One level. Its outcome is settled, and the next one dealt, before it is last saved."""

    def __init__(
        self, game: Game, table: Table, session: MindSession | None, watching: bool = False
    ) -> None:
        self.table = table
        self.view = View(table.level, PLAYER)
        self.reward: str | None = None
        self.next: Table | None = None
        self._game, self._session, self._watching = game, session, watching
        self._stops = 0

    @property
    def due_ms(self) -> float:
        return min(self.table.due_ms, self.leave_ms)

    @property
    def steps(self) -> int:
        """It is saved only while play is stopped, when no wait can be disturbed."""
        return self._stops

    def coach(self) -> str:
        return ""

    def page(self, t_ms: float) -> Page:
        seen = [self.view.see(event) for event in self.table.record.events]
        return screen.page(self.view, seen, watching=self._watching, coach=self.coach())

    def press(self, t_ms: float, key: Key) -> None:
        if not key.deliberate or self._watching:
            return
        if key.name == "enter" and not self.view.hand:
            self.left = self.table.over
            play_out(self.table)
            self._note(t_ms, [])
        elif action := screen.action_for(key.name, self.view):
            self._note(t_ms, self.table.act(t_ms, PLAYER, action))

    def wake(self, t_ms: float) -> None:
        super().wake(t_ms)
        self._note(t_ms, self.table.wake(t_ms))

    def pause(self, t_ms: float) -> None:
        if not self._watching:
            self._note(t_ms, self.table.act(t_ms, PLAYER, e.Refocus()))

    def session(self, t_ms: float) -> MindSession | None:
        if self._session:
            recording.update_mind(self._session, self._game)
        return None if self._watching else self._session

    def _note(self, t_ms: float, events: list[e.Event]) -> None:
        if self.view.phase is Phase.READYING and any(
            not isinstance(each, e.Readied) for each in events
        ):
            self._stops += 1
        if self.table.over and self.leave_ms == inf:
            self.leave_ms, self._stops = t_ms + LAST_LOOK_MS, self._stops + 1
            self.reward = self._game.settle(self.table)
            self.next = self._game.deal() if self._game.result == "unfinished" else None


class Debrief(Lingering):
    def __init__(self, game: Game, played: LevelScene, watching: bool) -> None:
        self._game, self._level, self._reward = game, played.table.record, played.reward
        self._said = remark(self._level, game.beliefs, stream(game.seed, "talk", self._level.level))
        self._par = Par(game.settings, [self._level])
        self.work = self._par.steps()
        self.leave_ms = WATCHED_DEBRIEF_MS if watching else inf

    def page(self, t_ms: float) -> Page:
        game, (seat, words) = self._game, self._said
        reward = (
            f"  The team earns a {self._reward}!"
            if self._reward and game.result == "unfinished"
            else ""
        )
        detail = line(timeline.verdict(self._level), (reward, GOLD))
        body = timeline.debrief(self._level, game.settings)
        said = wrapped(f'{subject(seat)}: "{words}"', ACCENT)
        body += [timeline.par_line(self._par), BLANK, *said]
        ahead = f"level {game.number}" if game.result == "unfinished" else "results"
        head = layout.heading("THE MIND", detail, screen.supplies(game.lives, game.stars))
        return layout.frame(head, body, layout.keys(("Enter", ahead), ("Esc", "pause")))

    def press(self, t_ms: float, key: Key) -> None:
        self.left |= key.name == "enter" and key.deliberate
