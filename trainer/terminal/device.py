"""This module takes over the terminal, reads and times its keys, and restores it afterward."""

import select
import signal
import sys
import time
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from math import inf
from typing import TYPE_CHECKING

from rich.text import Text

from trainer.onset import Onset
from trainer.terminal import abilities, windows
from trainer.terminal import signals as jobs
from trainer.terminal.fence import Fence
from trainer.terminal.inputs import (
    BEAT_MS,
    Cause,
    Interruption,
    Leave,
    Paste,
    Probed,
    Watchdog,
    now_ms,
)
from trainer.terminal.keys import UNFOCUSED, Key, Settling
from trainer.terminal.painter import Painter
from trainer.terminal.port import Port
from trainer.terminal.probe import Probe
from trainer.terminal.receipts import Receipts
from trainer.terminal.signals import Signals, watching
from trainer.terminal.size import SMALLEST_WINDOW

if TYPE_CHECKING:
    from prompt_toolkit.key_binding import KeyPress

if sys.platform != "win32":
    import termios

TAKE = "\x1b[?1049h\x1b[?25l\x1b[?2004h\x1b[?1004h"
"""These codes turn on the alternate screen, bracketed paste and focus reports, and hide
the cursor.
"""
GIVE_BACK = "\x1b[0m\x1b[H\x1b[J\x1b[?1004l\x1b[?2004l\x1b[?25h\x1b[?1049l"
"""These codes undo `TAKE`. They clear the screen first, in case there is no alternate screen."""
ESCAPE_MS = 25
"""An Escape with nothing after it for this long is the Escape key, not the start of a sequence."""
PASTE_MS = 300
"""A paste whose end marker has not arrived is considered over after this long without input."""
HANGUP = 1
"""This is the number of SIGHUP, which Windows does not define."""
END_OF_PASTE = "\x1b[201~"


Input = Key | Onset | Interruption | Probed


