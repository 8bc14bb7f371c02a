"""Timing what a microphone delivers, and naming what is wrong with it."""

from queue import Empty

import miniaudio
import numpy as np
import pytest

from tests.rigs.sounds import in_a_room, silence, word
from trainer.voice import listener, microphone
from trainer.voice.finder import Taking


class Device:
    """Blocks of 10 ms on a clock of its own, which runs while they are waited for."""

    def __init__(self, sound, *, late_ms=lambda at_ms: 0, lost_ms=range(0), starts_ms=0):
        self.now_ms, self._blocks, arrival_ms = 0, [], 0
        for at_ms in range(0, len(sound) // 16 - 10, 10):
            arrival_ms = max(arrival_ms, starts_ms + at_ms + 10 + late_ms(at_ms))
            if at_ms not in lost_ms:
                self._blocks.append((sound[16 * at_ms : 16 * (at_ms + 10)], arrival_ms))

    def qsize(self):
        return sum(arrival_ms <= self.now_ms for _, arrival_ms in self._blocks)

    def get(self, timeout=0):
        if not self._blocks or self._blocks[0][1] > self.now_ms + 1000 * timeout:
            self.now_ms += 1000 * timeout
            raise Empty
        self.now_ms = max(self.now_ms, self._blocks[0][1])
        return self._blocks.pop(0)


class Notes(listener.Listener):
    def __init__(self, sound, **faults):
        super().__init__(Taking(), None, float)
        self.onsets_ms, self.notes, self.too_soon, self._until_ms = [], [], False, -1000
        self.listen_to(Device(sound, **faults))

    def spoke(self, found, onset_ms, *, timed):
        self.onsets_ms.append(onset_ms if timed else None)
        self.too_soon |= onset_ms < self._until_ms

    def troubled(self, note):
        self.notes += [note] if note and note not in self.notes else []

    def settled(self, until_ms):
        self._until_ms = until_ms


RED_AT_1500 = in_a_room(silence(1000), word("red"))
JITTER = np.random.default_rng(0).exponential(20, 3000)


@pytest.mark.parametrize(
    "faults",
    [
        {"late_ms": JITTER.item},
        {"late_ms": lambda at_ms: 900 * (at_ms == 1400)},
        {"lost_ms": range(900, 1200)},
        {"lost_ms": range(1900, 2000)},
    ],
    ids=["jitter", "held up", "lost before", "lost after"],
)
def test_blocks_that_are_late_or_lost_do_not_shift_the_time(faults):
    heard = Notes(RED_AT_1500, **faults)
    assert (heard.onsets_ms, heard.too_soon) == (pytest.approx([1500], abs=8), False)


def test_a_word_whose_beginning_was_lost_is_not_timed():
    assert Notes(RED_AT_1500, lost_ms=range(1300, 1600)).onsets_ms == [None]


def test_a_microphone_that_is_slow_to_start_is_waited_for():
    assert Notes(RED_AT_1500, starts_ms=1300).onsets_ms == pytest.approx([2800], abs=8)


@pytest.mark.parametrize(
    ("parts", "notes"),
    [
        ([in_a_room(silence(5000))], []),
        ([in_a_room(silence(3000)), silence(1500)], [listener.SILENT]),
        ([silence(5000), word("red"), silence(5000)], []),
        ([silence(300), *[word("red")] * 10, silence(2000)], []),
        ([in_a_room(down_db=-5)], [listener.NOISY]),
    ],
    ids=["well", "muted later", "gated", "gated after long talk", "noisy"],
)
def test_trouble_is_named(parts, notes):
    assert Notes(np.concatenate(parts)).notes == [*notes, listener.GONE]


def test_a_gate_that_was_held_open_is_taken_for_a_mute_only_until_it_opens_again():
    heard = listener.Silence()
    for part in (np.tile(word("red"), 10), silence(1500)):
        heard.add(part)
    assert heard.cut_off
    for part in (word("red"), silence(5000)):
        heard.add(part)
    assert (heard.cut_off, heard.lasts) == (False, False)


def test_pure_silence_from_the_start_is_noted_and_is_no_trouble():
    heard = Notes(silence(5000))
    assert (heard.silence.lasts, heard.notes) == (True, [listener.GONE])
    assert not Notes(np.concatenate([silence(500), word("red"), silence(5000)])).silence.lasts


def test_a_device_that_cannot_be_opened_hides_no_other_and_a_monitor_is_left_out(monkeypatch):
    def formats_of(devices, kind, name):
        if name == "busy":
            raise miniaudio.MiniaudioError
        return {}

    def captures(devices):
        ids = {"busy": b"hw:0", "headset": b"hw:1", "Abhörgerät von Boxen": b"boxes.monitor"}
        return [
            {"name": name, "id": miniaudio.ffi.new("char[256]", own)}
            | devices._get_info(None, name)
            for name, own in ids.items()
        ]

    monkeypatch.setattr(miniaudio.Devices, "_get_info", formats_of)
    monkeypatch.setattr(miniaudio.Devices, "get_captures", captures)
    assert microphone.microphones() == ["headset"]
