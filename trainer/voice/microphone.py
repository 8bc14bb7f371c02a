"""This module opens the microphone, and works out the time at which each sample was heard."""

from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from queue import SimpleQueue
from typing import Any

import miniaudio
import numpy as np

from trainer.errors import Refusal, unknown
from trainer.sound.backends import BACKENDS, NULL_DEVICE, quietly
from trainer.voice.extra import remote_note
from trainer.voice.sound import PER_MS, RATE, Floats

BLOCK_MS = 10
BUFFERED_BLOCKS = 32
"""A busy machine loses samples with the default of three blocks. A larger buffer adds no delay."""
REMEMBERED_MS = 4000
"""The arrival time of each block of sound is kept for this long."""
LOST_MS = 25
"""If the blocks fall behind by more than this and never catch up, samples have been lost."""
MONITOR = b".monitor"
"""PulseAudio and PipeWire list each speaker's output as an input, whose id has this suffix."""
HOW_TO_ALLOW = (
    "On macOS or Windows, allow your terminal or desktop apps in Settings, Privacy & Security, "
    "Microphone."
)


class _Devices(miniaudio.Devices):  # type: ignore[misc]
    def _get_info(self, *device: object) -> Any:
        """Return a device's details, or an id of None if the device cannot be opened.

        miniaudio opens each device to list its formats. Without this override, one device that
        fails to open would make the whole listing fail.
        """
        try:
            return super()._get_info(*device)
        except miniaudio.MiniaudioError:
            return {"id": None}


def microphones() -> list[str]:
    """Return the names of the audio inputs, leaving out those that only monitor a speaker."""
    return [name for name, device_id in _inputs().items() if not _is_a_monitor(device_id)]


def _is_a_monitor(device_id: Any) -> bool:
    """Return whether an input monitors a speaker.

    The test uses the device's id, because the sound server translates the device's name.
    """
    return bytes(miniaudio.ffi.buffer(device_id)).partition(b"\0")[0].endswith(MONITOR)


def _inputs() -> dict[str, Any]:
    """Return the device id of each input that can be opened, by the input's name."""
    try:
        with quietly():
            devices = _Devices(BACKENDS).get_captures()
    except miniaudio.MiniaudioError:
        return {}
    opened = {device["name"]: device["id"] for device in devices if device["id"] is not None}
    return {name: own for name, own in opened.items() if not name.startswith(NULL_DEVICE)}


def find(chosen: str | None) -> tuple[str, Any]:
    """Return the name and device id of the input that matches `chosen`, or raise a `Refusal`.

    If `chosen` is None, return the system's default input, whose id is None. A speaker's monitor is
    not a microphone, but the player may choose one, because an audio filter can send a voice there.
    """
    inputs = _inputs()
    real = [name for name, device_id in inputs.items() if not _is_a_monitor(device_id)]
    if chosen is None:
        if real:
            return "the system's default", None
    else:
        name = _match(chosen, real) or _match(chosen, list(inputs))
        if name:
            return name, inputs[name]
        if real:
            refusal = unknown("microphone", chosen, real)
            raise Refusal(f"{refusal} 'trainer voice microphone' chooses one.")
    advice = remote_note() or f"Plug one in. {HOW_TO_ALLOW}"
    raise Refusal(f"No microphone was found. {advice}")


def _match(chosen: str, names: list[str]) -> str | None:
    """Return the name that equals `chosen`, or else the only name that contains it, or None."""
    if chosen in names:
        return chosen
    alike = [name for name in names if chosen.casefold() in name.casefold()]
    return alike[0] if len(alike) == 1 else None


class Timeline:
    """Converts a sample's position in the stream to the time at which it was heard.

    A block can arrive late but never early, so the least delayed block gives the true offset. Lost
    samples make every later block seem delayed, so a sample is timed by the blocks from its own
    onward.
    """

    def __init__(self) -> None:
        self._samples = 0
        self._blocks: deque[tuple[int, float]] = deque(maxlen=REMEMBERED_MS // BLOCK_MS)
        """Each block has a pair here: the sample at which the block ends, and the time at which the
        stream started if the block arrived without delay.
        """

    def add(self, samples: int, arrival_ms: float) -> None:
        self._samples += samples
        self._blocks.append((self._samples, arrival_ms - self._samples / PER_MS))

    def _start_ms(self, sample: int) -> float:
        return min((ms for end, ms in self._blocks if end > sample), default=self._blocks[-1][1])

    def time_of(self, sample: int) -> float:
        return self._start_ms(sample) + sample / PER_MS

    def soonest_time_of(self, sample: int) -> float:
        """Return a lower bound on `time_of` that holds even if the latest blocks were delayed."""
        return self._start_ms(0) + sample / PER_MS

    def lost_around(self, sample: int) -> bool:
        """Return whether samples were lost near this one, so a sound may have begun earlier."""
        near = 5 * BLOCK_MS * PER_MS
        return self._start_ms(sample + near) - self._start_ms(sample - near) > LOST_MS


Blocks = SimpleQueue[tuple[Floats, float]]
"""A queue of blocks of samples, each with the time of its arrival."""


@contextmanager
def capturing(chosen: str | None, now_ms: Callable[[], float]) -> Iterator[Blocks]:
    """Open the chosen microphone, and give the queue into which its blocks of samples arrive."""
    blocks = Blocks()

    def receive() -> Generator[None, bytes, None]:
        while True:
            data = yield
            blocks.put((np.frombuffer(data, np.float32).copy(), now_ms()))

    name, device_id = find(chosen)
    receiver = receive()
    next(receiver)
    try:
        with quietly():
            device = miniaudio.CaptureDevice(
                miniaudio.SampleFormat.FLOAT32,
                1,
                RATE,
                BLOCK_MS,
                device_id,
                callback_periods=BUFFERED_BLOCKS,
                backends=BACKENDS,
            )
            device.start(receiver)
    except miniaudio.MiniaudioError:
        raise Refusal(
            f"The microphone ({name}) cannot be opened. Is it in use? {HOW_TO_ALLOW}"
        ) from None
    try:
        yield blocks
    finally:
        device.close()
