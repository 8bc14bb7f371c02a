"""One level of The Mind on the real clock, and the talk that follows it."""

from collections.abc import Callable
from functools import partial
from math import inf

from rich.text import Text

from trainer.app.clocks import play_out
from trainer.app.loop import Loop
from trainer.app.prompts import Act
from trainer.app.scene import Lingering
from trainer.mind.coach.debrief import Analysis, verdict
from trainer.mind.coach.judgment import judgments
from trainer.mind.coach.replay import Replay
from trainer.mind.coach.talk import remark
from trainer.mind.game import drawing
from trainer.mind.game.drawing import why_not
from trainer.mind.rules import events as e
from trainer.mind.rules.game import Game
from trainer.mind.rules.level import Phase
from trainer.mind.rules.settings import REWARDS
from trainer.mind.rules.table import Table
from trainer.mind.rules.view import View
from trainer.mind.sessions import MindSession
from trainer.seats import PLAYER, subject
from trainer.terminal.keys import ARROWS, Key
from trainer.terminal.size import Size
from trainer.ui.bindings import PAUSE, Binding, action_for, legend
from trainer.ui.layout import wrap
from trainer.ui.page import Page
from trainer.ui.text import ACCENT, BLANK, GOLD, Lines, faint, line

LAST_LOOK_MS = 1300
ROUNDING_MS = 1e-6
"""Added when the table is woken, so that rounding cannot leave it just short of what is due."""


class LevelScene(Lingering):
    """One level in play. Its outcome is settled, and the next one dealt, before its last save.

    The table's time counts from the deal. In a resumed level it is ahead of the scene's time.
    """

    grows = True

    def __init__(
        self,
        game: Game,
        table: Table,
        session: MindSession | None,
        save_in_background: Callable[[MindSession], None] | None = None,
    ) -> None:
        """`save_in_background` is called for each card that is played while the waits go on."""
        self.table = table
        self.view = View(table.level, PLAYER)
        self.reward: str | None = None
        self.next: Table | None = None
        self._game, self._session = game, session
        self._stops = 0
        self._hint = ""
        self._pauses: list[e.Refocused] = []
        keys = drawing.bindings(game.settings.extreme)
        self.letters = [binding.key for binding in keys if len(binding.key) == 1]
        self._save_in_background = save_in_background
        self._ahead_ms = table.restored_ms
        self._restored_events = len(table.record.events)
        if self._restored_events:
            self._come_back()

    @property
    def due_ms(self) -> float:
        return min(self.table.due_ms - self._ahead_ms, self.leave_ms)

    @property
    def cue_ms(self) -> float | None:
        """The time of the latest Go or teammate's card.

        The player's own card is no cue: the keys that start and end that wait are delayed alike.
        """
        for event in reversed(self.table.record.events[self._restored_events :]):
            if isinstance(event, e.Started) or (
                isinstance(event, e.Played) and event.seat != PLAYER
            ):
                return event.t_ms - self._ahead_ms
        return None

    @property
    def save_point(self) -> int:
        """The number of stops so far. Only then may a save hold up the loop, as nobody waits."""
        return self._stops

    def cue(self) -> Text:
        """The line that tells the player what to do, or why their last key did nothing."""
        if self._hint:
            return line((self._hint, GOLD))
        return BLANK if self.table.plays_itself else self.prompt()

    def prompt(self) -> Text:
        return drawing.prompt(self.view)

    def page(self, t_ms: float, room: Size) -> Page:
        seen = [self.view.see(event) for event in self.table.record.events]
        return drawing.page(self.view, seen, self.cue(), self._pauses, room)

    def legend(self) -> Lines:
        return [drawing.key_row(self.view.settings.extreme)]

    def press(self, t_ms: float, key: Key) -> None:
        view = self.view
        action = action_for(
            drawing.bindings(view.settings.extreme, PLAYER in view.raised), key.name
        )
        plays_a_run = key.quick_tap and isinstance(action, e.Play)
        if action is None or not (key.deliberate or plays_a_run):
            return
        if action == e.Ready() and not view.hand:
            self.left = self.table.over
            play_out(self.table)
            self._take_in(t_ms, [])
        else:
            events = self.table.act(t_ms + self._ahead_ms, PLAYER, action)
            self._take_in(t_ms, events)
            if (
                all(getattr(event, "seat", None) != PLAYER for event in events)
                and not self.table.over
            ):
                self._hint = why_not(action, view)

    def wake(self, t_ms: float) -> None:
        super().wake(t_ms)
        self._take_in(t_ms, self.table.wake(t_ms + self._ahead_ms + ROUNDING_MS))

    def pause(self, t_ms: float) -> None:
        events = self.table.act(t_ms + self._ahead_ms, PLAYER, e.Refocus())
        self._take_in(t_ms, events)
        self._pauses += [event for event in events if isinstance(event, e.Refocused)]

    def session(self, t_ms: float) -> MindSession | None:
        if self._session:
            self._session.update(self._game)
        return self._session

    def _come_back(self) -> None:
        """Start a resumed level as after a pause. A process that was killed had no time for one."""
        last = self.table.record.events[-1]
        if isinstance(last, e.Refocused) and last.seat == PLAYER:
            self._pauses.append(last)
        self.pause(0.0)

    def _take_in(self, t_ms: float, events: list[e.Event]) -> None:
        if any(not isinstance(event, e.Readied) or event.seat == PLAYER for event in events):
            self._hint = ""
        if self.view.phase is Phase.READYING and any(
            not isinstance(event, e.Readied) for event in events
        ):
            self._stops += 1
        if self.table.over and self.leave_ms == inf:
            self.leave_ms, self._stops = t_ms + LAST_LOOK_MS, self._stops + 1
            self.reward = self._game.settle(self.table)
            self.next = self._game.deal() if self._game.result == "unfinished" else None
        elif self._session and self._save_in_background and _has_a_play(events):
            # Otherwise killing the process would take back cards that the player has seen.
            self._session.update(self._game)
            self._save_in_background(self._session)


