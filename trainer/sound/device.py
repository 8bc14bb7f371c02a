"""This module opens the output device. Importing it loads miniaudio."""

from array import array
from collections.abc import Generator
from contextlib import suppress
from functools import cache
from threading import Event, Thread
from typing import Any

import miniaudio

from trainer.errors import Refusal
from trainer.sound import effects, library
from trainer.sound.backends import BACKENDS, NULL_DEVICE, quietly
from trainer.sound.decoding import decoded
from trainer.sound.mixer import BLOCK_MS, Mixer
from trainer.sound.sounds import Effect, Sound

PULSEAUDIO = "PulseAudio"
DUMMY_OUTPUT = b"auto_null"
"""PulseAudio and PipeWire create an output with this id when they have no real output."""
LOOK_S = 0.3
"""The list of outputs is checked this often, to notice that the last real one has gone."""
CLOSING_S = 0.3
NO_OUTPUT = "no output device was found"


class _Outputs(miniaudio.Devices):  # type: ignore[misc]
    def _get_info(self, *device: object) -> Any:
        """Return no details, so that miniaudio does not open each device to list its formats."""
        return {}

    def has_a_real_one(self) -> bool:
        try:
            outputs = self.get_playbacks()
        except miniaudio.MiniaudioError:
            return False
        for output in outputs:
            is_dummy = bytes(miniaudio.ffi.buffer(output["id"])).startswith(DUMMY_OUTPUT)
            if not is_dummy and not output["name"].startswith(NULL_DEVICE):
                return True
        return False


@cache
def samples_of(sound: Sound) -> "array[int]":
    if isinstance(sound, Effect):
        return effects.samples_of(sound)
    return decoded(library.read(*sound))


class Device:
    """The system's default output, with a stream held open so that a sound starts at once."""

    def __init__(self, mixer: Mixer) -> None:
        """Open the output and feed it from the mixer, or raise a `Refusal`."""
        self.present = True
        """This is False while the sound server has no real output to play the stream on."""
        self._mixer = mixer
        self._closing = Event()
        for effect in Effect:
            samples_of(effect)
        feeder = self._feed()
        next(feeder)
        try:
            with quietly():
                self._outputs = _Outputs(BACKENDS)
                if not self._outputs.has_a_real_one():
                    raise Refusal(NO_OUTPUT)
                self._stream = miniaudio.PlaybackDevice(
                    nchannels=1,
                    sample_rate=library.RATE,
                    buffersize_msec=BLOCK_MS,
                    callback_periods=2,
                    backends=BACKENDS,
                    app_name="mind-trainer",
                )
                self._stream.start(feeder)
        except miniaudio.MiniaudioError:
            raise Refusal(NO_OUTPUT) from None
        self._keeper = Thread(target=self._keep, daemon=True)
        self._keeper.start()

    def play(self, sound: Sound) -> float:
        """Start a sound, and return the time at which it will be heard."""
        return self._mixer.play(samples_of(sound))

    def close(self) -> None:
        """Close the device, but wait only briefly, since an unplugged one may never close."""
        self._closing.set()
        self._keeper.join(CLOSING_S)

    def _feed(self) -> "Generator[array[int], int, None]":
        size = yield array("h")
        while True:
            size = yield self._mixer.next_block(size)

    def _keep(self) -> None:
        """Keep `present` up to date until the device is closed, and then close the stream.

        When the last real output is unplugged, PulseAudio silently switches to its dummy output.
        The only way to notice is to check the list of outputs repeatedly.
        """
        while not self._closing.wait(LOOK_S):
            if self._stream.backend == PULSEAUDIO:
                self.present = self._outputs.has_a_real_one()
        with suppress(miniaudio.MiniaudioError):
            self._stream.close()
