"""Whole games through PulseAudio: `make bench NAME=voice_live ARGS="TALK SPEAKER"`.

The speaker is one of `voice_synthetic`. It breathes in before each answer, with talk 20 dB down.
"""

import re
import sys
from collections import Counter
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.report import Report
from benchmarks.voice import enrolled, speakers_in, spread
from benchmarks.voice_rooms import Speaker
from benchmarks.wire import now_ms
from tests.rigs import rooms, sounds
from tests.rigs.eyes import card_on
from tests.rigs.microphone import VirtualMicrophone
from tests.rigs.window import Window, saved
from trainer.voice.enrollment import TAKES
from trainer.voice.sound import PER_MS

GAMES = (
    ("drill", "--deadline", 2500),
    ("mindjob", "--players", 2, "--skill", "sleepy", "--limit", 2500),
)


class Timed(Window):
    """It notes when it last answered a fence, which is when a card counts as seen."""

    replied_ms = 0.0

    def send(self, text: str) -> None:
        if text.endswith("R"):
            self.replied_ms = now_ms()
        super().send(text)


def asks_for_an_answer(window: Window) -> bool:
    return bool(re.search(r"DRILL|Your answer\?|Your last card!|answer first!", window.text))


def answer_each_card(window: Timed, microphone: VirtualMicrophone, speaker: Speaker) -> list[float]:
    """Return the true time of each answer."""
    answered, rts_ms = window.fences, []
    while "RESULTS" not in window.text:
        window.idle(0.03)
        own = asks_for_an_answer(window)
        if own and window.fences > answered and (card := card_on(window)):
            window.idle(0.1)
            answered, shown_ms, seed = window.fences, window.replied_ms, len(rts_ms)
            takes = speaker.words[card.answer][TAKES:]
            before = np.concatenate([rooms.breath(seed), sounds.silence(100)])
            microphone.say(np.concatenate([before, takes[seed % len(takes)]]))
            window.idle(0.3)
            rts_ms.append(microphone.onsets_ms[-1] + len(before) / PER_MS - shown_ms)
        elif "PAUSED" in window.text:
            window.press("escape")
        elif re.search("Your turn|Enter (skips|accept)", window.text):
            window.press("enter")
    return rts_ms


def play(report: Report, speaker: Speaker, game: tuple[object, ...]) -> None:
    with TemporaryDirectory() as home, VirtualMicrophone() as microphone:
        enrolled(speaker, home)
        microphone.background = rooms.at_level(speaker.talk, 20)
        with Timed(home, *game, "--answer", "voice", env=microphone.env, about=b"") as window:
            window.see("test your voice")
            window.press("enter")
            rts_ms = answer_each_card(window, microphone, speaker)
        trials = saved(home)[0]["trials"]
    timed = zip(trials, rts_ms, strict=True)
    errors_ms = [abs(t["rt_ms"] - rt_ms) for t, rt_ms in timed if t["outcome"] == "correct"]
    outcomes = dict(Counter(trial["outcome"] for trial in trials))
    told = f"{game[0]}: {outcomes}; times off by {spread(errors_ms)} (median 15)"
    report.target(median(errors_ms) <= 15, told)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    with Report() as report:
        for game in GAMES:
            play(report, speakers_in(sys.argv[1], sys.argv[2:])[0], game)
