"""Listening on a thread of its own, and going on through whatever happens to the microphone."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from queue import Empty
from threading import Event, Thread
from typing import Generic, Self

import numpy as np

from trainer.errors import Refusal
from trainer.voice.finder import Finder, Found
from trainer.voice.leaks import RoomTone
from trainer.voice.microphone import HOW_TO_ALLOW, Blocks, Timeline, capturing
from trainer.voice.sound import PER_MS, Floats

STARTING_S, STALLED_S = 5.0, 1.0
"""How long a device may take over its first block of sound, and over any later one."""
RETRY_S, GLANCE_S = 0.5, 0.05
"""How often a failed device is opened again, and how often the thread checks for a stop."""
GATED_MS = 200
"""Sound that comes back after zeros this long shows a noise gate."""
ALIVE_MS, CUT_OFF_MS = 3000, 1000
"""A microphone that gave so much unbroken sound, and then zeros for so long, has been muted."""
SILENT_MS = 3000
"""Zeros for this long are reported even of a microphone that has given no sound yet."""
NOISY_DB = -26
GONE = "The microphone has stopped. Was it unplugged? Resume once it is back."
SILENT = (
    "The microphone gives pure silence. Some do until you speak: say something. If that does not "
    f"help, it is muted, or not allowed. {HOW_TO_ALLOW}"
)
NOISY = "The room is too noisy to hear you in. Quiet it, or turn the microphone's level down."


class Silence:
    """The exact zeros in a stream, which tell a muted microphone from one with a noise gate.

    Both give zeros, but after those of a gate the sound comes back.
    """

    def __init__(self) -> None:
        self._zeros = self._alive = 0
        self._gated = False

    def add(self, samples: Floats) -> None:
        if samples.any():
            self._gated |= self._zeros > GATED_MS * PER_MS
            self._zeros, self._alive = 0, self._alive + len(samples)
        else:
            self._zeros += len(samples)

    @property
    def _steady(self) -> bool:
        return not self._gated and self._alive > ALIVE_MS * PER_MS

    @property
    def lasts(self) -> bool:
        """Whether there have been only zeros for seconds, with no sign yet of a gate that opens."""
        return not self._gated and self._zeros > SILENT_MS * PER_MS

    @property
    def cut_off(self) -> bool:
        """Whether a microphone that always passed the room's noise has gone silent, so is muted."""
        return self._steady and self._zeros > CUT_OFF_MS * PER_MS


class Listener(ABC, Generic[Found]):
    """Reads the microphone on a thread and feeds a `Finder`, reopening the device if it fails.

    The hooks `spoke`, `troubled` and `settled` are called on that thread. Times are on the clock of
    `now_ms`.
    """

    def __init__(
        self, finder: Finder[Found], microphone: str | None, now_ms: Callable[[], float]
    ) -> None:
        self._microphone, self._now_ms = microphone, now_ms
        self._stop, self._thread = Event(), Thread(target=self._keep_listening, daemon=True)
        self.finder, self.silence = finder, Silence()
        self._started = Event()

    @abstractmethod
    def spoke(self, found: Found, onset_ms: float, *, timed: bool) -> None:
        """Take what was found.

        `timed` is false if the sound of its beginning may have been lost.
        """

    @abstractmethod
    def troubled(self, note: str) -> None:
        """Take a note on what is wrong with the sound. It is empty when all is well."""

    def settled(self, until_ms: float) -> None:
        """Take notice that whatever was said before this time has been reported."""

    def leaks_at(self, t_ms: float) -> bool:
        """Whether the microphone may have heard the trainer's own sounds at this time."""
        return False

    def __enter__(self) -> Self:
        self.settled(self._now_ms())
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stop.set()
        self._thread.join(2 * STALLED_S)

    def wait_for_sound(self) -> None:
        """Block until the device has started and the room has been heard, or that has failed."""
        self._started.wait(STARTING_S + STALLED_S)

    def _keep_listening(self) -> None:
        while not self._stop.is_set():
            try:
                with capturing(self._microphone, self._now_ms) as blocks:
                    self.listen_to(blocks)
            except Refusal as refusal:
                self.troubled(str(refusal))
            self._started.set()
            self._stop.wait(RETRY_S)

    def listen_to(self, blocks: Blocks) -> None:
        self.finder.restart()
        detector, self.silence, timeline = self.finder.detector, Silence(), Timeline()
        patience_s, room, position = STARTING_S, RoomTone(), 0
        while arrived := self._next(blocks, patience_s):
            patience_s = STALLED_S
            for samples, arrival_ms in arrived:
                timeline.add(len(samples), arrival_ms)
                self.silence.add(samples)
            heard = []
            for samples, _ in arrived:
                position += len(samples)
                if self.leaks_at(timeline.time_of(position - 1)):
                    heard.append(room.in_place_of(samples))
                else:
                    room.learn(samples)
                    heard.append(samples)
            for found in self.finder.feed(np.concatenate(heard)):
                timed = not timeline.lost_around(found.onset)
                self.spoke(found, timeline.time_of(found.onset), timed=timed)
            noisy = detector.background_db > NOISY_DB
            self.troubled(SILENT if self.silence.cut_off else NOISY if noisy else "")
            self.settled(timeline.soonest_time_of(detector.settled))
            if detector.settled > 0:
                self._started.set()
        if not self._stop.is_set():
            self.troubled(GONE)

    def _next(self, blocks: Blocks, patience_s: float) -> list[tuple[Floats, float]]:
        """Every block that has arrived, so that delayed ones can be timed by the last."""
        for _ in range(round(patience_s / GLANCE_S)):
            if self._stop.is_set():
                break
            with suppress(Empty):
                return [
                    blocks.get(timeout=GLANCE_S),
                    *(blocks.get() for _ in range(blocks.qsize())),
                ]
        return []
