"""One level of The Mind on the real clock."""

from collections.abc import Callable
from math import inf

from rich.text import Text

from trainer.app.clocks import play_out
from trainer.app.scene import Lingering
from trainer.mind.game import drawing
from trainer.mind.game.near_miss import NearMisses
from trainer.mind.game.showing import Ending, Showing
from trainer.mind.game.sounds import sounds_of
from trainer.mind.game.telling import prompt, why_not
from trainer.mind.rules import events as e
from trainer.mind.rules.game import Game
from trainer.mind.rules.level import Phase
from trainer.mind.rules.table import Table
from trainer.mind.rules.view import View
from trainer.mind.sessions import MindSession
from trainer.seats import PLAYER
from trainer.sound.sounds import Sound
from trainer.terminal.keys import Key
from trainer.terminal.size import Size
from trainer.ui.bindings import action_for
from trainer.ui.page import Page
from trainer.ui.text import BLANK, GOLD, Lines, line

LAST_LOOK_MS = 1300
LONG_LOOK_MS = 3000
"""How long the table stays up when there is more to take in. Enter cuts it short."""
MOMENT_MS = 900
"""How long the deal, a mistake, a star and a cleared level are animated."""
CELEBRATION_MS = 2000
"""How long a win, a loss and the stage's goal are animated."""
ROUNDING_MS = 1e-6
"""Added when the table is woken, so that rounding cannot leave it just short of what is due."""


class LevelScene(Lingering):
    """One level in play. Its outcome is settled, and the next one dealt, before its last save.

    The table's time counts from the deal. In a resumed level it is ahead of the scene's time.
    """

    grows = has_sound = True
    tip: Callable[[View], str] | None = None
    """Gives a short line that teaches a newcomer. While it is not empty, it replaces the prompt."""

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
        self.session_id = session.id if session else None
        self._stops = 0
        self._ending: Ending | None = None
        self._near_misses = NearMisses(table)
        self._hint = ""
        self._events_sounded = len(table.record.events)
        self._pauses: list[e.Refocused] = []
        keys = drawing.bindings(game.settings.extreme)
        self.letters = [binding.key for binding in keys if len(binding.key) == 1]
        self._save_in_background = save_in_background
        self._ahead_ms = table.restored_ms
        self._restored_events = len(table.record.events)
        if self._restored_events:
            self._come_back()
        else:
            self.animation.start(0, MOMENT_MS)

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
        if self.table.plays_itself:
            return BLANK
        if self.tip and (tip := self.tip(self.view)):
            return line((tip, f"bold {GOLD}"))
        return self.prompt()

    def prompt(self) -> Text:
        if self._ending and self._ending.words:
            return line((self._ending.words, f"bold {GOLD}"))
        return prompt(self.view)

    def page(self, t_ms: float, room: Size) -> Page:
        seen = [self.view.see(event) for event in self.table.record.events]
        showing = Showing(self.view, seen, self._pauses, self._near_misses.latest, self._ending)
        return drawing.page(showing, self.cue(), room, self.animation.progress(t_ms))

    def legend(self) -> Lines:
        return [drawing.key_row(self.view)]

    def press(self, t_ms: float, key: Key) -> None:
        view = self.view
        action = action_for(
            drawing.bindings(view.settings.extreme, PLAYER in view.raised), key.name
        )
        plays_a_run = key.quick_tap and isinstance(action, e.Play)
        if action is None or not (key.deliberate or plays_a_run):
            return
        if action == e.Ready() and (self.table.over or not view.hand):
            self.left = self.table.over
            play_out(self.table)
            self._near_misses.forget()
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

    def new_sounds(self) -> list[Sound]:
        events = self.table.record.events
        new, self._events_sounded = events[self._events_sounded :], len(events)
        return sounds_of(new, won=self._game.result == "won")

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
        self._near_misses.take_in(events)
        if any(isinstance(event, e.Mistake | e.StarThrown) for event in events):
            self.animation.start(t_ms, MOMENT_MS)
        if self.view.phase is Phase.PLAYING:
            self.animation.skip()  # Anything that moves during a wait would be a clock.
        if any(not isinstance(event, e.Readied) or event.seat == PLAYER for event in events):
            self._hint = ""
        if self.view.phase is Phase.READYING and any(
            not isinstance(event, e.Readied) for event in events
        ):
            self._stops += 1
        if self.table.over and self.leave_ms == inf:
            self._settle(t_ms)
        elif self._session and self._save_in_background and _has_a_play(events):
            # Otherwise killing the process would take back cards that the player has seen.
            self._session.update(self._game)
            self._save_in_background(self._session)

    def _settle(self, t_ms: float) -> None:
        game = self._game
        self._stops += 1
        self.reward = game.settle(self.table)
        self.next = game.deal() if game.result == "unfinished" else None
        self._ending = Ending.of(game, self.table.record, self.reward)
        turned_over = any(
            isinstance(event, e.Mistake | e.Revealed) for event in self.table.record.events[-2:]
        )
        self.leave_ms = t_ms + LAST_LOOK_MS
        if self._ending.is_momentous or turned_over:
            self.leave_ms = t_ms + LONG_LOOK_MS
        self.animation.start(t_ms, CELEBRATION_MS if self._ending.is_momentous else MOMENT_MS)


def _has_a_play(events: list[e.Event]) -> bool:
    return any(isinstance(event, e.Played) for event in events)
