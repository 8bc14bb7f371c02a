"""The live loop draws a scene, passes keys and the time to it, and saves its session."""

import gc
import time
from collections.abc import Callable, Sequence
from functools import partial
from math import inf
from typing import NamedTuple

from msgspec import UnsetType
from msgspec.structs import replace

from trainer.app.clocks import GameClock
from trainer.app.pause import AWAY, SILENT_CARDS, PauseMenu, other_layout
from trainer.app.prompts import Reader
from trainer.app.scene import GameScene, Scene
from trainer.app.speaker import MUTE, Speaker, with_state_of_sound
from trainer.app.spoken import SpokenAnswers, with_sign_of_doubt
from trainer.cast.host import with_host
from trainer.onset import Onset
from trainer.progress.history import History
from trainer.sound.sounds import Clip
from trainer.storage.display import Display
from trainer.storage.following import store_of
from trainer.storage.players import Player, addressed_to, label_of
from trainer.storage.sessions import CARD_DESIGN, LinkCause, Session
from trainer.storage.store import Store
from trainer.terminal import abilities
from trainer.terminal.device import Input, Terminal
from trainer.terminal.inputs import Cause, Interruption
from trainer.terminal.keys import Key
from trainer.terminal.link import WARNINGS
from trainer.terminal.size import HEIGHT, WIDTH, Size, page_size
from trainer.ui import menus
from trainer.ui.animation import FRAME_MS
from trainer.ui.bindings import PAUSE
from trainer.ui.page import Chapter, center_in_room, frame_page, room_in, with_the_player
from trainer.ui.text import BAD, GOLD, Lines, pad_or_cut
from trainer.voice.inbox import Heard, Inbox, Lost, Overheard, Spoken

SPEAKER_LOOK_MS = 100
"""A game with sound checks this often whether the output device is still there."""
WORK_SLICE_MS = 10

Rules = Callable[[], Sequence[Chapter]]


class Unsaved(NamedTuple):
    """A session whose last save failed."""

    session: Session
    reason: str
    store: Store
    """The store of the player who played this session. The active player may have changed."""


