"""This module handles the Windows console. On any other system it defines nothing."""

import sys

if sys.platform == "win32":
    import ctypes
    import msvcrt
    import signal
    import threading
    import time
    from collections.abc import Callable, Iterator
    from contextlib import contextmanager
    from ctypes import wintypes
    from typing import TextIO

    TICK_MS = 16
    """A wait on a handle can overrun by this much, so the end of a wait is slept in short steps."""
    LONGEST_WAIT_MS = 20
    """Windows cannot wait for a signal or a resize, so the trainer checks for them this often."""
    CLOSE_EVENTS = (2, 5, 6)  # These events are a closed window, a logoff and a shutdown.
    GRACE_S = 4
    """The trainer may take this long to save. Windows ends the program after five seconds."""
    STANDARD_OUTPUT = -11
    ESCAPE_CODES = 0x1 | 0x4
    """These console modes turn on processed output and virtual terminal sequences."""

    _kernel = ctypes.WinDLL("kernel32")

    def _handle(stream: TextIO) -> wintypes.HANDLE:
        return wintypes.HANDLE(msvcrt.get_osfhandle(stream.fileno()))

    def is_console(stream: TextIO) -> bool:
        """Return whether the stream is a console. `isatty` cannot tell, as it is true of NUL."""
        return bool(_kernel.GetConsoleMode(_handle(stream), ctypes.byref(wintypes.DWORD())))

    def is_legacy() -> bool:
        """Return whether this is the legacy console, with no escape codes and only 16 colors."""
        from prompt_toolkit.output.windows10 import is_win_vt100_enabled

        return not is_win_vt100_enabled()

    @contextmanager
    def escape_codes() -> Iterator[bool]:
        """Turn on escape codes within the block. The value is False in the legacy console."""
        handle = wintypes.HANDLE(_kernel.GetStdHandle(STANDARD_OUTPUT))
        before = wintypes.DWORD()
        if not _kernel.GetConsoleMode(handle, ctypes.byref(before)):
            yield True  # The output is a file or a pipe.
            return
        try:
            yield bool(_kernel.SetConsoleMode(handle, before.value | ESCAPE_CODES))
        finally:
            _kernel.SetConsoleMode(handle, before.value)

    def wait_for_keys(timeout_ms: float) -> bool:
        """Wait for input, and return whether any arrived. This may return before the timeout."""
        wait_ms = int(max(min(timeout_ms - TICK_MS, LONGEST_WAIT_MS), 0))
        if not wait_ms and timeout_ms > 0:
            time.sleep(min(timeout_ms, 1) / 1000)
        return bool(_kernel.WaitForSingleObject(_handle(sys.stdin), wait_ms) == 0)

    def on_close(event: int, ring: Callable[[int], None], done: threading.Event) -> bool:
        """Wait for the save after the window closes. Windows ends the program once this returns."""
        if event in CLOSE_EVENTS:
            ring(signal.SIGBREAK)
            done.wait(GRACE_S)
        return event in CLOSE_EVENTS

    @contextmanager
    def heeding_a_closed_window(ring: Callable[[int], None]) -> Iterator[None]:
        done = threading.Event()
        routine = ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.DWORD)(
            lambda event: on_close(event, ring, done)
        )
        _kernel.SetConsoleCtrlHandler(routine, True)
        try:
            yield
        finally:
            done.set()
            _kernel.SetConsoleCtrlHandler(routine, False)
