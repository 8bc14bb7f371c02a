"""The MINDJOB table game on the real clock."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from trainer.app.clocks import play_out
from trainer.app.scene import Lingering
from trainer.mindjob.answers import CardSet
from trainer.mindjob.pauses import WIN_IS_VOID, pause_warning
from trainer.mindjob.rules import events as e
from trainer.mindjob.rules.game import Phase
from trainer.mindjob.rules.optional import RULES
from trainer.mindjob.rules.record import pauses_in
from trainer.mindjob.rules.rule import Rule
from trainer.mindjob.rules.table import Table
from trainer.mindjob.sessions import TableSession
from trainer.mindjob.speaking.words import DISPUTE, answer_for
from trainer.mindjob.table import drawing
from trainer.mindjob.table.hints import hint
from trainer.mindjob.table.looks import is_live
from trainer.mindjob.table_keys import (
    HURRY,
    SUDDEN_DEATH,
    bindings,
    can_hurry,
    key_rows,
    meant_by,
)
from trainer.mindjob.tabletop.layout import keys_under_the_card
from trainer.mindjob.voices import AUDIBLE_EVENTS, Voices
from trainer.onset import Onset
from trainer.seats import PLAYER
from trainer.sound.sounds import Sound
from trainer.terminal.keys import Key
from trainer.terminal.size import Size
from trainer.ui.bindings import Binding, action_for, legend
from trainer.ui.page import ROOM, Page
from trainer.ui.text import BLANK, Lines

LAST_LOOK_MS = 3000
DISPUTE_MS = 1800
"""The table stands still for this long on a spoken answer that is wrong, before anyone slaps."""
ROUNDING_MS = 1e-6
"""The table is woken this much later, so that a rounding error cannot wake it too early."""
DEAL_MS = 900
MOTION_MS = {e.Won: 1500, e.Moved: 800, e.Slapped: 350}
"""The length of the motion for each kind of event. If several come at once, the first is used."""


class HeldAnswer(Struct, frozen=True):
    """A wrong spoken answer that is held back from the table, so that it can be disputed."""

    answer: str
    since_ms: float


class TableScene(Lingering):
    """A table game being played: it turns keys and speech into actions, and draws the `Table`.

    The table's time differs from the scene's, since the player can skip waits and a held answer
    stops the table.
    """

    grows = has_sound = True

    def __init__(
        self,
        table: Table,
        card_set: CardSet,
        session: TableSession,
        voices: Voices | None = None,
        *,
        teaches: bool = False,
    ) -> None:
        """A game that `teaches` shows a hint whenever the player meets something new."""
        self._teaches = teaches
        self._table, self._game = table, table.game
        self._card_set, self._session = card_set, session
        self._room = ROOM
        self._cue = (-1.0, 0.0)
        """The time of the latest cue on the table's clock, and on the scene's."""
        self._hurried_ms = 0.0
        """How far the table's time is ahead of the scene's."""
        self._held: HeldAnswer | None = None
        self._meanwhile: list[e.Action] = []
        """What was pressed while a spoken answer was still being made out."""
        self.letters = card_set.keys.values()
        self._voices = voices
        self._events_drawn = self._events_sounded = 0
        self._moving: list[e.Event] = []
        """The events that the latest motion shows."""
        self.animation.start(0, DEAL_MS)

    @property
    def due_ms(self) -> float:
        if self._held:
            return self._held.since_ms + DISPUTE_MS
        return min(self._table.due_ms - self._hurried_ms, self.leave_ms)

    @property
    def card(self) -> object:
        game = self._game
        if self._held:
            return None
        if game.phase is Phase.DUEL:
            return game.duel if PLAYER in game.duel.seats else None
        unanswered = game.phase is Phase.OPEN and game.turn.outcome is None
        return game.turn if unanswered and game.turn.seat == PLAYER else None

    @property
    def deadline_ms(self) -> float:
        return self._game.due_ms - self._hurried_ms

    @property
    def right_word(self) -> str:
        up = self._game.duel if self._game.phase is Phase.DUEL else self._game.turn
        return self._card_set.spoken(up.card, up.right.expected)

    @property
    def cue_ms(self) -> float | None:
        for event in reversed(self._game.events):
            if self._is_a_cue(event):
                return self._cue_of(event.t_ms)
        return None

    @property
    def save_point(self) -> int:
        """The number of turns ended, so that saving comes when no answer or slap is being timed."""
        return sum(type(event) in (e.Closed, e.Won) for event in self._game.events)

    def page(self, t_ms: float, room: Size) -> Page:
        self._room = room
        self._start_motion(t_ms)
        frame = drawing.Frame(
            self.animation.progress(t_ms),
            self._moving,
            heard=self._held.answer if self._held else None,
            hint=hint(self._game, self._card_set) if self._teaches else "",
            voices=self._voices,
        )
        return drawing.page(self._table, self._card_set, room, frame)

    def legend(self) -> Lines:
        rows = key_rows(self._card_set, self._game.rules, self._table.settings.players)
        if self._table.over:  # The number of rows stays, so that the table keeps its size.
            rows = [BLANK, legend([Binding("enter", "results", None)])]
        return rows[1:] if keys_under_the_card(self._room) else rows

    def press(self, t_ms: float, key: Key) -> None:
        if not key.deliberate:
            return
        if self._held:
            if key.name == DISPUTE.key:
                self._table.pause(self._release(t_ms), "disputed")
        elif self._card_set.aloud and self.card is not None:
            self._press_while_speaking(key)
        elif key.name == "enter" and (self._table.over or PLAYER not in self._game.board.standing):
            play_out(self._table)
            self.left = True
        elif key.name == SUDDEN_DEATH.key and self._table.offers_sudden_death:
            self._table.add_rule(t_ms + self._hurried_ms, SUDDEN_DEATH.action)
        elif key.name == HURRY and can_hurry(self._game):
            self._hurry(t_ms)
        elif not self._table.over:
            action = meant_by(key.name, self._game, self._card_set)
            if action:
                self._table.act(t_ms + self._hurried_ms, PLAYER, action)
                self._leave_soon_if_over(t_ms)

    def hear(self, t_ms: float, answer: str | None) -> None:
        game, table_ms, card = self._game, t_ms + self._hurried_ms, self.card
        self._table.wake(table_ms)
        pressed, self._meanwhile = self._meanwhile, []
        if self.card is not card:  # The answer came after the card had gone.
            self._leave_soon_if_over(t_ms)
            return
        up = game.duel if game.phase is Phase.DUEL else game.turn
        right = up.right.expected
        said = None if answer is None else answer_for(answer, self._table.decks, right)
        if said is None:
            self._table.pause(table_ms, "unclear")
        elif said != right:
            self._held = HeldAnswer(said, t_ms)
        else:
            for action in (e.Call(said), *pressed):
                self._table.act(table_ms, PLAYER, action)
        self._leave_soon_if_over(t_ms)

    def wake(self, t_ms: float) -> None:
        super().wake(t_ms)
        held = self._held
        if held:
            self._table.act(self._release(t_ms), PLAYER, e.Call(held.answer))
        self._meanwhile.clear()
        self._table.wake(t_ms + self._hurried_ms + ROUNDING_MS)
        self._leave_soon_if_over(t_ms)

    def shown(self, onset: Onset) -> None:
        self._table.shown(PLAYER, replace(onset, t_ms=onset.t_ms + self._hurried_ms))

    def pause(self, t_ms: float) -> None:
        self._pause(t_ms, chosen=True)

    def interrupt(self, t_ms: float) -> None:
        self._pause(t_ms, chosen=False)

    @property
    def pause_warning(self) -> str:
        return pause_warning(pauses_in(self._game.events), WIN_IS_VOID)

    def pause_choices(self, t_ms: float) -> dict[str, Callable[[], str]]:
        def add(rule: Rule) -> str:
            self._table.add_rule(t_ms + self._hurried_ms, rule)
            return f"{self._card_set.rule_title(rule.id)} is on."

        # A stage keeps its conditions, until it has gone on for too long.
        if self._table.over or (self._table.settings.stage and not self._table.is_long):
            return {}
        choices: dict[str, Callable[[], str]] = {}
        for rule in RULES.values():
            if rule.when_added and rule not in self._game.rules:
                title = self._card_set.rule_title(rule.id)
                choices[f"Add {title}: {rule.when_added}"] = partial(add, rule)
        return choices

    def new_sounds(self) -> list[Sound]:
        game, sounds = self._game, []
        new, self._events_sounded = game.events[self._events_sounded :], len(game.events)
        for event in new:
            if self._voices and isinstance(event, AUDIBLE_EVENTS):
                card = game.duel.card if isinstance(event, e.DuelEnded) else game.turn.card
                sounds += self._voices.sounds_of(event, card)
        return sounds

    def session(self, t_ms: float) -> TableSession | None:
        if self._voices:
            self._session.settings = replace(self._session.settings, hearing=self._voices.hearing)
        self._session.update(self._table)
        return self._session

    def _start_motion(self, t_ms: float) -> None:
        """Animate what has happened since the last page. Nothing moves while a card is live."""
        new = self._game.events[self._events_drawn :]
        self._events_drawn = len(self._game.events)
        if is_live(self._game):
            self.animation.skip()
            return
        for kind, duration_ms in MOTION_MS.items():
            if any(isinstance(event, kind) for event in new):
                self._moving = new
                self.animation.start(t_ms, duration_ms)
                return

    def _pause(self, t_ms: float, *, chosen: bool) -> None:
        """Pause the table. A held answer stays held, and can still be disputed after the pause."""
        self._meanwhile.clear()
        if not self._held:
            self._table.pause(t_ms + self._hurried_ms, chosen=chosen)
            self._leave_soon_if_over(t_ms)

    def _release(self, t_ms: float) -> float:
        """Let the table go on from where it was held, and return the time on the table's clock."""
        assert self._held, "only a held answer stops the table"
        self._hurried_ms -= t_ms - self._held.since_ms
        self._held = None
        return t_ms + self._hurried_ms

    def _press_while_speaking(self, key: Key) -> None:
        """Take a key while speech is being made out, without moving the game past that answer."""
        action = action_for(bindings(self._game.rules, self._table.settings.players), key.name)
        if isinstance(action, e.Pick | e.Shout):
            self._meanwhile.append(action)
        elif self._game.phase is Phase.OPEN:
            self._table.act(self._game.events[-1].t_ms, PLAYER, e.Gesture())

    def _hurry(self, t_ms: float) -> None:
        self._hurried_ms = self._table.hurry(t_ms + self._hurried_ms) - t_ms
        self._leave_soon_if_over(t_ms)

    def _is_a_cue(self, event: e.Event) -> bool:
        """Return whether the event is a new card, or another seat's call or announced stall."""
        if isinstance(event, e.Called | e.CalledLate):
            return event.seat != PLAYER
        if isinstance(event, e.Stalled):
            return event.seat != PLAYER and self._game.limits.announces_stalls
        return isinstance(event, e.Flipped | e.DuelBegan)

    def _cue_of(self, table_ms: float) -> float:
        """Return a cue's time on the scene's clock. It stays fixed if waits are skipped later."""
        if table_ms != self._cue[0]:
            self._cue = (table_ms, table_ms - self._hurried_ms)
        return self._cue[1]

    def _leave_soon_if_over(self, t_ms: float) -> None:
        if self._table.over:
            self.leave_ms = min(self.leave_ms, t_ms + LAST_LOOK_MS)
