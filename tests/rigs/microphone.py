"""A microphone that is a pipe, in a PulseAudio server of its own, fed in real time."""

import os
import subprocess
import time
from collections import deque
from contextlib import suppress
from tempfile import TemporaryDirectory
from threading import Event, Thread

import numpy as np

from tests.rigs import sounds

BLOCK = 80


class VirtualMicrophone:
    def __init__(self, room_db=30, *, only_a_speaker=False, with_a_speaker=False):
        """With `only_a_speaker`, the server's one input is the monitor of a speaker."""
        self._only_a_speaker, self._with_a_speaker = only_a_speaker, with_a_speaker
        self._leaking = deque()
        self.room = sounds.LEVEL * 10 ** (-room_db / 20)
        self.background = sounds.silence(1)
        """It goes on under everything, over and over."""
        self.gate = 0
        """A block with no sample above this is passed on as pure silence."""
        self.losing = False
        """Whether every third block is lost, as on a machine that cannot keep up."""
        self.onsets_ms = []
        """When the first sample of each sound was due, by `perf_counter`."""
        self._folder, self._queue, self._stop = TemporaryDirectory(), deque(), Event()
        self._socket, self._pipe = (f"{self._folder.name}/{name}" for name in ("socket", "pipe"))
        self.env = {"PULSE_SERVER": f"unix:{self._socket}"}

    def __enter__(self):
        self.plug_in()
        return self

    def __exit__(self, *_):
        self.unplug()
        self._folder.cleanup()

    def plug_in(self):
        source = f"module-pipe-source file={self._pipe} format=s16le rate={sounds.RATE} channels=1"
        modules = (
            "module-null-sink" if self._only_a_speaker else source,
            *(["module-null-sink"] if self._with_a_speaker else []),
            f"module-native-protocol-unix socket={self._socket} auth-anonymous=1",
        )
        flags = [
            "-n",
            "--daemonize=no",
            "--exit-idle-time=-1",
            "--use-pid-file=no",
            "--disable-shm",
        ]
        self._server = subprocess.Popen(
            ["pulseaudio", *flags, *(f"--load={each}" for each in modules)],
            env={
                "PATH": os.environ["PATH"],
                "HOME": self._folder.name,
                "XDG_RUNTIME_DIR": self._folder.name,
            },
            stderr=subprocess.DEVNULL,
        )
        while not os.path.exists(self._socket):  # noqa: PTH110
            assert self._server.poll() is None, "pulseaudio did not start"
            time.sleep(0.02)
        self._stop.clear()
        self._thread = Thread(target=self._feed, daemon=True)
        self._thread.start()

    def unplug(self):
        self._stop.set()
        self._server.terminate()
        self._server.wait()
        self._thread.join()

    def say(self, sound):
        self._queue.append(sound)

    def leak(self, samples):
        """Add these samples to whatever else is heard, as soon as can be."""
        self._leaking.extend(samples)

    def _feed(self):
        """Like a real one it keeps to the clock: what nobody listens to is gone, and not owed."""
        rng, left, at = np.random.default_rng(0), sounds.silence(0), 0
        with open(self._pipe, "wb", buffering=0) as pipe, suppress(BrokenPipeError):  # noqa: PTH123
            os.set_blocking(pipe.fileno(), False)
            due_s = time.perf_counter()
            while not self._stop.is_set():
                if self._queue and not len(left):
                    left = self._queue.popleft()
                    self.onsets_ms.append(1000 * due_s)
                block = rng.normal(0, self.room, BLOCK)
                background = self.background  # numpy's own wrapping slows as the index grows
                block += background[np.arange(at, at := at + BLOCK) % len(background)]
                block[: len(left[:BLOCK])] += left[:BLOCK]
                for sample in range(min(BLOCK, len(self._leaking))):
                    block[sample] += self._leaking.popleft()
                left, due_s = left[BLOCK:], due_s + BLOCK / sounds.RATE
                if (early_s := due_s - time.perf_counter()) > 0:
                    time.sleep(early_s)
                if not self.losing or at // BLOCK % 3:
                    pipe.write(sounds.pcm(block * (np.abs(block).max() > self.gate)))
