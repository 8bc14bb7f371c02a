"""A bare scripted terminal: it parses nothing, so that it adds no delay of its own."""

import compileall
import os
import re
import select
import time
from math import inf
from pathlib import Path

import trainer
from tests.rigs.window import Window
from trainer.terminal import receipts

REQUEST = re.compile(rb"\x1b\[(2);(\d+)H\x1b\[6n")
"""The fence, which asks for the cursor's position from row 2."""


def now_ms() -> float:
    return time.perf_counter_ns() / 1e6


def reply_to(request: re.Match[bytes]) -> str:
    return (b"\x1b[%s;%sR" % request.groups()).decode()


def compile_trainer() -> None:
    """As an install from a wheel does, so that no measurement includes compiling."""
    compileall.compile_dir(Path(trainer.__file__).parent, quiet=1)


class Wire(Window):
    def read(self, timeout_ms: float) -> bytes:
        """Read what has been drawn. A frame of an animation gets its receipt at once."""
        ready = select.select([self._master], [], [], max(timeout_ms, 0) / 1000)[0]
        data = os.read(self._master, 65536) if ready else b""
        if receipts.REQUEST.encode() in data:
            self.send(receipts.REPLY)
        return data

    def expect(self, pattern: bytes) -> tuple[float, re.Match[bytes]]:
        """Read up to a pattern, and say when it came."""
        data = b""
        while True:
            more = self.read(30_000)
            at_ms, data = now_ms(), data + more
            if found := re.search(pattern, data):
                return at_ms, found
            if not more:
                raise TimeoutError(f"no {pattern!r} in {data[-300:]!r}")

    def send_at(self, at_ms: float, text: str) -> tuple[float, bytes]:
        """Return when it was really sent, and all that was drawn until then."""
        drawn = b""
        while (left_ms := at_ms - now_ms()) > 0:
            drawn += self.read(left_ms - 1.5)
        sent_ms = now_ms()
        self.send(text)
        return sent_ms, drawn

    def start_game(self) -> None:
        at_ms, _ = self.expect(rb" rules")
        self.send_at(at_ms + 600, "\r")

    def answer_card(self, key: str, delay_ms: float, trip_ms: float = 0) -> tuple[float, bytes]:
        """Answer the next card across a link. Return the true time, and what was drawn in it."""
        at_ms, request = self.expect(REQUEST.pattern)
        _, early = self.send_at(at_ms + trip_ms, reply_to(request))
        sent_ms, late = self.send_at(at_ms + trip_ms + delay_ms, key)
        return sent_ms - at_ms - trip_ms, early + late

    def next_cue(self, trip_ms: float = 0, until_ms: float = inf) -> tuple[float, bytes] | None:
        """Reply to the next fence across a link. Return when, and what was drawn up to it."""
        data = b""
        while (left_ms := until_ms - now_ms()) > 0:
            data += self.read(min(left_ms - 1.5, 30_000))
            if request := REQUEST.search(data):
                return self.send_at(now_ms() + trip_ms, reply_to(request))[0], data
        return None
