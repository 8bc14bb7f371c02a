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
from trainer.mind.game.tips import sense_of_scale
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
"""How long the table stays on screen after a level has ended. Enter cuts this short."""
LONG_LOOK_MS = 3000
"""How long it stays after a win, a loss, a met goal, or an end that turned cards over."""
MOMENT_MS = 900
"""How long the deal, a mistake, a star and a cleared level are animated."""
CELEBRATION_MS = 2000
"""How long a win, a loss and the stage's goal are animated."""
ROUNDING_MS = 1e-6
"""This is added to the time when the table is woken, so that rounding cannot make it too early."""


class LevelScene(Lingering):
    """One level in play.

    When the level ends, the scene settles its outcome and deals the next level, so that the last
    save includes both. The table's time counts from the deal, and so in a resumed level it is
    ahead of the scene's time.
    """

    grows = has_sound = True
    tip: Callable[[View], str] | None = None
    """Returns a short line for a newcomer. A line that is not empty replaces the usual prompt."""

    def __init__(
        self,
        game: Game,
        table: Table,
        session: MindSession | None,
        save_in_background: Callable[[MindSession], None] | None = None,
    ) -> None:
        """`save_in_background` is called after each card, since a save must not hold up a wait."""
        self.table = table
        self.view = View(table.level, PLAYER)
        self.reward: str | None = None
        """The "life" or "star" that the level earned, if any."""
        self.next: Table | None = None
        """The next level's table. It is set when this level ends, unless the game is over."""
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
            is_a_teammates_card = isinstance(event, e.Played) and event.seat != PLAYER
            if is_a_teammates_card or isinstance(event, e.Started):
                return event.t_ms - self._ahead_ms
        return None

    @property
    def save_point(self) -> int:
        """How often play has stopped. The loop saves only at a stop, when nobody is waiting."""
        return self._stops

    def cue(self) -> Text:
        """Return the line that tells the player what to do, or why their last key did nothing."""
        if self._hint:
            return line((self._hint, GOLD))
        if self.table.plays_itself:
            return BLANK
        tip = self.tip(self.view) if self.tip else ""
        if tip:
            return line((tip, f"bold {GOLD}"))
        return self.prompt()

    def prompt(self) -> Text:
        if self._ending and self._ending.words:
            return line((self._ending.words, f"bold {GOLD}"))
        return prompt(self.view)

    def ending(self) -> Ending:
        """Return the banner and the picture that mark the end of this level.

        Call this method only after the game has settled the level's result and reward.
        """
        return Ending.of(self._game, self.table.record, self.reward)

    def page(self, t_ms: float, room: Size) -> Page:
        seen = [self.view.see(event) for event in self.table.record.events]
        showing = Showing(self.view, seen, self._pauses, self._near_misses.latest, self._ending)
        aside = sense_of_scale(self.view) if self.tip else ""
        return drawing.page(showing, self.cue(), room, self.animation.progress(t_ms), aside)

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
            # Enter leaves a finished level, or skips the wait for the teammates' last cards.
            self.left = self.table.over
            play_out(self.table)
            self._near_misses.forget()
            self._take_in(t_ms, [])
        else:
            events = self.table.act(t_ms + self._ahead_ms, PLAYER, action)
            self._take_in(t_ms, events)
            had_an_effect = any(getattr(event, "seat", None) == PLAYER for event in events)
            if not had_an_effect and not self.table.over:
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
        new = events[self._events_sounded :]
        self._events_sounded = len(events)
        return sounds_of(new, won=self._game.result == "won")

    def session(self, t_ms: float) -> MindSession | None:
        if self._session:
            self._session.update(self._game)
        return self._session

    def _come_back(self) -> None:
        """Open a resumed level as if it had been paused.

        A level that was left normally ends with its pause. One whose process was killed does not.
        """
        last = self.table.record.events[-1]
        if isinstance(last, e.Refocused) and last.seat == PLAYER:
            self._pauses.append(last)
        self.pause(0.0)

    def _take_in(self, t_ms: float, events: list[e.Event]) -> None:
        """React to the table's new events: animate, clear the hint, save, or end the level."""
        self._near_misses.take_in(events)
        if any(isinstance(event, e.Mistake | e.StarThrown) for event in events):
            self.animation.start(t_ms, MOMENT_MS)
        if self.view.phase is Phase.PLAYING:
            self.animation.skip()  # Anything that moves during a wait would be a clock.
        if any(not isinstance(event, e.Readied) or event.seat == PLAYER for event in events):
            self._hint = ""
        is_only_readying = all(isinstance(event, e.Readied) for event in events)
        if self.view.phase is Phase.READYING and not is_only_readying:
            self._stops += 1
        if self.table.over and self.leave_ms == inf:
            self._settle(t_ms)
        elif self._session and self._save_in_background and _has_a_play(events):
            # Otherwise killing the process would take back cards that the player has seen.
            self._session.update(self._game)
            self._save_in_background(self._session)

    def _settle(self, t_ms: float) -> None:
        """Apply the level's outcome to the game, deal the next level, and start the ending."""
        game = self._game
        self._stops += 1
        self.reward = game.settle(self.table)
        self.next = game.deal() if game.result == "unfinished" else None
        self._ending = self.ending()
        turned_over = any(
            isinstance(event, e.Mistake | e.Revealed) for event in self.table.record.events[-2:]
        )
        self.leave_ms = t_ms + LAST_LOOK_MS
        if self._ending.is_momentous or turned_over:
            self.leave_ms = t_ms + LONG_LOOK_MS
        self.animation.start(t_ms, CELEBRATION_MS if self._ending.is_momentous else MOMENT_MS)


def _has_a_play(events: list[e.Event]) -> bool:
    return any(isinstance(event, e.Played) for event in events)
