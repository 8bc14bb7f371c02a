"""What the speaker of a `VirtualMicrophone`'s sound server plays, and when."""

import os
import subprocess
import time
from threading import Thread

import numpy as np

from tests.rigs import sounds
from trainer.sound.decoding import AUDIBLE

PER_MS = sounds.RATE // 1000
GAP_MS = 120
"""A silence of this length ends a sound."""
WORD_MS = 170
"""Every word is longer than this, and the effects of MINDJOB's cards and slaps are shorter."""


class Recording:
    """It records the speaker's monitor. `leak` is given each block as it arrives."""

    def __init__(self, server, leak=lambda block: None):
        self._server, self._leak = server, leak
        self.sounds = []
        """The first and the latest audible sample's time of each sound, by `perf_counter`."""

    def __enter__(self):
        format_ = ["--format=s16le", f"--rate={sounds.RATE}", "--channels=1", "--raw"]
        self._recorder = subprocess.Popen(
            ["parec", "--device=null.monitor", "--latency-msec=5", *format_],
            env=os.environ | self._server.env,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        self._recorder.stdout.read(2)  # An idle null sink takes up to two seconds to wake.
        self._thread = Thread(target=self._record, daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._recorder.terminate()
        self._recorder.wait()
        self._thread.join()
        self._recorder.stdout.close()

    @property
    def words_ms(self):
        """When each word began."""
        return [first for first, last in self.sounds if last - first > WORD_MS]

    def _record(self):
        while data := self._recorder.stdout.read1(1 << 16):
            now_ms, block = 1000 * time.perf_counter(), np.frombuffer(data, np.int16)
            self._leak(block / 32768)
            loud = np.flatnonzero(np.abs(block.astype(int)) > AUDIBLE // 2)
            if len(loud):
                first_ms, last_ms = (now_ms - (len(block) - at) / PER_MS for at in loud[[0, -1]])
                if not self.sounds or first_ms - self.sounds[-1][1] > GAP_MS:
                    self.sounds.append([first_ms, last_ms])
                self.sounds[-1][1] = last_ms
