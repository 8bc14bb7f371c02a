"""Spoken answers, on recordings: `make bench NAME=voice ARGS=FOLDER`.

FOLDER has a folder for each speaker, of files WORD_TAKE.wav that are cut to the word. The
thresholds were set on the first two speakers by name, so the targets are for the others.
"""

import os
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.report import Report
from benchmarks.wire import now_ms
from tests.rigs import sounds
from tests.rigs.eyes import COLOR_WORDS, F_BOMB, SWEAR_WORDS, card_on
from tests.rigs.microphone import VirtualMicrophone
from tests.rigs.window import Window, saved
from trainer.storage.voice import VoiceFolder
from trainer.voice import encoder
from trainer.voice.detector import Detector, Speech
from trainer.voice.enrollment import TAKES, Enrollment
from trainer.voice.recognizer import Recognizer
from trainer.voice.sound import PER_MS, Floats, read_sound

Speaker = dict[str, list[Floats]]
LEAD_MS, BLOCK, SET_ON = 500, 160, 2
MODEL = encoder.fetched() or encoder.fetch(lambda more: None)
ENCODER = encoder.Encoder(MODEL)
SEEDS = iter(range(10**9))


def speaker(folder: Path) -> Speaker:
    takes: Speaker = {}
    for path in sorted(folder.glob("*.wav"), key=lambda each: (len(each.name), each.name)):
        sound = read_sound(path)
        takes.setdefault(path.stem.partition("_")[0], []).append(
            (sound - sound.mean()) / sound.std() * sounds.LEVEL
        )
    return dict(sorted(takes.items()))


def listen(*parts: Floats, down_db: float = 30) -> tuple[Speech | None, float]:
    """The first speech in a stream, and how far the stream had got when it was found."""
    sound, detector = sounds.in_a_room(*parts, down_db=down_db, seed=next(SEEDS)), Detector()
    for end in range(BLOCK, len(sound), BLOCK):
        for speech in detector.feed(sound[end - BLOCK : end]):
            return speech, end / PER_MS
    return None, 0


def enrolled(takes: Speaker) -> dict[str, list[Floats]]:
    heard = {word: (listen(take)[0] for take in own) for word, own in takes.items()}
    return {
        w: [ENCODER.frames(x) for x in islice(filter(None, own), TAKES)] for w, own in heard.items()
    }


def later(takes: Speaker) -> Iterator[tuple[str, Floats]]:
    return ((word, take) for word, own in takes.items() for take in own[TAKES:])


def recognition(
    report: Report, name: str, speakers: list[Speaker], down_db: int, judged: bool
) -> None:
    counts: Counter[str] = Counter()
    onsets_ms, delays_ms = [], []
    for takes in speakers:
        known, words = enrolled(takes), list(takes)
        whole = Recognizer(known)
        thirds = [
            Recognizer({w: known[w] for w in words if w not in words[n::3]}) for n in range(3)
        ]
        fours = {
            w: Recognizer({x: known[x] for x in (words * 2)[n : n + 4]})
            for n, w in enumerate(words)
        }
        for word, take in later(takes):
            counts["all"] += 1
            speech, found_ms = listen(take, down_db=down_db)
            if speech is None:
                continue
            began_ms = now_ms()
            heard = whole.word(speech, ENCODER)
            delays_ms.append(found_ms + now_ms() - began_ms - LEAD_MS - len(take) / PER_MS)
            onsets_ms.append(abs(speech.onset / PER_MS - LEAD_MS))
            counts["right" if heard == word else "wrong" if heard else "void"] += 1
            counts["other"] += thirds[words.index(word) % 3].word(speech, ENCODER) is not None
            counts["of four"] += fours[word].word(speech, ENCODER) == word
    share = {what: counts[what] / counts["all"] for what in ("right", "wrong", "other", "of four")}
    report.note(f"{name}, noise {down_db} dB down, {counts['all']} words")
    for met, text in (
        (
            share["right"] >= 0.9,
            f"right: {share['right']:.1%} (90%); of four words {share['of four']:.1%}",
        ),
        (share["wrong"] <= 0.01, f"wrong: {share['wrong']:.1%} (1%)"),
        (share["other"] <= 0.15, f"other words accepted: {share['other']:.1%} (15%)"),
        (median(onsets_ms) <= 15, f"onset off by {_spread(onsets_ms)} (15)"),
        (
            max(delays_ms) <= 300,
            f"verdict after {_spread(delays_ms)}, at most {max(delays_ms):.0f} (300)",
        ),
    ):
        report.target(met, f"  {text}") if judged else report.note(f"  {text}")


