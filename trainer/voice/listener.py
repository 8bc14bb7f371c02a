"""The listener reads the microphone on its own thread, and recovers when the device fails."""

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
"""A device may take `STARTING_S` to give its first block, and `STALLED_S` for each later block."""
RETRY_S, GLANCE_S = 0.5, 0.05
"""A failed device is reopened every `RETRY_S`. The thread checks for a stop every `GLANCE_S`."""
GATED_MS = 200
"""If sound returns after more than this much pure silence, the microphone has a noise gate."""
ALIVE_MS, CUT_OFF_MS = 3000, 1000
"""A microphone counts as muted after `ALIVE_MS` of sound and then `CUT_OFF_MS` of pure silence."""
SILENT_MS = 3000
"""Pure silence for this long is reported even if the microphone has not given any sound yet."""
NOISY_DB = -26
"""The room is too noisy if its background is above this level."""
GONE = "The microphone has stopped. Was it unplugged? Resume once it is back."
SILENT = (
    "The microphone gives pure silence. Some do until you speak: say something. If that does not "
    f"help, it is muted, or not allowed. {HOW_TO_ALLOW}"
)
NOISY = "The room is too noisy to hear you in. Quiet it, or turn the microphone's level down."


class Silence:
    """A tracker of pure silence, which tells a muted microphone from one with a noise gate.

    Both give samples that are exactly zero, but a noise gate lets sound through again later.
    """

    def __init__(self) -> None:
        self._zeros = self._alive = 0
        self._gated = False

    def add(self, samples: Floats) -> None:
        if samples.any():
            if self._zeros > GATED_MS * PER_MS:
                self._gated = True
            self._zeros = 0
            self._alive += len(samples)
        else:
            self._zeros += len(samples)

    @property
    def lasts(self) -> bool:
        """Whether pure silence has lasted for `SILENT_MS`, with no sign so far of a noise gate."""
        return not self._gated and self._zeros > SILENT_MS * PER_MS

    @property
    def cut_off(self) -> bool:
        """Whether a microphone without a noise gate has gone silent, and so must be muted."""
        was_steady = not self._gated and self._alive > ALIVE_MS * PER_MS
        return was_steady and self._zeros > CUT_OFF_MS * PER_MS


class Listener(ABC, Generic[Found]):
    """Reads the microphone on a thread and feeds a `Finder`, reopening the device if it fails.

    The hooks `spoke`, `troubled` and `settled` are called on that thread. Times are on the clock of
    `now_ms`.
    """

    def __init__(
        self, finder: Finder[Found], microphone: str | None, now_ms: Callable[[], float]
    ) -> None:
        self._microphone = microphone
        self._now_ms = now_ms
        self._stop = Event()
        self._thread = Thread(target=self._keep_listening, daemon=True)
        self.finder = finder
        self.silence = Silence()
        self._started = Event()

    @abstractmethod
    def spoke(self, found: Found, onset_ms: float, *, timed: bool) -> None:
        """Handle an utterance that began at `onset_ms`.

        `timed` is False if the samples at its beginning may have been lost, so that `onset_ms`
        cannot be trusted.
        """

    @abstractmethod
    def troubled(self, note: str) -> None:
        """Handle a message about a problem with the sound. An empty message means no problem."""

    def settled(self, until_ms: float) -> None:
        """Handle the news that everything said before `until_ms` has been passed to `spoke`."""

    def leaks_at(self, t_ms: float) -> bool:
        """Return whether the microphone may have heard the trainer's own sounds at this time."""
        return False

    def __enter__(self) -> Self:
        self.settled(self._now_ms())
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stop.set()
        self._thread.join(2 * STALLED_S)

    def wait_for_sound(self) -> None:
        """Block until the microphone has delivered its first sound, or has failed to start."""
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
        """Pass the microphone's blocks of sound to `finder`, which looks for spoken words in them.

        This returns when the listener is stopped, or when the microphone sends nothing more.
        """
        self.finder.restart()
        detector = self.finder.detector
        self.silence = Silence()
        timeline = Timeline()
        patience_s = STARTING_S
        room = RoomTone()
        position = 0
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
            if self.silence.cut_off:
                self.troubled(SILENT)
            elif detector.background_db > NOISY_DB:
                self.troubled(NOISY)
            else:
                self.troubled("")
            self.settled(timeline.soonest_time_of(detector.settled))
            if detector.settled > 0:
                self._started.set()
        if not self._stop.is_set():
            self.troubled(GONE)

    def _next(self, blocks: Blocks, patience_s: float) -> list[tuple[Floats, float]]:
        """Wait for a block, and return every block that has arrived, each with its arrival time.

        Return an empty list on a stop, or after `patience_s` without a block. Blocks are taken
        together so that the last one can correct the timing of delayed ones.
        """
        for _ in range(round(patience_s / GLANCE_S)):
            if self._stop.is_set():
                break
            with suppress(Empty):
                arrived = [blocks.get(timeout=GLANCE_S)]
                for _ in range(blocks.qsize()):
                    arrived.append(blocks.get())
                return arrived
        return []
