"""This module catches the signals that end, suspend or resize the trainer."""

import os
import signal
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from trainer.terminal import windows

WATCHED = [
    getattr(signal, name)
    for name in (
        "SIGINT",
        "SIGTERM",
        "SIGHUP",
        "SIGQUIT",
        "SIGBREAK",
        "SIGWINCH",
        "SIGTSTP",
        "SIGCONT",
    )
    if hasattr(signal, name)
]


class Signals:
    """The signals that have arrived, queued in a socket so that `select` can wait for them."""

    def __init__(self, bell: socket.socket, ringer: socket.socket) -> None:
        self._ringer = ringer
        self.bell = bell
        """This socket becomes readable when a signal arrives."""

    def ring(self, number: int = 0) -> None:
        """Make `bell` readable, as the signal `number` would. Any thread may call this.

        The default of 0 is no signal, and only wakes the thread that is waiting.
        """
        with suppress(OSError):
            self._ringer.send(bytes([number]))

    def take(self) -> list[signal.Signals]:
        """Return the signals that have arrived since the last call."""
        with suppress(BlockingIOError):
            return [signal.Signals(number) for number in self.bell.recv(256) if number in WATCHED]
        return []


@contextmanager
def watching() -> Iterator[Signals]:
    """Queue the `WATCHED` signals, in place of their usual actions, during a `with` block."""
    bell, ringer = socket.socketpair()
    with bell, ringer:
        bell.setblocking(False)
        ringer.setblocking(False)
        wakeup = signal.set_wakeup_fd(ringer.fileno(), warn_on_full_buffer=False)
        before = {number: signal.signal(number, lambda *_: None) for number in WATCHED}
        signals = Signals(bell, ringer)
        try:
            if sys.platform == "win32":
                with windows.heeding_a_closed_window(signals.ring):
                    yield signals
            else:
                yield signals
        finally:
            for number, action in before.items():
                signal.signal(number, action)
            signal.set_wakeup_fd(wakeup)


def in_foreground() -> bool:
    if sys.platform == "win32":
        return True
    try:
        return os.tcgetpgrp(sys.stdin.fileno()) == os.getpgrp()
    except OSError:  # This is not the controlling terminal, so there is no job control.
        return True


def stop() -> None:
    """Stop the program as Ctrl-Z does. This returns after `fg`, `bg` or `kill`."""
    if sys.platform != "win32":
        noting = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        os.kill(0, signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, noting)
