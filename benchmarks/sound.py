"""Slaps timed from a spoken call, through PulseAudio: `make bench NAME=sound`.

The true time runs from the first audible sample at the speaker's monitor to the key.
"""

import re
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.report import Report
from benchmarks.wire import now_ms
from tests.rigs.loudspeaker import Recording
from tests.rigs.microphone import VirtualMicrophone
from tests.rigs.window import Window, saved

CALLS = 40
SLAP_AFTER_MS = 450


def slap_each_word(window: Window, recording: Recording) -> dict[int, float]:
    """Return the true time of each slap, by the number of its call."""
    rts_ms: dict[int, float] = {}
    answered = 0
    while "RESULTS" not in window.text:
        window.idle(0.02)
        if "PAUSED" in window.text:
            window.press("escape")
        elif len(words_ms := recording.words_ms) > answered:
            answered, heading = len(words_ms), re.search(r"call (\d+) of", window.text)
            window.idle((words_ms[-1] + SLAP_AFTER_MS - now_ms()) / 1000)
            window.send(" ")
            if heading:
                rts_ms[int(heading[1])] = now_ms() - words_ms[-1]
    return rts_ms


def errors_ms() -> list[float]:
    """The recorded time less the true one, for each slap of a call that came within the limit."""
    command = ("slap", "--sound", "--cards", CALLS, "--seed", 1, "--limit", 3000)
    with (
        TemporaryDirectory() as home,
        VirtualMicrophone(only_a_speaker=True) as server,
        Recording(server) as recording,
    ):
        with Window(home, *command, env=server.env) as window:
            window.see("Sound on")
            window.press("enter")
            rts_ms = slap_each_word(window, recording)
        calls = dict(enumerate(saved(home)[0]["calls"], 1))
    timed = [number for number, call in calls.items() if call["said"] and call["rt_ms"]]
    return [calls[number]["rt_ms"] - rts_ms[number] for number in timed]


if __name__ == "__main__":
    with Report() as report:
        errors = errors_ms()
        typical = median(map(abs, errors))
        report.target(typical <= 15, f"{len(errors)} slaps: median error {typical:.1f} ms (15)")
        report.note(f"from {min(errors):+.1f} to {max(errors):+.1f}, median {median(errors):+.1f}")