class Loop:
    """The terminal, history and inbox that all scenes share. `run` plays one scene with them."""

    def __init__(
        self, terminal: Terminal, history: History, *, pause_unfocused: bool = True
    ) -> None:
        self.pause_unfocused = pause_unfocused
        self.terminal = terminal
        self.history = history
        self.label = ""
        """This name heads each screen. It is empty unless several people share the computer."""
        self.notice = ""
        """The screens between games show this warning, such as one about a damaged file."""
        self.inbox = Inbox(terminal.wake)
        self.speaker = Speaker(terminal.now_ms)
        self.link_since = 0
        """This is the index of the first of the link's round trips that belongs to the
        latest game.
        """
        self.latest: Session | None = None
        self.saved: dict[str, Session] = {}
        """The sessions that this loop has saved in `latest_store`, by id, oldest first."""
        self.latest_store = history.store
        """`latest` was saved in this store. The active player may have changed since then."""
        self.unsaved: list[Unsaved] = []

    def run(self, scene: Scene, rules: Rules = list) -> None:
        """Run a scene until it is over. However it ends, failed saves are then tried again."""
        self.label = label_of(self.history.player)
        try:
            _SceneLoop(self, scene, rules).to_the_end()
        finally:
            self.speaker.save()
            self.label = label_of(self.history.player)  # The scene may have changed the player.
            for failed in self.unsaved:
                self._write(failed.session, failed.store)

    def hand_over(self, player: Player) -> None:
        """Make this player the active one, so that screens show their history and games
        are saved to it.
        """
        store = store_of(player, self.history.store.types)
        if store.folder != self.history.store.folder:
            self.history = History(store, self.history.activities)
        self.label = label_of(self.history.player)

    def save(self, session: Session) -> None:
        """Save a session for the active player.

        A failure is recorded in `unsaved`, and not raised.
        """
        session.terminal, self.latest = abilities.name(), session
        session.terminal_program = self.terminal.probe.program or abilities.program()
        session.card_design = CARD_DESIGN
        if self.history.store is not self.latest_store:
            self.saved = {}
        self.saved[session.id] = session
        self.latest_store = self.history.store
        self._write(session, self.latest_store)
        self.history.look_again()

    def _write(self, session: Session, store: Store) -> None:
        self.unsaved = [failed for failed in self.unsaved if failed.session is not session]
        try:
            store.save(session)
        except OSError as error:
            self.unsaved.append(Unsaved(session, error.strerror or str(error), store))

    def lines_of(self, scene: Scene, t_ms: float) -> Lines:
        """Return all the rows of the screen for a scene.

        A warning replaces the line under the heading.
        """
        if self.terminal.too_small:
            return menus.too_small(self.terminal.size)
        size, keys = page_size(self.terminal.size), scene.legend()
        room = room_in(size, keys)
        page = scene.page(t_ms, room if scene.grows else room_in(Size(WIDTH, HEIGHT), keys))
        if page.host:
            page = replace(page, body=with_host(page.host, list(page.body), room))
        elif not scene.grows:
            page = replace(page, body=center_in_room(page.body, room))
        # Drawing a page can change its keys, so the legend is built again.
        lines = frame_page(page, scene.legend(), size)
        warning_at = 1 if page.title else 0
        if scene.has_sound and page.title:
            lines[1] = with_state_of_sound(lines[1], self.speaker)
        if self.unsaved:
            warning = f"! Not saved: {self.unsaved[-1].reason}. 'trainer doctor' shows the folder."
            warning = addressed_to(self.history.player, warning)
            lines[1] = pad_or_cut((warning, f"bold {BAD}"), size.width)
        elif not isinstance(scene, GameScene):
            notice = self.notice or self._link_warning()
            if notice:
                lines[warning_at] = pad_or_cut((f"! {notice}", GOLD), size.width)
        if page.title:
            lines[1] = with_the_player(lines[1], self.label, size.width)
        return lines

    def _link_warning(self) -> str:
        cause = self.terminal.probe.link.cause(self.link_since)
        return WARNINGS[cause] if cause else ""