def _has_a_play(events: list[e.Event]) -> bool:
    return any(isinstance(event, e.Played) for event in events)


class Debrief(Lingering):
    """The pages between two levels: how the last one went, and the keys to go on or stop."""

    grows = True
    timed = False

    def __init__(
        self,
        loop: Loop,
        game: Game,
        played: LevelScene,
        *,
        may_repeat: bool = False,
        may_save: bool = True,
        time_is_up: bool = False,
    ) -> None:
        """If the day's `time_is_up`, Enter stops the game, and another key plays on."""
        self.repeat = self.stopped = False
        self._loop, self._time_is_up = loop, time_is_up
        self._game, self._level, self._reward = game, played.table.record, played.reward
        *_, judgment = (
            judged for judged in judgments(game.levels, game.settings) if judged.level.over
        )
        seat, said = remark(judgment, game.beliefs, game.seed)
        self._said = wrap(f'{subject(seat, judgment.names)}: "{said}"', ACCENT)
        self._analysis = Analysis(judgment, [level for level in game.levels if level.over][:-1])
        self.work = self._analysis.work()
        self._may_repeat, self._may_save = may_repeat, may_save
        self._at, self._pages = 0, 1

    def page(self, t_ms: float, room: Size) -> Page:
        game, detail = self._game, verdict(self._level)
        if self._reward and game.result == "unfinished":
            detail = line(detail, (f"  The team earns a {self._reward}!", GOLD))
        elif game.result == "unfinished" and (full := REWARDS.get(self._level.level)):
            detail = line(detail, faint(f"  No room for another {full}."))
        pages = self._analysis.pages(room, self._said)
        self._pages, self._at = len(pages), min(self._at, len(pages) - 1)
        return Page("THE MIND", pages[self._at], detail, drawing.supplies(game.lives, game.stars))

    def legend(self) -> Lines:
        return [legend([*self._bindings(), PAUSE])]

    def press(self, t_ms: float, key: Key) -> None:
        act = action_for(self._bindings(), key.name)
        if act and (key.deliberate or key.name in ARROWS):
            act()

    def _bindings(self) -> list[Binding[Act]]:
        game = self._game
        keys: list[Binding[Act]] = [Binding("enter", "results", self.leave)]
        if game.result == "unfinished" and self._time_is_up:
            keys = [
                Binding("enter", "save for tomorrow", self._stop),
                Binding("p", "play on", self.leave),
            ]
        elif game.result == "unfinished":
            keys = [Binding("enter", f"level {game.number}", self.leave)]
            if not self._may_repeat:
                label = "save for later" if self._may_save else "stop watching"
                keys.append(Binding("q", label, self._stop))
        if (judgment := self._analysis.judgment).blames:
            keys.append(Binding("w", "watch", lambda: self._loop.run(Replay(judgment))))
        if self._pages > 1:
            more = f"page {self._at + 1} of {self._pages}"
            keys += [
                Binding("left", more, partial(self._turn, -1)),
                Binding("right", more, self._turn),
            ]
        if self._may_repeat:
            keys.append(Binding("a", f"level {game.settings.first_level} again", self._repeat))
        return keys

    def _turn(self, by: int = 1) -> None:
        self._at = (self._at + by) % self._pages

    def _stop(self) -> None:
        self.stopped = self.left = True

    def _repeat(self) -> None:
        self.repeat = self.left = True