def _spread(values_ms: list[float]) -> str:
    return f"{median(values_ms):.1f} ms, 95th percentile {quantiles(values_ms, n=20)[-1]:.1f}"


def false_starts(report: Report, speakers: list[Speaker]) -> None:
    """The first half of one word, and then another."""
    for gap_ms in (50, 150, 300):
        second = []
        for takes in speakers:
            recognizer, words = Recognizer(enrolled(takes)), list(takes)
            for at, (word, take) in enumerate(later(takes)):
                start = takes[words[words.index(word) - 1 - at % (len(words) - 1)]][-1]
                speech, _ = listen(start[: len(start) // 2], sounds.silence(gap_ms), take)
                second.append(bool(speech) and recognizer.word(speech, ENCODER) == word)
        report.note(f"a false start {gap_ms} ms before a word passes as it: {np.mean(second):.1%}")


def whole_drill(report: Report, takes: Speaker) -> None:
    """Recorded words stand for the colors, in turn. Words beyond those are made up."""
    words = [word.lower() for word in (*COLOR_WORDS[:6], *SWEAR_WORDS, F_BOMB)]
    voices = {word: [sounds.word(word, take) for take in range(15)] for word in words}
    voices |= dict(zip(words, takes.values(), strict=False))
    with TemporaryDirectory() as home, VirtualMicrophone() as microphone:
        os.environ["TRAINER_HOME"] = home
        enrollment = Enrollment(VoiceFolder(), MODEL)
        for word, frames in enrolled(voices).items():
            enrollment.keep(word, frames)
        with Timed(home, "drill", "--answer", "voice", env=microphone.env) as window:
            window.see("l lesson")
            window.idle(2)
            window.press("enter")
            said = 0
            while (
                window.until(lambda n=said: len(window.replies_ms) > n or "RESULTS" in window.text)
                and len(window.replies_ms) > said
            ):
                window.idle(0.3 + 0.05 * (said % 9))
                microphone.say(voices[card_on(window).answer][TAKES + said % 12])
                said += 1
        trials = saved(home)[0]["trials"]
    timed = zip(trials, microphone.onsets_ms, window.replies_ms, strict=True)
    errors_ms = [t["rt_ms"] - (onset - shown) for t, onset, shown in timed if t["rt_ms"]]
    outcomes = dict(Counter(each["outcome"] for each in trials))
    report.target(
        median(map(abs, errors_ms)) <= 15,
        f"a whole drill through PulseAudio: {outcomes}; recorded less true onset: "
        f"{_spread(errors_ms)} (15)",
    )


class Timed(Window):
    """It notes when it answered each fence, which is when the card counts as seen."""

    def __init__(self, *args: object, **options: object) -> None:
        self.replies_ms: list[float] = []
        super().__init__(*args, **options, about=b"")

    def send(self, text: str) -> None:
        if text.endswith("R"):
            self.replies_ms.append(now_ms())
        super().send(text)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    everyone = [speaker(each) for each in sorted(Path(sys.argv[1]).iterdir()) if each.is_dir()]
    held_out = everyone[SET_ON:] or everyone
    with Report() as report:
        recognition(report, "those that thresholds were set on", everyone[:SET_ON], 30, False)
        recognition(report, "the others", held_out, 30, True)
        recognition(report, "the others", held_out, 20, False)
        false_starts(report, held_out)
        for takes in held_out:
            whole_drill(report, takes)
