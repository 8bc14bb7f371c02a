"""The scripted terminal on Windows. Keys go through the real console, and output to pyte.

Wine's console does not interpret escape codes, so what the trainer writes is taken from it.
"""

import ctypes
import msvcrt
import subprocess
import sys
from contextlib import suppress
from ctypes import wintypes
from queue import Empty, Queue
from threading import Thread

from prompt_toolkit.win32_types import INPUT_RECORD, KEY_EVENT_RECORD

from tests.rigs.window import TRAINER, Window

TO_PYTE = """
import io, os, sys
class Tapped(io.TextIOWrapper):
    isatty, fileno = lambda self: True, lambda self: 1
sys.stdout = Tapped(open(os.dup(2), "wb"), "utf-8")
"""
MAIN = "from trainer.cli.main import main; main()"
kernel = ctypes.WinDLL("kernel32")


def opened(name, mode):
    """Python opens a console for reading and writing both, whatever the mode."""
    return open(name, mode, buffering=0)  # noqa: PTH123


class Console(Window):
    def _start(self, size, command, args, env):
        self._keys = opened("CONIN$", "rb")
        self._handle = wintypes.HANDLE(msvcrt.get_osfhandle(self._keys.fileno()))
        kernel.FlushConsoleInputBuffer(self._handle)
        script = MAIN if command == (TRAINER,) else command[-1]
        with opened("CONOUT$", "wb") as screen:
            window = wintypes.SMALL_RECT(0, 0, size[0] - 1, size[1] - 1)
            handle = wintypes.HANDLE(msvcrt.get_osfhandle(screen.fileno()))
            assert kernel.SetConsoleWindowInfo(handle, True, ctypes.byref(window))
            self.process = subprocess.Popen(
                [sys.executable, "-c", TO_PYTE + script, *map(str, args)],
                stdin=self._keys,
                stdout=screen,
                stderr=subprocess.PIPE,
                env=env,
            )
        self._written = Queue()
        Thread(target=self._listen, daemon=True).start()

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self._keys.close()

    def send(self, text):
        records = (INPUT_RECORD * len(text))()
        for record, character in zip(records, text, strict=True):
            record.EventType = 1
            record.Event.KeyEvent = KEY_EVENT_RECORD(KeyDown=1, RepeatCount=1)
            record.Event.KeyEvent.uChar.UnicodeChar = character
        kernel.WriteConsoleInputW(self._handle, records, len(text), ctypes.byref(wintypes.DWORD()))

    def _listen(self):
        while data := self.process.stderr.read1():
            self._written.put(data)

    def _read(self, timeout_s):
        data = b""
        with suppress(Empty):
            while True:
                data += self._written.get(timeout=0.002 if data else timeout_s)
        return data
