"""The ready screen comes before a game. It shows the game's table, its goal and its keys."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from math import inf

from trainer.app.options import OptionsMenu
from trainer.app.pause import Quit
from trainer.app.prompts import Act, Reader, Ticking
from trainer.app.seat import Seat
from trainer.app.setup import AnySetup, LiveRow
from trainer.app.speaker import MUTE
from trainer.errors import Refusal
from trainer.progress import stage_words
from trainer.progress.ladder import Ladder
from trainer.storage.players import addressed_to
from trainer.terminal.keys import Key
from trainer.terminal.probe import TOO_WIDE
from trainer.terminal.size import Size
from trainer.ui.bindings import Binding, action_for
from trainer.ui.layout import center_line, wrap
from trainer.ui.page import Page
from trainer.ui.text import BAD, BLANK, GOLD, Lines, faint, line

FEWEST_PICTURE_ROWS = 14
"""If a long refusal leaves fewer rows than this, the picture is left out."""


def get_ready(seat: Seat, setup: AnySetup) -> AnySetup | None:
    """Show the ready screen, and return the setup that the player starts, or None if they leave."""
    ready = ReadyScreen(seat, setup)
    try:
        seat.loop.run(ready)
    finally:
        ready.stop_the_live_row()
    return ready.chosen


class ReadyScreen(Ticking):
    """The screen before a game, from which the player starts it or sets its options."""

    grows = True

    def __init__(self, seat: Seat, setup: AnySetup) -> None:
        self._ladder: Ladder | None = None
        self.chosen: AnySetup | None = None
        """This is the setup to play, which may be an interrupted game.

        It is None if the player left.
        """
        self.work = self._prepare()
        self._seat, self._loop, self._setup = seat, seat.loop, setup
        self._refusal = ""
        self.has_sound = setup.has_sound
        setup.look_back()

    @property
    def _interrupted(self) -> AnySetup | None:
        return self._setup.interrupted if self._seat.is_own else None

    @property
    def _live_row(self) -> LiveRow | None:
        return self._setup.live_row if self._seat.is_own and not self._refusal else None

    @property
    def due_ms(self) -> float:
        return super().due_ms if self._live_row and not self.work else inf

    def stop_the_live_row(self) -> None:
        if self._setup.live_row:
            self._setup.live_row.stop()

    def bindings(self) -> list[Binding[Act]]:
        keys: list[Binding[Act]] = [
            Binding("enter", self._seat.verb, partial(self._start, self._setup))
        ]
        if self._setup.has_a_lesson and self._seat.is_own:
            keys.append(Binding("l", "lesson", self._teach))
        if self._interrupted:
            keys.append(Binding("r", "resume", partial(self._start, self._interrupted)))
        if live_row := self._live_row:
            keys.append(Binding(live_row.key, "", partial(self._look_closer, live_row)))
        if self.has_sound and not (self._loop.speaker.on or self._setup.is_a_first_game):
            keys.append(Binding(MUTE.key, "sound", lambda: None))  # The loop acts on this key.
        if self._setup.adjustable:
            keys.append(Binding("o", "options", self._adjust))
        return [*keys, Binding("?", "rules", self._show_rules), *self.ways_out("q", "back")]

    def draw(self, room: Size) -> Page:
        """Return the page.

        The game's own keys are under the picture, above the keys of this screen.
        """
        brief = self._setup.brief()
        foot = self._banner(room.width)
        if self._live_row:
            foot.append(BLANK if self.work else self._live_row.row(self._loop))
        foot = [*(center_line(row, width=room.width) for row in foot), *brief.key_rows]
        rows = room.height + 1 - len(foot)  # The body takes the place of the line above the keys.
        picture: Lines = []
        if rows >= FEWEST_PICTURE_ROWS:
            picture = brief.picture(Size(room.width, rows), [*self._stage_rows(), *brief.message])
        return Page(brief.title, [*picture, *foot], brief.detail, brief.status)

    def _banner(self, width: int) -> Lines:
        """Return the reason why the game cannot start, or else any notes for the player."""
        if self._refusal:
            return wrap(self._refusal, BAD, width)
        if self._loop.terminal.probe.wide:
            return wrap(TOO_WIDE, BAD, width)
        note = self._setup.note
        if self._loop.speaker.audible:
            note = f"{self._setup.note_on_sound()} {note}".strip()
        if self._interrupted:
            note += " r resumes it."
        if self.has_sound and self._heading_has_a_warning():
            note = f"{self._loop.speaker.trouble} {note}".strip()
        return wrap(note, f"bold {GOLD}", width)

    def _heading_has_a_warning(self) -> bool:
        """Return whether a warning takes the row in which the loop says why there is no sound."""
        loop = self._loop
        return bool(loop.unsaved or loop.notice or loop.terminal.probe.link.cause(loop.link_since))

    def _stage_rows(self) -> Lines:
        """Return the rows about the stage: its goal and, if the player knows the game,
        what it takes to move up, and how the latest games went.
        """
        stage, ladder = self._setup.stage, self._ladder
        if not stage:
            return []
        goal = line((f"Stage {stage}: {self._setup.goal}", f"bold {GOLD}"))
        if not self._setup.familiar:
            return [goal]
        if ladder is None:
            return [goal, BLANK, BLANK]
        standing = stage_words.latest_games(ladder)
        if stage != ladder.offered:
            standing = line(
                faint("you are at "), stage_words.stage_on_offer(ladder), "   ", standing
            )
        return [goal, stage_words.to_do_for_goal(ladder, stage, self._setup.goal), standing]

    def press(self, t_ms: float, key: Key) -> None:
        """Act on a key. Every key but those that leave or show the rules needs the history."""
        if action_for(self.bindings(), key.name) not in (self.close, self._show_rules):
            for _ in self.work or ():
                pass
        if action_for(self.bindings(), key.name):
            self.stop_the_live_row()
        super().press(t_ms, key)

    def sound_changed(self) -> None:
        self.stop_the_live_row()
        self.work = self._prepare()

    def _prepare(self) -> Iterator[object]:
        self._loop.history.look_again()
        try:
            self._setup.check()
            self._setup.prepare()
            self._refusal = ""
        except Refusal as refusal:
            self._refusal = addressed_to(self._loop.history.player, str(refusal))
        self._setup.tune_in(self._loop)
        yield None
        link = self._loop.terminal.probe.link.cause()
        yield from self._setup.read_history(link)
        if self._setup.stage and self._seat.is_own:
            yield from self._loop.history.reading(self._setup.kind)
            runs = self._loop.history.runs(self._setup.kind)
            self._ladder = Ladder(runs)

    def _start(self, setup: AnySetup) -> None:
        try:
            if not self._refusal and (not self._seat.is_own or setup.before_start(self._loop)):
                self.chosen = setup
                self.close()
            else:
                self.work = self._prepare()
        except Refusal as refusal:
            self._refusal = addressed_to(self._loop.history.player, str(refusal))

    def _teach(self) -> None:
        if not self._refusal:
            with suppress(Quit):
                self._setup.teach(self._loop)
            if self._setup.note:  # The lesson may have made the note unnecessary.
                self.work = self._prepare()

    def _look_closer(self, live_row: LiveRow) -> None:
        live_row.look_closer(self._loop)
        self.work = self._prepare()

    def _adjust(self) -> None:
        if self._setup.options():
            before = self._setup.settings
            try:
                self._loop.run(OptionsMenu(self._loop, self._setup.options, self._setup.change))
            finally:
                self._setup.keep_as_usual(before)
            self.work = self._prepare()

    def _show_rules(self) -> None:
        self._loop.run(Reader.of_rules(self._setup.rules()))
