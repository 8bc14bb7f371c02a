"""A speaker for the virtual clock, which notes what is played in place of playing it."""

from array import array
from typing import NamedTuple

from trainer.sound.library import RATE
from trainer.sound.mixer import BLOCK_MS, QUEUED_MS, Mixer
from trainer.sound.sounds import Clip, Effect

BUFFER_MS = BLOCK_MS + QUEUED_MS
DELAY_MS = 120
"""From when a sound leaves the mixer until it is heard. It is long, so that tests can tell."""
WORD_MS = 900


class Played(NamedTuple):
    sound: Clip | Effect
    heard_ms: float


class VirtualDevice:
    def __init__(self):
        self.present, self.is_open, self.played = True, False, []

    def install(self, monkeypatch):
        monkeypatch.setattr("trainer.app.speaker.Mixer.flowing", True)
        monkeypatch.setattr("trainer.sound.device.Device", self._open)
        return self

    @property
    def words(self):
        return [each for each in self.played if isinstance(each.sound, Clip)]

    @property
    def effects(self):
        return [each.sound for each in self.played if isinstance(each.sound, Effect)]

    def play(self, sound):
        length_ms = WORD_MS if isinstance(sound, Clip) else 50
        self.mixer.next_block(0)
        start_ms = self.mixer.play(array("h", [1] * (RATE * length_ms // 1000)))
        self.played.append(Played(sound, start_ms + DELAY_MS))
        return start_ms + DELAY_MS

    def close(self):
        self.is_open = False

    def _open(self, mixer: Mixer):
        self.mixer, self.is_open = mixer, True
        return self
