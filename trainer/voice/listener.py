"""Listening on a thread of its own, and going on through whatever happens to the microphone."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from queue import Empty
from threading import Event, Thread
from typing import Self

from trainer.errors import Refusal
from trainer.voice.detector import Detector, Speech
from trainer.voice.microphone import Blocks, Timeline, capturing
from trainer.voice.sound import PER_MS, Floats

STALLED_S, RETRY_S = 1.0, 0.5
SILENT_MS, CUT_OFF_MS, ALIVE_MS = 4000, 1000, 3000
NOISY_DB = -26
GONE = "The microphone has stopped. Was it unplugged? Resume once it is back."
SILENT = (
    "The microphone gives pure silence. It is muted, or this terminal may not use it (on macOS: "
    "System Settings, Privacy & Security, Microphone)."
)
NOISY = "The room is too noisy to hear you in. Quiet it, or turn the microphone's level down."


class Silence:
    """A live microphone never gives exact zeros for long, unless it gates what is not speech."""

    def __init__(self) -> None:
        self._zeros = self._alive = 0
        self.heard_any = self._ungated = False

    def add(self, samples: Floats) -> None:
        if samples.any():
            self._zeros, self._alive, self.heard_any = 0, self._alive + len(samples), True
            self._ungated |= self._alive > ALIVE_MS * PER_MS
        else:
            self._zeros, self._alive = self._zeros + len(samples), 0

    @property
    def dead(self) -> bool:
        if not self.heard_any:
            return self._zeros > SILENT_MS * PER_MS
        return self._ungated and self._zeros > CUT_OFF_MS * PER_MS


class Listener(ABC):
    """Its three hooks are called on its thread. Times are those of `now_ms`."""

    def __init__(self, microphone: str | None, now_ms: Callable[[], float]) -> None:
        self._microphone, self._now_ms = microphone, now_ms
        self._stop, self._thread = Event(), Thread(target=self._keep_listening, daemon=True)
        self.detector = Detector()

    @abstractmethod
    def spoke(self, speech: Speech, onset_ms: float) -> None: ...

    @abstractmethod
    def troubled(self, note: str) -> None:
        """With an empty note once all is well."""

    def settled(self, until_ms: float) -> None:  # noqa: B027
        """Whatever was said before this time has been reported."""

    def __enter__(self) -> Self:
        self.settled(self._now_ms())
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stop.set()
        self._thread.join(2 * STALLED_S)

    def _keep_listening(self) -> None:
        while not self._stop.is_set():
            try:
                with capturing(self._microphone, self._now_ms) as blocks:
                    self.listen_to(blocks)
            except Refusal as refusal:
                self.troubled(str(refusal))
            self._stop.wait(RETRY_S)

    def listen_to(self, blocks: Blocks) -> None:
        self.detector, timeline, silence = Detector(), Timeline(), Silence()
        while not self._stop.is_set():
            try:
                samples, arrival_ms = blocks.get(timeout=STALLED_S)
            except Empty:
                self.troubled(GONE)
                return
            timeline.add(len(samples), arrival_ms)
            silence.add(samples)
            for speech in self.detector.feed(samples):
                self.spoke(speech, timeline.time_of(speech.onset))
            noisy = self.detector.background_db > NOISY_DB
            self.troubled(SILENT if silence.dead else NOISY if noisy else "")
            if silence.heard_any and not silence.dead:
                self.settled(timeline.time_of(self.detector.settled))
