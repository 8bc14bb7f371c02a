"""The capture device, and when each of its samples was heard."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from queue import SimpleQueue
from typing import Any

import miniaudio
import numpy as np

from trainer.errors import Refusal, unknown
from trainer.voice.extra import remote_note
from trainer.voice.sound import PER_MS, RATE, Floats

BLOCK_MS = 10
BACKENDS = [each for each in miniaudio.Backend if each.name not in ("NULL", "CUSTOM")]
"""Without the one that makes up a silent device where there is none."""


@contextmanager
def _quietly() -> Iterator[None]:
    """Sound libraries write their complaints straight to the terminal."""
    before = os.dup(2)
    with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(before, 2)
        os.close(before)


def microphones() -> dict[str, Any]:
    """The id of each, by its name."""
    try:
        with _quietly():
            return {each["name"]: each["id"] for each in miniaudio.Devices(BACKENDS).get_captures()}
    except miniaudio.MiniaudioError:
        return {}


def find(chosen: str | None) -> tuple[str, Any]:
    """By a part of its name. The system's default has no id."""
    if not (found := microphones()):
        raise Refusal(f"No microphone was found. {remote_note() or 'Plug one in, and try again.'}")
    if chosen is None:
        return "the system's default", None
    alike = [name for name in found if chosen.casefold() in name.casefold()]
    if chosen not in found and len(alike) != 1:
        refusal = unknown("microphone", chosen, found)
        raise Refusal(f"{refusal} 'trainer voice microphone' chooses one.")
    name = chosen if chosen in found else alike[0]
    return name, found[name]


class Timeline:
    """A block arrives late by its buffering, and never early, so the least lateness is true."""

    def __init__(self) -> None:
        self._samples = 0
        self._offsets_ms: deque[float] = deque(maxlen=2000 // BLOCK_MS)

    def add(self, samples: int, arrival_ms: float) -> None:
        self._samples += samples
        self._offsets_ms.append(arrival_ms - self._samples / PER_MS)

    def time_of(self, sample: int) -> float:
        return min(self._offsets_ms) + sample / PER_MS


Blocks = SimpleQueue[tuple[Floats, float]]
"""Each with the time of its arrival."""


@contextmanager
def capturing(chosen: str | None, now_ms: Callable[[], float]) -> Iterator[Blocks]:
    blocks = Blocks()

    def receive() -> Generator[None, bytes, None]:
        while True:
            data = yield
            blocks.put((np.frombuffer(data, np.float32).copy(), now_ms()))

    name, device_id = find(chosen)
    receiver = receive()
    next(receiver)
    try:
        with _quietly():
            device = miniaudio.CaptureDevice(
                miniaudio.SampleFormat.FLOAT32, 1, RATE, BLOCK_MS, device_id, backends=BACKENDS
            )
            device.start(receiver)
    except miniaudio.MiniaudioError:
        raise Refusal(
            f"The microphone ({name}) cannot be opened. Is it in use, or not allowed?"
        ) from None
    try:
        yield blocks
    finally:
        device.close()
