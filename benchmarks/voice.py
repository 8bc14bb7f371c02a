"""Spoken answers in several rooms: `make bench NAME=voice ARGS="TALK SPEAKER..."`.

Each SPEAKER is a folder of files WORD_TAKE.wav that are cut to the word, and TALK is a folder of
sentences to go on in the background. `voice_synthetic` makes both kinds. Every sound is fed to the
code that a game listens with, and takes are enrolled as `voice enroll --from` does it.
"""

import os
import sys
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from statistics import mean, median, quantiles
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np

from benchmarks.report import Report
from benchmarks.voice_rooms import ASIDES, LEAD_MS, ROOMS, WITHOUT_A_TARGET, Speaker, Try, takes_in
from tests.rigs import rooms, sounds
from tests.rigs.made import voice_folder
from trainer.voice import encoder
from trainer.voice.enrollment import Enrollment
from trainer.voice.finder import Taking
from trainer.voice.hearing import Hearing
from trainer.voice.sound import PER_MS, Floats

BLOCK = 20 * PER_MS
MODEL = encoder.fetched() or encoder.fetch(lambda more: None)


class Verdict(NamedTuple):
    tried: Try
    word: str | None = None
    noticed: bool = False
    """Whether it was taken for speech at all."""
    onset_error_ms: float = 0
    delay_ms: float = 0
    """From the word's end, with the processor time that the last block took."""

    @property
    def right(self) -> bool:
        return self.word == self.tried.word


def enrolled(speaker: Speaker, home: str) -> Enrollment:
    os.environ["TRAINER_HOME"] = home
    enrollment = Enrollment(voice_folder(), MODEL)
    for word, takes in speaker.to_enroll().items():
        found = (next(Taking().in_recording(sounds.in_a_room(take)), None) for take in takes)
        enrollment.keep(word, list(filter(None, found)), aside=word in ASIDES)
    return enrollment


def heard(hearing: Hearing, tried: Try, sound: Floats) -> Verdict:
    hearing.restart()
    sound = sounds.in_a_room(sound, seed=tried.seed)[500 * PER_MS : -500 * PER_MS]
    noticed = False
    for end in range(BLOCK, len(sound), BLOCK):
        began_s = time.thread_time()
        for said in hearing.feed(sound[end - BLOCK : end]):
            noticed = True
            if said.ends_a_card:
                work_ms = 1000 * (time.thread_time() - began_s)
                delay_ms = (end - len(tried.take)) / PER_MS - LEAD_MS + work_ms
                return Verdict(tried, said.word, True, said.onset / PER_MS - LEAD_MS, delay_ms)
    return Verdict(tried, noticed=noticed)


class Trial:
    def __init__(self, report: Report, enrollments: dict[Speaker, Enrollment]) -> None:
        self._report, self._enrollments = report, enrollments
        self._hearings = {speaker: own.hearing() for speaker, own in enrollments.items()}
        self._tries = [tried for speaker in enrollments for tried in speaker.tries(speaker.words)]

    def _in(self, room: Callable[[Try], Floats], tries: Iterable[Try] = ()) -> list[Verdict]:
        return [heard(self._hearings[t.speaker], t, room(t)) for t in tries or self._tries]

    def rooms(self) -> None:
        for name, room in (ROOMS | WITHOUT_A_TARGET).items():
            verdicts = self._in(room)
            good = [verdict for verdict in verdicts if verdict.right]
            right, unnoticed = len(good) / len(verdicts), mean(not v.noticed for v in verdicts)
            wrong = mean(bool(v.word) and not v.right for v in verdicts)
            errors_ms = [abs(verdict.onset_error_ms) for verdict in good]
            delays_ms = [verdict.delay_ms for verdict in good]
            least, most = (0.92, 0.02) if name == "clean" else (0.85, 0.05)
            self._report.note(f"{name}: {len(verdicts)} words, {unnoticed:.1%} taken for silence")
            for met, text in (
                (right >= least, f"right: {right:.1%} ({least:.0%})"),
                (wrong <= most, f"wrong: {wrong:.1%} ({most:.0%})"),
                (median(errors_ms) <= 15, f"onset off by {spread(errors_ms)} (median 15)"),
                (max(delays_ms) <= 350, f"verdict after {spread(delays_ms)} (350)"),
            ):
                if name in ROOMS:
                    self._report.target(met, f"  {text}")
                else:
                    self._report.note(f"  {text}")

    def _accepted(self, what: str, verdicts: list[Verdict], most: float) -> None:
        share = mean(bool(verdict.word) for verdict in verdicts)
        self._report.target(
            share <= most, f"{what} accepted: {share:.1%} of {len(verdicts)} ({most:.0%})"
        )

    def no_words(self) -> None:
        def without_its_third(tried: Try) -> Verdict:
            words = list(tried.speaker.words)
            rest = set(words) - set(words[words.index(tried.word) % 3 :: 3])
            return heard(
                self._enrollments[tried.speaker].hearing(rest, ASIDES), tried, tried.said()
            )

        def talk(down_db: float) -> Callable[[Try], Floats]:
            return lambda t: rooms.over(sounds.silence(3000), t.speaker.overheard(t.seed), down_db)

        self._accepted("words left out", list(map(without_its_third, self._tries)), 0.15)
        if others := [t for speaker in self._hearings for t in speaker.tries(speaker.others)]:
            verdicts = self._in(Try.said, others)
            self._accepted("everyday words", verdicts, 0.15)
            self._accepted("'wait'", [v for v in verdicts if v.tried.word == "wait"], 0.15)
        self._accepted("3 s of talk 20 dB down", self._in(talk(20)), 0.05)
        self._accepted("3 s of talk at full level", self._in(talk(0), self._tries[::6]), 0.05)
        coughs = self._in(lambda t: t._replace(take=rooms.cough(t.seed)).said())
        self._accepted("coughs", coughs, 0.05)

    def false_starts(self) -> None:
        for gap_ms in (50, 150, 300):
            share = mean(v.right for v in self._in(lambda t, ms=gap_ms: t.corrected(ms)))
            told = f"half a word, and another {gap_ms} ms later, passes as the second"
            self._report.target(share <= 0.1, f"{told}: {share:.1%} (10%)")


def spread(values_ms: list[float]) -> str:
    high_ms = quantiles(values_ms, n=20)[-1]
    return (
        f"{median(values_ms):.0f} ms, 95th percentile {high_ms:.0f}, at most {max(values_ms):.0f}"
    )


def speakers_in(talk: str, folders: Iterable[str]) -> list[Speaker]:
    sentences = (take for own in takes_in(Path(talk)).values() for take in own)
    with_pauses = np.concatenate(
        [part for said in sentences for part in (said, sounds.silence(700))]
    )
    return [Speaker(Path(folder), with_pauses) for folder in folders]


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    with Report() as report, TemporaryDirectory() as homes:
        speakers = speakers_in(sys.argv[1], sys.argv[2:])
        trial = Trial(report, {one: enrolled(one, f"{homes}/{one.name}") for one in speakers})
        trial.rooms()
        trial.no_words()
        trial.false_starts()