class _SceneLoop:
    """The event loop of one scene, which draws, waits for an input and delivers it until
    the end.
    """

    def __init__(self, loop: Loop, scene: Scene, rules: Rules) -> None:
        self._loop, self._terminal = loop, loop.terminal
        self._scene = scene
        self._game = scene if isinstance(scene, GameScene) else None
        self._rules = rules
        self._card: object = None
        self._card_ms = inf
        self._card_page: Lines = []
        self._card_seen = False
        """True once the onset of the current card is known."""
        self._saved_at = -1
        self._animates = self._terminal.animates and Display.read(loop.history.folder).animations
        self._frame_due_ms = inf
        """The next frame of an animation is due at this time on the terminal's clock."""
        self._clock = GameClock(self._terminal.now_ms)
        self._speech = SpokenAnswers(loop.inbox, self._game, self._clock) if self._game else None
        self._listening_since_ms = self._terminal.now_ms()
        self._cue_ms: float | None = None
        self._heard_ms: float | None = None
        """If the latest cue is a spoken word, it is heard at this time on the terminal's clock."""
        self._drawn_audible = False
        """True if sound was audible when the screen was last drawn."""
        self._paused = False
        self._reached_ms = 0.0
        """This is the latest time that has been passed to the scene."""
        self._silent_cards: list[float] = []
        """These are the times at which the cards that went unanswered since the last key
        were shown.
        """
        self._earlier_cause: LinkCause | UnsetType | None = None
        """This is the session's `link_in_times` from before it was resumed, or None until
        the first save.
        """
        if self._game:
            loop.link_since = len(self._terminal.probe.link.round_trips_ms)
        self._terminal.watchdog.reset()

    @property
    def _due_ms(self) -> float:
        """The time at which the scene must be woken, on the terminal's clock."""
        due_ms = self._clock.real_time_of(self._scene.due_ms)
        if self._speech and self._card is not None:
            return self._speech.wait_until_ms(due_ms)
        return due_ms

    def to_the_end(self) -> None:
        if self._game:
            # A collection that went through all older objects would delay a card by some 20 ms.
            gc.freeze()
        try:
            while not self._scene.over:
                self._draw()
                self._take_input()
        finally:
            gc.enable()
            if self._game:
                gc.unfreeze()
            if self._game and not self._paused:
                try:
                    if not self._game.over:
                        self._stop(self._game, self._clock.t_ms, chosen=False)
                finally:
                    self._save(self._game)

    def _draw(self) -> None:
        """Draw the scene, play its sounds, and save its session if that is due.

        Between a card and its answer nothing is saved, and no garbage is collected. Nothing is
        drawn either, except the sign that speech was not recognized. That sign waits for the card's
        onset, so that it cannot delay the reading of the fence's reply.
        """
        game = self._game
        card = game.card if game else None
        self._frame_due_ms = inf
        if card is not None and card is self._card and not (game and game.echoes):
            if self._card_seen and self._speech and self._speech.in_doubt:
                width = page_size(self._terminal.size).width
                self._terminal.show(with_sign_of_doubt(self._card_page, self._loop.label, width))
            return
        t_ms, animation = self._clock.t_ms, self._scene.animation
        if card is not None or not self._may_animate():
            animation.skip()
        self._drawn_audible = self._loop.speaker.audible
        page = self._loop.lines_of(self._scene, t_ms)
        if animation.running(t_ms):
            self._frame_due_ms = self._terminal.now_ms() + FRAME_MS
        cue_ms = game.cue_ms if game else None
        cued = False
        if cue_ms is not None and cue_ms != self._cue_ms:
            self._cue_ms, cued, self._heard_ms = cue_ms, True, None
            self._clock.stop_at(cue_ms)
        if card is not None and card is not self._card:
            self._fall_silent()
            gc.disable()
            self._card_page, self._card_seen = page, False
            self._card_ms = self._terminal.now_ms()
            if self._speech:
                self._speech.card_drawn(self._card_ms)
            self._terminal.show_card(page)
        elif cued:
            self._terminal.show_cue(page)
        elif animation.running(t_ms):
            self._terminal.show_frame(page)
        else:
            self._terminal.show(page)
        self._card = card
        if game:
            self._play_sounds(game, cued=cued)
        if card is None:
            gc.enable()
            if game and game.save_point != self._saved_at:
                self._save(game)

    def _fall_silent(self) -> None:
        """Stop all sound before the player's card.

        If a microphone is on, wait for the echo to fade.
        """
        wait_ms = self._loop.speaker.hush() - self._terminal.now_ms()
        if self._loop.inbox.expecting and wait_ms > 0:
            time.sleep(wait_ms / 1000)
            self._terminal.watchdog.reset()

    def _play_sounds(self, game: GameScene, *, cued: bool) -> None:
        """Play the game's new sounds.

        While the player's card is up, spoken words are dropped, and so is every other sound if a
        microphone is listening.
        """
        for sound in game.new_sounds():
            is_a_word = isinstance(sound, Clip)
            if self._card is not None and (is_a_word or self._loop.inbox.expecting):
                continue
            heard_ms = self._loop.speaker.play(sound)
            if cued and is_a_word:
                self._heard_ms = heard_ms

    def _may_animate(self) -> bool:
        return self._animates and not self._terminal.receipts.overdue(self._terminal.now_ms())

    def _frame_is_due(self) -> bool:
        """Return whether to draw a frame now.

        A frame is dropped if the last one is not yet confirmed.
        """
        now_ms = self._terminal.now_ms()
        if now_ms < self._frame_due_ms:
            return False
        self._frame_due_ms = now_ms + FRAME_MS
        return not self._terminal.receipts.awaited or not self._may_animate()

    def _take_input(self) -> None:
        """Wait for the next input or for the scene's due time, and act on it.

        This also returns early, without an input, when the screen must be drawn again.
        """
        scene, game, speech, terminal = self._scene, self._game, self._speech, self._terminal
        while True:
            came = self._next_input()
            if came or terminal.now_ms() >= self._due_ms:
                break
            if self._frame_is_due() or (scene.work and self._work()):
                return
            if self._card is None and self._drawn_audible and not self._loop.speaker.audible:
                return  # A call that could not be heard is written at once.
            trouble = self._loop.inbox.trouble
            if game and trouble:
                self._pause(game, self._clock.t_ms, trouble, chosen=False)
                return
        match came:
            case None if game and speech and speech.in_doubt:
                self._silent_cards.clear()
                if pause := speech.give_up():
                    self._pause(game, pause.t_ms, pause.note, chosen=False)
            case None:
                self._wake()
            case Onset(real_ms, clock, link_ms) if game:
                self._clock.go_on_from(real_ms if self._heard_ms is None else self._heard_ms)
                if game.card is not None:
                    self._card_seen = True
                    game.shown(Onset(round(self._clock.reading_at(real_ms), 3), clock, link_ms))
            case Heard() | Overheard() | Lost() if game and speech:
                if speech.shows_presence(came):
                    self._silent_cards.clear()
                if pause := speech.take(came):
                    self._pause(game, pause.t_ms, pause.note, chosen=False)
            case Interruption():
                self._interrupt(came)
            case Key(MUTE.key):
                self._press_mute(came)
            case Key() if not terminal.too_small and came.t_ms >= self._listening_since_ms:
                self._press(came)

    def _wake(self) -> None:
        """Wake the scene at its due time, and pause the game if the player seems to be away."""
        game = self._game
        if self._speech and self._speech.holds_the_game:
            self._reached_ms = self._speech.step()
        else:
            self._reached_ms = max(self._clock.t_ms, self._scene.due_ms)
            self._scene.wake(self._reached_ms)
        if game and self._card is not None and game.card is None:
            self._silent_cards.append(self._clock.reading_at(self._card_ms))
            if len(self._silent_cards) == SILENT_CARDS and game.waits_for_the_player:
                game.void_latest(SILENT_CARDS, self._silent_cards[0])
                self._pause(game, self._clock.t_ms, self._loop.inbox.why_silent() or AWAY)
        elif game and game.unanswered >= SILENT_CARDS:
            game.void_latest(game.unanswered, self._reached_ms)
            self._pause(game, self._clock.t_ms, AWAY)

    def _press_mute(self, key: Key) -> None:
        """Handle the mute key, which turns the sound off on any screen.

        During a game, the key turns the sound on only to undo a mute, so that a slip of the finger
        cannot start the sound.
        """
        speaker = self._loop.speaker
        may_turn_on = self._scene.has_sound and (speaker.muted or not self._game)
        if speaker.on and not key.repeats:
            speaker.turn(on=False)
        elif may_turn_on and key.deliberate:
            speaker.turn(on=True)
        else:
            return
        self._scene.sound_changed()

    def _press(self, key: Key) -> None:
        # A key that was pressed while a cue was on its way counts as pressed at the cue.
        game, t_ms = self._game, max(self._clock.reading_at(key.t_ms), self._cue_ms or 0)
        self._silent_cards.clear()
        self._scene.animation.skip()
        if game and key.name == PAUSE.key:
            self._pause(game, t_ms)
            return
        note = other_layout(key, game.letters) if game and key.written else None
        if game and note:
            self._pause(game, t_ms, note)
            return
        self._reached_ms = max(self._reached_ms, t_ms)
        self._scene.press(t_ms, key)

    def _interrupt(self, interruption: Interruption) -> None:
        game, cause = self._game, interruption.cause
        if cause is Cause.UNFOCUSED and not self._loop.pause_unfocused:
            return
        if game and (game.timed or cause in (Cause.SUSPENDED, Cause.RESIZED)):
            t_ms = self._clock.reading_at(interruption.t_ms)
            # A player can switch windows or resize one at will, but does not cause a freeze.
            chosen = cause is not Cause.FROZEN
            self._pause(game, t_ms, cause.value, chosen=chosen, suspend=cause is Cause.SUSPENDED)
        elif cause is Cause.SUSPENDED:
            self._terminal.suspend()

    def _next_input(self) -> Input | Spoken | None:
        pressing = self._scene.work or (self._game and self._loop.inbox.trouble)
        until_ms = -inf if pressing else min(self._due_ms, self._frame_due_ms)
        if self._game and self._card is None and self._drawn_audible:
            until_ms = min(until_ms, self._terminal.now_ms() + SPEAKER_LOOK_MS)
        watchful = self._game is not None and self._game.timed
        return self._loop.inbox.take() or self._terminal.wait(until_ms, watchful=watchful)

    def _work(self) -> bool:
        """Do one slice of the scene's work, and return whether the work is finished."""
        until_ms = self._terminal.now_ms() + WORK_SLICE_MS
        for _ in self._scene.work or ():
            if self._terminal.now_ms() > until_ms:
                return False
        self._scene.work = None
        return True

    def _stop(self, game: GameScene, t_ms: float, *, chosen: bool) -> float:
        """Stop the game and its clock, and return the time at which they stopped.

        `chosen` is true if the player caused the stop, so that it counts as one of their pauses.
        """
        # A process that was frozen wakes up late, and nothing must happen in the time it missed.
        t_ms = max(min(t_ms, game.due_ms - 0.1), self._reached_ms)
        self._paused = True
        self._clock.stop_at(t_ms)
        if chosen:
            game.pause(t_ms)
        else:
            game.interrupt(t_ms)
        return t_ms

    def _pause(
        self,
        game: GameScene,
        t_ms: float,
        note: str = "",
        *,
        chosen: bool = True,
        suspend: bool = False,
    ) -> None:
        gc.enable()
        t_ms = self._stop(game, t_ms, chosen=chosen)
        # A note means that the game paused by itself. A late answer must not restart it then.
        can_restart = game.can_restart and not note
        note = f"{note} {game.pause_warning}".strip()
        self._save(game)
        if suspend:
            self._terminal.suspend()
        choices = partial(self._choices, game, t_ms)
        try:
            self._loop.run(PauseMenu(note, self._show_rules, choices, can_restart=can_restart))
        finally:
            self._save(game)
        self._listening_since_ms, self._paused, self._card = self._terminal.now_ms(), False, None
        self._clock.go_on_from(self._listening_since_ms)
        self._silent_cards.clear()
        game.resume(t_ms)

    def _choices(self, game: GameScene, t_ms: float) -> dict[str, Callable[[], str]]:
        choices = dict(game.pause_choices(t_ms))
        if self._speech:
            choices |= self._speech.pause_choices()
        return choices

    def _show_rules(self) -> None:
        self._loop.run(Reader.of_rules(self._rules()))

    def _save(self, game: GameScene) -> None:
        self._saved_at = game.save_point
        if session := game.session(self._clock.t_ms):
            self._note_link(session)
            self._loop.save(session)
        self._terminal.watchdog.reset()  # A slow disk must not count as a freeze.

    def _note_link(self, session: Session) -> None:
        link, since = self._terminal.probe.link, self._loop.link_since
        if self._earlier_cause is None:
            self._earlier_cause = session.link_in_times
        session.link_in_times = link.cause(since) or self._earlier_cause
        round_trip_ms = link.round_trip_ms(since)
        if round_trip_ms is not None:
            session.link_ms = round_trip_ms
