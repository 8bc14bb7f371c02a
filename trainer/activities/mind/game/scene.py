"""One level of The Mind on the real clock, and the talk that follows it."""

from math import inf

from rich.text import Text

from trainer.activities.mind.coach import timeline
from trainer.activities.mind.coach.par import Par
from trainer.activities.mind.coach.talk import remark
from trainer.activities.mind.game import drawing
from trainer.chance import stream
from trainer.games.mind import events as e
from trainer.games.mind.game import Game
from trainer.games.mind.level import Phase
from trainer.games.mind.table import Table
from trainer.games.mind.view import View
from trainer.play.scene import Lingering
from trainer.play.virtual_clock import play_out
from trainer.seats import PLAYER, subject
from trainer.storage.formats import MindSession
from trainer.terminal.keys import Key
from trainer.terminal.size import Size
from trainer.ui.bindings import PAUSE, Binding, action_for, legend
from trainer.ui.layout import wrapped
from trainer.ui.page import Page
from trainer.ui.text import ACCENT, BLANK, GOLD, Lines, line

LAST_LOOK_MS = 1300


class LevelScene(Lingering):
    """One level. Its outcome is settled, and the next one dealt, before it is last saved."""

    def __init__(self, game: Game, table: Table, session: MindSession | None) -> None:
        self.table = table
        self.view = View(table.level, PLAYER)
        self.reward: str | None = None
        self.next: Table | None = None
        self._game, self._session = game, session
        self._stops = 0
        keys = drawing.bindings(game.settings.extreme)
        self.letters = [each.key for each in keys if len(each.key) == 1]

    @property
    def due_ms(self) -> float:
        return min(self.table.due_ms, self.leave_ms)

    @property
    def cue_ms(self) -> float | None:
        """A wait that follows the player's own card needs none: both keys take the same way."""
        for event in reversed(self.table.record.events):
            if isinstance(event, e.Started) or (
                isinstance(event, e.Played) and event.seat != PLAYER
            ):
                return event.t_ms
        return None

    @property
    def save_point(self) -> int:
        """It is saved only while play is stopped, when no wait can be disturbed."""
        return self._stops

    def cue(self) -> Text:
        """The line that tells the player what to do."""
        return BLANK if self.table.plays_itself else drawing.prompt(self.view)

    def page(self, t_ms: float, room: Size) -> Page:
        seen = [self.view.see(event) for event in self.table.record.events]
        return drawing.page(self.view, seen, self.cue())

    def legend(self) -> Lines:
        return [drawing.key_row(self.view.settings.extreme)]

    def press(self, t_ms: float, key: Key) -> None:
        view = self.view
        action = action_for(
            drawing.bindings(view.settings.extreme, PLAYER in view.raised), key.name
        )
        if action is None or not key.deliberate:
            return
        if action == e.Ready() and not view.hand:
            self.left = self.table.over
            play_out(self.table)
            self._note(t_ms, [])
        else:
            self._note(t_ms, self.table.act(t_ms, PLAYER, action))

    def wake(self, t_ms: float) -> None:
        super().wake(t_ms)
        self._note(t_ms, self.table.wake(t_ms))

    def pause(self, t_ms: float) -> None:
        self._note(t_ms, self.table.act(t_ms, PLAYER, e.Refocus()))

    def session(self, t_ms: float) -> MindSession | None:
        if self._session:
            self._session.update(self._game)
        return self._session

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
    grows = True
    timed = False

    def __init__(self, game: Game, played: LevelScene, *, may_repeat: bool = False) -> None:
        self.repeat = False
        self._game, self._level, self._reward = game, played.table.record, played.reward
        self._said = remark(self._level, game.beliefs, stream(game.seed, "talk", self._level.level))
        self._par = Par(game.settings, [self._level])
        self.work = self._par.steps()
        ahead = f"level {game.number}" if game.result == "unfinished" else "results"
        self._keys = [Binding("enter", ahead, self.leave)]
        if may_repeat:
            self._keys.append(
                Binding("a", f"level {game.settings.first_level} again", self._repeat)
            )

    def page(self, t_ms: float, room: Size) -> Page:
        game, (seat, words) = self._game, self._said
        detail = timeline.verdict(self._level)
        if self._reward and game.result == "unfinished":
            detail = line(detail, (f"  The team earns a {self._reward}!", GOLD))
        foot = [
            timeline.par_line(self._par),
            BLANK,
            *wrapped(f'{subject(seat)}: "{words}"', ACCENT),
        ]
        body = timeline.debrief(
            self._level, game.settings, Size(room.width, room.height - len(foot))
        )
        return Page("THE MIND", [*body, *foot], detail, drawing.supplies(game.lives, game.stars))

    def legend(self) -> Lines:
        return [legend([*self._keys, PAUSE])]

    def press(self, t_ms: float, key: Key) -> None:
        if key.deliberate and (act := action_for(self._keys, key.name)):
            act()

    def _repeat(self) -> None:
        self.repeat = self.left = True
