"""The shell's job control. A program in the background must not touch the terminal's modes."""

import os
import signal
import sys


def in_foreground() -> bool:
    if sys.platform == "win32":
        return True
    try:
        return os.tcgetpgrp(sys.stdin.fileno()) == os.getpgrp()
    except OSError:  # it is not the controlling terminal, so there is no job control
        return True


def stop() -> None:
    """Stop the program as Ctrl-Z does. This returns after `fg`, `bg` or `kill`."""
    if sys.platform != "win32":
        noting = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        os.kill(0, signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, noting)
