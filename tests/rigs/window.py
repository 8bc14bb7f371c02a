"""A scripted terminal: it runs the installed command on a pty, and reads the screen with pyte."""

import json
import os
import re
import select
import signal
import struct
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pyte

from trainer.terminal import receipts
from trainer.terminal.painter import BEGIN_FRAME, END_FRAME

if sys.platform != "win32":
    import fcntl
    import termios

TRAINER = str(Path(sys.executable).with_name("trainer"))
PATIENCE_S = 40
REQUEST = re.compile(rb"\x1b\[(\d+);(\d+)H\x1b\[6n")
KEYS = {"enter": "\r", "space": " ", "escape": "\x1b", "ctrl-c": "\x03", "ctrl-z": "\x1a"}
KEYS |= {"up": "\x1b[A", "down": "\x1b[B", "right": "\x1b[C", "left": "\x1b[D"}
OWN_SESSION = "import os, sys; os.login_tty(os.dup(0)); os.execvp(sys.argv[1], sys.argv[1:])"
_WITH_MORE_PATIENCE = """
from msgspec.structs import replace
from trainer.mindjob.rules import limits
from trainer.terminal import fence
fence.PATIENCE_MS = 5000
usual_limits = limits.limits_of
limits.limits_of = lambda *args: replace(usual_limits(*args), slap_ms=12_000)
from trainer.cli.main import main
main()
"""
UNHURRIED = (sys.executable, "-c", _WITH_MORE_PATIENCE)
"""This command gives 12 s to slap and 5 s to answer a fence, for a test on a busy machine."""


def environment(home, **more):
    ours = (
        "NO_COLOR",
        "FORCE_COLOR",
        "TMUX",
        "STY",
        "TERM_PROGRAM",
        "COLUMNS",
        "LINES",
        "PYTHONUNBUFFERED",
    )
    inherited = {name: value for name, value in os.environ.items() if name not in ours}
    usual = {"TRAINER_HOME": str(home), "TERM": "xterm-256color", "LC_ALL": "C.UTF-8"}
    return inherited | usual | more


def saved(home):
    """The sessions under a home as plain JSON, oldest first."""
    paths = sorted(Path(home, "sessions").glob("*.json"), key=lambda path: path.stat().st_mtime_ns)
    return [json.loads(path.read_bytes()) for path in paths]


class Window:
    def __init__(
        self,
        home,
        *args,
        size=(80, 24),
        replies=(0,),
        command=(TRAINER,),
        env=None,
        about=b"\x1b[3;2R",
    ):
        """`replies` has the delay in seconds of each reply to a cursor position request.

        `about` is the answer when it is asked for its name, its model and the width of a block.
        """
        self.home = home
        self.output = b""
        self.fences = 0
        self.ahead_of_reply = b""
        self.screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self.screen)
        self._replies = replies
        self._about = about if replies else b""
        self._owed = []
        self._scanned = 0
        self._held_back = b""
        self._last_key = ("", 0.0)
        self._start(size, command, args, environment(home, **env or {}))

    def _start(self, size, command, args, env):
        self._master, self._slave = os.openpty()
        self.modes_before = self.modes()
        self.resize(*size)
        self.process = subprocess.Popen(
            [sys.executable, "-S", "-c", OWN_SESSION, *command, *map(str, args)],
            stdin=self._slave,
            env=env,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with suppress(ProcessLookupError):
            if self.process.poll() is None:
                os.killpg(self.process.pid, signal.SIGKILL)
        self.process.kill()
        self.process.wait()
        self.hang_up()

    @property
    def text(self):
        rows = self.screen.buffer
        return "\n".join(
            "".join(rows[y][x].data for x in range(self.screen.columns)).rstrip()
            for y in range(self.screen.lines)
        )

    def modes(self):
        return termios.tcgetattr(self._slave)

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        fcntl.ioctl(self._master, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))

    def hang_up(self):
        if self._master is not None:
            os.close(self._master)
            os.close(self._slave)
            self._master = None

    def send(self, text):
        os.write(self._master, text.encode())

    def press(self, *keys):
        """As a finger would: one at a time, and the same key not quicker than it can be tapped."""
        for key in keys:
            last, at_s = self._last_key
            self.idle(at_s + (0.25 if key == last else 0.08) - time.monotonic())
            self.send(KEYS.get(key, key))
            self._last_key = (key, time.monotonic())

    def idle(self, seconds):
        end_s = time.monotonic() + seconds
        while (left_s := end_s - time.monotonic()) > 0:
            self._pump(left_s)

    def until(self, condition, what="a condition"):
        end_s = time.monotonic() + PATIENCE_S
        while not (result := condition()):
            assert time.monotonic() < end_s, f"waited in vain for {what}:\n{self.text}"
            ended = self.process.poll() is not None
            if not self._pump(0.02) and ended:
                assert condition(), f"the program ended before {what}:\n{self.text}"
        # A busy program reads a key late, so the time to the next counts from what it has shown.
        self._last_key = (self._last_key[0], time.monotonic())
        return result

    def see(self, pattern):
        return self.until(lambda: re.search(pattern, self.text), repr(pattern))

    def choose(self, key, pattern):
        """Press a key, and wait for the screen that it leads to."""
        self.press(key)
        return self.see(pattern)

    def ended(self):
        """The exit code, once there is one."""
        self.until(lambda: self.process.poll() is not None, "its end")
        while self._pump(0):
            pass
        return self.process.returncode

    def left_for_the_shell(self):
        """What a program started next would find waiting on its input."""
        self.idle(max((at_s for at_s, _ in self._owed), default=0) - time.monotonic() + 0.05)
        self.send("\n")
        return os.read(self._slave, 1024).removesuffix(b"\n")

    def _read(self, timeout_s):
        data = b""
        while select.select([self._master], [], [], 0.002 if data else timeout_s)[0]:
            data += os.read(self._master, 65536)
        return data

    def _pump(self, timeout_s):
        due_s = min((at_s for at_s, _ in self._owed), default=float("inf"))
        timeout_s = max(min(timeout_s, due_s - time.monotonic()), 0)
        data = self._read(timeout_s)
        self.output += data
        if self._about and "█\x1b[6n".encode() in self.output:
            self._owed.append((time.monotonic() + self._replies[0], self._about))
            self._about = b""
        for request in REQUEST.finditer(self.output, self._scanned):
            self._scanned = request.end()
            reply = b"\x1b[%s;%sR" % request.groups()
            if reply != receipts.REPLY.encode():
                self.fences += 1
                reply = self.ahead_of_reply + reply
            self._owed += [(time.monotonic() + delay_s, reply) for delay_s in self._replies]
        for owed in [each for each in self._owed if each[0] <= time.monotonic()]:
            self._owed.remove(owed)
            self.send(owed[1].decode())
        self._show(data)
        return bool(data)

    def _show(self, data):
        """Put whole frames on the screen, as a terminal with synchronized output does.

        A frame can arrive in pieces, and a test that found its first line would otherwise go on
        to read the rest of the frame before.
        """
        data = self._held_back + data
        last_frame_at = data.rfind(BEGIN_FRAME.encode())
        shown = len(data)
        if last_frame_at > data.rfind(END_FRAME.encode()):
            shown = last_frame_at
        self._stream.feed(data[:shown])
        self._held_back = data[shown:]