class Terminal:
    """The player's terminal while the trainer controls it. It shows pages, and returns timed
    inputs.

    Get one from `taken_over`. All its times are on the clock of `now_ms`. Any call that reads or
    writes can raise `Leave`.
    """

    def __init__(self, signals: Signals) -> None:
        self._signals = signals
        self._port = Port()
        self._dumb = abilities.dumb()
        self._painter = Painter(colored=not abilities.why_no_colors(), dumb=self._dumb)
        self.watchdog, self.probe = Watchdog(), Probe()
        self.receipts = Receipts()
        self.animates = not self._dumb
        """True if the terminal can show animations.

        A dumb one would print each frame below the last.
        """
        self._settling, self._fence = Settling(), Fence(self.probe.link)
        self._inputs: deque[Input] = deque()
        self._modes = ExitStack()
        self._escape_due_ms = self._paste_due_ms = inf
        self._card_ms = -inf
        self._woken = self._taken = self._fenced_a_card = False
        self.size = self._port.size()
        self.gone = False
        """True once the terminal's window has been closed."""
        self.takes_pastes = False
        """If this is true, `wait` returns pasted text as a `Paste`.

        Otherwise pasted text is dropped.
        """

    @property
    def too_small(self) -> bool:
        return self.size[0] < SMALLEST_WINDOW[0] or self.size[1] < SMALLEST_WINDOW[1]

    def now_ms(self) -> float:
        return now_ms()

    def show(self, page: list[Text]) -> None:
        """Draw a page without measuring when it appears."""
        self._write(self._painter.paint_and_point(page, self.size))

    def show_frame(self, page: list[Text]) -> None:
        """Draw one frame of an animation, and ask the terminal to confirm it. See `Receipts`."""
        if codes := self._painter.paint_and_point(page, self.size):
            self._write(codes + self.receipts.request(now_ms()))

    def show_card(self, page: list[Text]) -> None:
        """Draw a page as `show_cue` does, and drop any key pressed before the card could
        be seen.
        """
        self._show_fenced(page, is_card=True)

    def show_cue(self, page: list[Text]) -> None:
        """Draw a page and measure when it appears. A later call of `wait` returns the page's
        `Onset`.

        The page and the fence are sent in one write.
        """
        self._show_fenced(page, is_card=False)

    def _show_fenced(self, page: list[Text], *, is_card: bool) -> None:
        codes = self._painter.paint(page, self.size)
        if is_card:
            self._listen(0)
            self._card_ms = now_ms()
        self._inputs = deque(queued for queued in self._inputs if not isinstance(queued, Onset))
        self._fenced_a_card = is_card
        self._write(codes if self._dumb else codes + self._fence.request())
        self._fence.written(now_ms())
        if self._dumb:
            self._inputs.append(self._fence.give_up())

    def wait(self, until_ms: float, *, watchful: bool = False) -> Input | None:
        """Return the next input, or None once `until_ms` is reached or `wake` is called.

        A key that has arrived but has not settled yet is waited for, even past `until_ms`. If
        `watchful` is true, a freeze of the process is returned as an `Interruption`, ahead of any
        input that arrived during the freeze.
        """
        while not self._inputs:
            end_ms = self._settling.due_ms
            if end_ms == inf:
                end_ms = -inf if self._woken else until_ms
            timers = (
                self._escape_due_ms,
                self._paste_due_ms,
                self._fence.due_ms,
                self.probe.due_ms,
            )
            timeout_ms = min(end_ms, *timers) - now_ms()
            self._listen(min(timeout_ms, BEAT_MS) if watchful else timeout_ms, watchful=watchful)
            t_ms = now_ms()
            self._time_out(t_ms)
            for key in self._settling.settled(t_ms):
                if key.t_ms > self._card_ms or key.name == "escape":
                    self._inputs.append(key)
            time_is_up = t_ms >= until_ms or self._woken
            a_key_is_settling = self._settling.due_ms < inf
            if time_is_up and not self._inputs and not a_key_is_settling:
                self._woken = False
                return None
        return self._inputs.popleft()

    def wake(self) -> None:
        """Make the current or next `wait` return. Any thread may call this."""
        self._woken = True
        self._signals.ring()

    def suspend(self) -> None:
        """Suspend the trainer and return to the shell, as Ctrl-Z does. This returns after `fg`."""
        if sys.platform != "win32":
            self.give_back()
            jobs.stop()
            self._come_back()

    def _come_back(self) -> None:
        """Take over the terminal again after a stop. After `bg`, keep stopping until `fg`."""
        while True:
            _leave_if_asked(self._signals.take())
            if jobs.in_foreground():
                break
            time.sleep(0.05)
            jobs.stop()
        self.take()

    def take(self) -> None:
        """Put the terminal into raw mode, on its alternate screen."""
        self._modes.enter_context(self._port.raw_mode())
        self._taken = True
        self._write("" if self._dumb else TAKE)
        self._painter.forget()
        self.size = self._port.size()

    def ask_about_itself(self) -> None:
        """Send the probe's questions to the terminal.

        When `wait` returns `Probed`, `probe` holds the latest answers.
        """
        if not self._dumb:
            self._write(self.probe.ask(now_ms()))

    def give_back(self) -> None:
        """Restore the terminal.

        Outstanding replies are read first, so that none reaches the shell.
        """
        if not self._taken:
            return
        self._taken = False
        if not jobs.in_foreground():  # The shell has the terminal, and has set its own modes.
            self._modes.pop_all()
            with suppress(Leave):
                self._write("" if self._dumb else GIVE_BACK)
            return
        with self._modes, suppress(Leave):
            self._write("" if self._dumb else GIVE_BACK)
            while not self._port.input.closed:
                left_ms = self._quiet_at_ms() - now_ms()
                if left_ms <= 0:
                    break
                with suppress(Leave):
                    self._listen(left_ms)
            self._inputs.clear()
            if sys.platform != "win32":
                with suppress(termios.error):
                    termios.tcflush(self._port.input.fileno(), termios.TCIFLUSH)

    def _quiet_at_ms(self) -> float:
        return max(self._fence.quiet_at_ms, self.probe.quiet_at_ms, self.receipts.quiet_at_ms)

    def _listen(self, timeout_ms: float, *, watchful: bool = False) -> None:
        """Sleep until input or a signal arrives, or until the timeout, and process what arrived."""
        if sys.platform == "win32":
            keys_came = windows.wait_for_keys(timeout_ms)
        else:
            # The kernel lets a sleep overrun by a thousandth, so a long one is cut short.
            timeout_s = None if timeout_ms == inf else max(timeout_ms, 0) * 0.00099
            sources = (self._port.input.fileno(), self._signals.bell.fileno())
            ready, _, _ = select.select(sources, (), (), timeout_s)
            keys_came = sources[0] in ready
        t_ms, alive_ms = now_ms(), self.watchdog.alive_ms
        since_ms = self.watchdog.frozen_since_ms(max(timeout_ms, 0)) if watchful else None
        if since_ms is not None:
            self._inputs.appendleft(Interruption(Cause.FROZEN, since_ms))
        # A sleep that a signal cut short can look like a timeout, so signals are always checked.
        signals = self._signals.take()
        if signals or sys.platform == "win32":
            self._act_on(signals, alive_ms)
        if keys_came:
            presses = self._port.input.read_keys()
            if self._port.input.closed:
                raise Leave(HANGUP)
            self._escape_due_ms, self._paste_due_ms = t_ms + ESCAPE_MS, t_ms + PASTE_MS
            self._take_in(presses, t_ms)

    def _act_on(self, signals: list[signal.Signals], alive_ms: float) -> None:
        _leave_if_asked(signals)
        names = {caught.name for caught in signals}
        if "SIGCONT" in names:
            self._come_back()
            self._inputs.appendleft(Interruption(Cause.FROZEN, alive_ms))
        if "SIGTSTP" in names:
            self._inputs.append(Interruption(Cause.SUSPENDED, now_ms()))
        size = self._port.size()
        if size != self.size:
            self.size = size
            self._inputs.append(Interruption(Cause.RESIZED, now_ms()))

    def _take_in(self, presses: "Sequence[KeyPress]", t_ms: float) -> None:
        """Sort the key presses of one read into keys, interruptions and the terminal's replies."""
        if self.takes_pastes:
            text, presses = self._port.decoder.split_off_paste(presses)
            if text:
                self._inputs.append(Paste("paste", t_ms, text=text))
        for name in self._port.decoder.names(presses, t_ms):
            if name == "ctrl-c":
                raise Leave(signal.SIGINT)
            if name == "ctrl-z":
                self._inputs.append(Interruption(Cause.SUSPENDED, t_ms))
            elif name == UNFOCUSED:
                self._inputs.append(Interruption(Cause.UNFOCUSED, t_ms))
            elif self.receipts.reply(name):
                continue
            elif self.probe.reply(name, t_ms):
                self._inputs.append(Probed())
            elif name.startswith("\x1b"):
                onset = self._fence.reply(name, t_ms)
                if onset:
                    self._inputs.append(onset)
            else:
                if self._fence.reply_coming and self._fenced_a_card:
                    self._card_ms = t_ms
                elif not self._fence.reply_coming and self._fence.due_ms < inf:
                    self._inputs.append(self._fence.give_up())
                self._settling.add(name, t_ms)

    def _time_out(self, t_ms: float) -> None:
        """Act on each of the terminal's timers that has expired by this time."""
        if t_ms >= self._fence.due_ms:
            self._inputs.append(self._fence.give_up())
        if t_ms >= self.probe.due_ms:
            self.probe.give_up()
            self._inputs.append(Probed())
        if t_ms >= self._escape_due_ms:
            self._escape_due_ms = inf
            self._take_in(self._port.input.flush_keys(), t_ms)
        if t_ms >= self._paste_due_ms:
            self._paste_due_ms = inf
            self._end_paste()

    def _end_paste(self) -> None:
        """End a paste whose end marker was lost. It would swallow every later key, even Ctrl-C."""
        self._port.feed_the_parser(END_OF_PASTE)
        if any("\x03" in press.data for press in self._port.input.flush_keys()):
            raise Leave(signal.SIGINT)

    def _write(self, codes: str) -> None:
        try:
            self._port.write(codes)
        except OSError:
            self.gone = True
            raise Leave(HANGUP) from None


def _leave_if_asked(signals: list[signal.Signals]) -> None:
    for caught in signals:
        if caught.name not in ("SIGTSTP", "SIGCONT", "SIGWINCH"):
            raise Leave(caught)


@contextmanager
def taken_over() -> Iterator[Terminal]:
    """Take over the terminal during a `with` block, and restore it however the block ends."""
    abilities.require_escape_codes()
    with watching() as signals:
        terminal = Terminal(signals)
        try:
            terminal.take()
            terminal.ask_about_itself()
            yield terminal
        finally:
            terminal.give_back()
